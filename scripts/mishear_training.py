"""Speaks a line's training sentences through voice, noise and the recogniser, and saves what was heard.

python scripts/mishear_training.py app/dutyline/lines/clinic [--copies N]

It writes `<language>/misheard.tsv`. Sentences that have their copies are skipped, so a run after an edit is short.
"""

import csv
import zlib
from collections import defaultdict
from pathlib import Path

import typer
from rich.progress import track

from dutyline.language.training_text import MISHEARD, read_misheard, read_written
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.noises import mixed, noise
from dutyline.speech.ear import transcript
from dutyline.speech.expectation import Expectation
from dutyline.speech.parakeet.recogniser import Parakeet

_NOISES = ("diesel", "wind", "children")
_DECIBELS = (8, 11, 15)
_VOICES = {"nl": (0, 2, 4, 0, 2, 4, 1)}  # the other Dutch voice is mostly past understanding in noise


def main(line: Path, copies: int = 1, language: str = "*") -> None:
    model = Parakeet()
    for folder in sorted(path.parent for path in line.glob(f"{language}/training")):
        heard = defaultdict(list, read_misheard(folder))
        sentences = [text for path in sorted(folder.glob("training/*.txt")) for _, text in read_written(path)]
        try:
            for text in track(sentences, folder.name):
                while len(heard[text]) < copies:
                    heard[text].append(_heard(model, text, folder.name, len(heard[text])))
        finally:
            with (folder / MISHEARD).open("w", newline="", encoding="utf-8") as file:
                rows = ([text, *heard[text]] for text in dict.fromkeys(sentences))
                csv.writer(file, "excel-tab", lineterminator="\n").writerows(rows)


def _heard(model: Parakeet, text: str, language: str, copy: int) -> str:
    seed = zlib.crc32(f"{copy}{text}".encode())
    voices = _VOICES.get(language, range(6))
    speech = synthetic_caller(text, language, voices[seed % len(voices)])
    sound = mixed(speech, noise(_NOISES[seed // 42 % 3]), _DECIBELS[seed // 126 % 3], seed % 100_000)
    return transcript(model, sound, Expectation(language))


if __name__ == "__main__":
    typer.run(main)
