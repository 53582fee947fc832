"""A line's `<language>/training/<label>.txt` files: one sentence a line, and `#` starts a comment.

`<language>/misheard.tsv` holds a sentence and what the recogniser made of it on each row. A row counts only while its
sentence is in a training file, and has that file's label.
"""

import csv
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz

from dutyline.errors import DutylineError
from dutyline.language.words import plain, words
from dutyline.staff_file import read_staff_file

NO_REQUEST = "other"
MISHEARD = "misheard.tsv"
_LEAST_LIKENESS = 60  # percent; a copy that is less like its sentence would teach that gibberish has this label


@dataclass(frozen=True, order=True)
class Example:
    language: str
    label: str
    text: str
    misheard: tuple[str, ...] = ()
    garbled: tuple[str, ...] = ()
    """Copies of a routine sentence that are past recognising. They teach that nonsense is no alarm and no request."""


def read_examples(line_folder: Path, alarms: Set[str], taught: Iterable[Example] = ()) -> list[Example]:
    """Every distinct example, sorted, so that the order of the lines does not change the model."""
    examples = {}
    first_seen: dict[tuple[str, ...], tuple[str, str]] = {}
    for folder in sorted(line_folder.glob("*/training")):
        language, misheard = folder.parent.name, read_misheard(folder.parent)
        for path in _files(folder, alarms):
            label = path.stem.casefold()
            for number, text in read_written(path):
                place, sentence = f"{path}, line {number}", tuple(words(text))
                other_label, other_place = first_seen.setdefault(sentence, (label, place))
                if (label in alarms) != (other_label in alarms):
                    raise DutylineError(f"{place}: this sentence is also in {other_place}, and only one is an alarm")
                copies = misheard.get(text, [])
                alike = tuple(copy for copy in copies if fuzz.ratio(plain(copy), plain(text)) >= _LEAST_LIKENESS)
                garbled = () if label in alarms else tuple(copy for copy in copies if copy not in alike)
                examples[language, label, sentence] = Example(language, label, text, alike, garbled)
    for each in taught:
        sentence = tuple(words(each.text))
        other_label, other_place = first_seen.setdefault(sentence, (each.label, "the site's training text"))
        if (each.label in alarms) != (other_label in alarms):
            raise DutylineError(f"The site's sentence {each.text!r} is also in {other_place}, and only one is an alarm")
        examples.setdefault((each.language, each.label, sentence), each)
    if examples and all(example.label in alarms for example in examples.values()):
        raise DutylineError(f"{line_folder}: all training sentences are alarms; add routine ones in training/other.txt")
    return sorted(examples.values())


def read_written(path: Path) -> Iterator[tuple[int, str]]:
    """Each sentence with its line number."""
    for number, line in enumerate(read_staff_file(path).split("\n"), start=1):
        if any(map(str.isalnum, text := " ".join(line.partition("#")[0].split()))):
            yield number, text


def read_misheard(language_folder: Path) -> dict[str, list[str]]:
    path = language_folder / MISHEARD
    rows = csv.reader(read_staff_file(path).splitlines() if path.exists() else [], "excel-tab")
    return {row[0]: row[1:] for row in rows if row}


def known_words(examples: Iterable[Example]) -> frozenset[str]:
    return frozenset(word for example in examples for word in words(example.text))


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
