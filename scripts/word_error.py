"""Word error on real human speech, on the path a call takes: telephone band, A-law, voice activity, recogniser.

    python scripts/word_error.py [--language nl|fr|en] [--clips N] [--tuning] [--windows] [--show]

Dutch is reported on the game's levels g to m. Anything that is tuned must use `--tuning`, which takes levels a to f.
"""

import re
import time
from typing import Annotated

import jiwer
import numpy as np
import typer
from text_to_num import alpha2digit

from dutyline.audio import PHONE_RATE, Audio, phone_band
from dutyline.sandbox.recordings import Recording, recordings
from dutyline.speech.ear import Ear, transcript
from dutyline.speech.expectation import Expectation
from dutyline.speech.hearing import Window
from dutyline.speech.recogniser import Recogniser, RecogniserName, load_recogniser

_LONGEST_PROMPT = 25  # words; a few menus run for a minute, and would outweigh all the rest
_SHORTEST_PROMPT = 3  # most shorter ones are single digits and letters


def main(
    language: str = "nl",
    clips: Annotated[int, typer.Option(min=1, help="How many, spread evenly over the set.")] = 150,
    recogniser: RecogniserName = RecogniserName.PARAKEET,
    tuning: Annotated[bool, typer.Option(help="Dutch levels a to f.")] = False,
    windows: Annotated[bool, typer.Option(help="Play the clips as one call, and count the words in windows.")] = False,
    show: Annotated[bool, typer.Option(help="Print each clip that has an error.")] = False,
) -> None:
    pool = _pool(language, tuning)
    sample = [pool[at] for at in np.unique(np.linspace(0, len(pool) - 1, clips).round().astype(int))]
    (_window_recall if windows else _word_error)(load_recogniser(recogniser), sample, language, show)


def _pool(language: str, tuning: bool) -> list[Recording]:
    if language == "nl":
        return [each for each in recordings("nl") if (each.name < "g") == tuning]
    return [each for each in recordings(language) if _SHORTEST_PROMPT <= len(each.text.split()) <= _LONGEST_PROMPT]


def _word_error(model: Recogniser, sample: list[Recording], language: str, show: bool) -> None:
    sounds = [phone_band(Audio.read(each.path)) for each in sample]
    began = time.process_time()
    heard = [comparable(transcript(model, sound, Expectation(language)), language) for sound in sounds]
    load = (time.process_time() - began) / sum(sound.seconds for sound in sounds)
    said = [comparable(each.text, language) for each in sample]
    for each, reference, text in zip(sample, said, heard, strict=True):
        if not text or (show and text != reference):
            print(f"{each.name}\n  said:  {reference}\n  heard: {text}")
    print(
        f"{language}: word error {jiwer.wer(said, heard):.1%} on {len(sample)} clips, "
        f"{len(' '.join(said).split())} words; {heard.count('')} empty; {load:.2f} CPU s per audio s"
    )


def _window_recall(model: Recogniser, sample: list[Recording], language: str, show: bool) -> None:
    """A word counts as heard if a window had it while its clip, or the second of silence after it, was playing."""
    ear = Ear(model, Expectation(language))
    silence = Audio(np.zeros(PHONE_RATE, np.float32), PHONE_RATE)
    total = missed = 0
    for each in sample:
        reports = ear.feed(phone_band(Audio.read(each.path))) + ear.feed(silence)
        heard = comparable(" ".join(report.text for report in reports if isinstance(report, Window)), language).split()
        said = comparable(each.text, language).split()
        lost = [word for word in said if word not in heard]
        total, missed = total + len(said), missed + len(lost)
        if show and lost:
            print(f"{each.name}\n  said:   {' '.join(said)}\n  missed: {' '.join(lost)}")
    print(f"{language}: {missed / total:.1%} of {total} words in {len(sample)} clips were in no window")


def comparable(text: str, language: str) -> str:
    """Lower case, with no punctuation, and numbers as digits whichever way they were written."""
    return " ".join(re.findall(r"\w+", alpha2digit(text.lower(), language, threshold=0)))


if __name__ == "__main__":
    typer.run(main)
