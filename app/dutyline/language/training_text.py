"""A line's `<language>/training/<label>.txt` files: one sentence a line, and `#` starts a comment."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from pathlib import Path

from dutyline.errors import DutylineError
from dutyline.language.words import words
from dutyline.staff_file import read_staff_file


@dataclass(frozen=True, order=True)
class Example:
    language: str
    label: str
    words: tuple[str, ...]


def read_examples(line_folder: Path, alarms: Set[str]) -> list[Example]:
    """Every distinct example, sorted, so that the order of the lines does not change the model."""
    examples = set()
    first_seen: dict[tuple[str, ...], tuple[str, str]] = {}
    for folder in sorted(line_folder.glob("*/training")):
        for path in _files(folder, alarms):
            label = path.stem.casefold()
            for number, line in enumerate(read_staff_file(path).split("\n"), start=1):
                if not (sentence := tuple(words(line.partition("#")[0]))):
                    continue
                place = f"{path}, line {number}"
                other_label, other_place = first_seen.setdefault(sentence, (label, place))
                if (label in alarms) != (other_label in alarms):
                    raise DutylineError(f"{place}: this sentence is also in {other_place}, and only one is an alarm")
                examples.add(Example(folder.parent.name, label, sentence))
    if examples and all(example.label in alarms for example in examples):
        raise DutylineError(f"{line_folder}: all training sentences are alarms; add routine ones in training/other.txt")
    return sorted(examples)


def known_words(examples: Iterable[Example]) -> frozenset[str]:
    return frozenset(word for example in examples for word in example.words)


def _files(folder: Path, alarms: Set[str]) -> list[Path]:
    paths = sorted(path for path in folder.glob("[!.]*") if path.suffix.casefold() == ".txt")
    labels = {path.stem.casefold() for path in paths}
    # Every other name is a routine label, so a misnamed file would teach that its crises are harmless.
    if missing := sorted(alarms - labels):
        raise DutylineError(f"{folder}: {missing[0]}.txt is missing; every alarm needs its file, even an empty one")
    for path in paths:
        label = path.stem.casefold()
        if label not in alarms and (alarm := next((name for name in sorted(alarms) if name in label), None)):
            raise DutylineError(f"{path}: these sentences would be learnt as routine; move them into {alarm}.txt")
    return paths
