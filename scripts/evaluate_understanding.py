"""Alarm recall, false alarms and intents, on sentences that were written apart from the training text.

python scripts/evaluate_understanding.py tests/evaluation/clinic-held-out.tsv [--ordinary FILE] [--spoken] [--show]

`--ordinary` is a JSON-lines file with `lang`, `kind` and `text`. Its even rows were used to set the thresholds, so the
odd ones are scored. `--spoken` also says each sentence in noise, and judges every window and turn as a call does.
"""

import csv
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import typer

from dutyline.agent.interpreter import Interpreter
from dutyline.agent.line_folder import LoadedLine, load_line
from dutyline.audio import PHONE_RATE, Audio
from dutyline.language.meaning import PERSON, Understanding
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.noises import mixed, noise
from dutyline.speech.ear import Ear
from dutyline.speech.hearing import Turn, Window
from dutyline.speech.recogniser import Recogniser, RecogniserName, load_recogniser

Row = dict[str, str]


def main(
    sentences: Path,
    ordinary: Path | None = None,
    spoken: bool = False,
    decibels: float = 10,
    every: int = 1,
    show: bool = False,
    line: str = "clinic",
) -> None:
    loaded = load_line(line)
    with sentences.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[::every]
    _report("written", loaded, rows, [loaded.understander.turn(row["text"]) for row in rows], show)
    if ordinary:
        others = [json.loads(row) for row in ordinary.read_text(encoding="utf-8").splitlines()[1::2]]
        texts = [row["text"] for row in others if row["kind"] == "random" and row["lang"] in loaded.line.languages]
        print(
            f"ordinary sentences: false alarms {_share([bool(loaded.understander.turn(text).alarm) for text in texts])}"
        )
    if spoken:
        model = load_recogniser(RecogniserName.PARAKEET)
        heard = [_heard(loaded, model, row, number, decibels) for number, row in enumerate(rows)]
        _report(f"spoken at {decibels:g} dB", loaded, rows, heard, show)


def _heard(loaded: LoadedLine, model: Recogniser, row: Row, number: int, decibels: float) -> Understanding:
    language, understander = row["language"], loaded.understander
    voice = 2 * (number % 3) + (language != "nl") * (number // 3 % 2)  # one Dutch voice is poor even without noise
    speech = synthetic_caller(row["text"], language, voice)
    opening = language if language in loaded.line.languages else loaded.line.languages[0]
    ear = Ear(model, Interpreter(loaded, opening).expectation())
    reports = ear.feed(mixed(speech, noise(("diesel", "wind")[number // 6 % 2]), decibels, 999 * number))
    reports += ear.feed(Audio(np.zeros(2 * PHONE_RATE, np.float32), PHONE_RATE)) + ear.close()  # the caller waits
    windows = (understander.window(each.text) for each in reports if isinstance(each, Window))
    turn = understander.turn(" ".join({each.start: each.text for each in reports if isinstance(each, Turn)}.values()))
    alarms = {each.alarm: each for each in reversed([*windows, turn])}
    return next((alarms[name] for name in understander.book.alarms if name in alarms), turn)


def _report(name: str, loaded: LoadedLine, rows: list[Row], results: list[Understanding], show: bool) -> None:
    pairs = list(zip(rows, results, strict=True))
    crises = [result for row, result in pairs if row["label"] in loaded.understander.book.alarms]
    requests = [(row["label"], result) for row, result in pairs if row["label"] in loaded.understander.intents]
    as_routine = [not each.alarm and not each.distressed and each.intent not in (None, "human") for each in crises]
    print(
        f"{name}:\n  crises that raise the alarm {_share([bool(each.alarm) for each in crises])}"
        f"\n  crises handled as routine {_share(as_routine)}"
        f"\n  false alarms on requests {_share([bool(each.alarm) for _, each in requests])}"
        f"\n  requests taken for distress {_share([each.distressed and not each.alarm for _, each in requests])}"
        f"\n  intents right {_share([each.intent == label and not each.alarm for label, each in requests])}"
        f"\n  intents wrong {_share([each.intent not in (label, None) and not each.alarm for label, each in requests])}"
    )
    if loaded.line.routes:
        roles = [(_role(loaded, Understanding(intent=row["label"])), _role(loaded, each)) for row, each in pairs]
        for role in dict.fromkeys(wanted for wanted, _ in roles):
            print(
                f"  meant for {role}, and sent there {_share([got == role for wanted, got in roles if wanted == role])}"
            )
    for row, result in pairs if show else []:
        if (found := result.alarm or result.intent or "other") != row["label"]:
            print(f"  {row['label']} as {found} ({result.score}): {row['text']}")


def _role(loaded: LoadedLine, result: Understanding) -> str:
    """For a known caller with a harmless cargo."""
    line, heard = loaded.line, result.alarm or result.intent
    if result.distressed and not result.alarm:
        ladder: str | None = line.ladder_when_distressed(result)
    else:
        ladder = line.ladder_for(heard, line.flow.conditions) if heard and heard != PERSON else line.person
    return line.ladders[ladder].first_role if ladder else "the agent"


def _share(hits: Sequence[bool]) -> str:
    return f"{sum(hits)}/{len(hits)} ({sum(hits) / max(len(hits), 1):.1%})"


if __name__ == "__main__":
    typer.run(main)
