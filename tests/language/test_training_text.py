from collections import Counter
from pathlib import Path

import pytest

from dutyline.errors import DutylineError
from dutyline.language.training_text import Example, read_examples
from dutyline.lines import clinic

CLINIC = Path(clinic.__file__).parent


def read(line: Path, files: dict[str, str]) -> list[Example]:
    folder = line / "nl" / "training"
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return read_examples(line, {"crisis"})


def test_comments_repeats_and_stray_files_are_left_out(tmp_path: Path) -> None:
    files = {
        "Crisis.TXT": "\ufeff# Kop\r\n\r\nHelp! # kort\r\nhelp",
        "other.txt": "Ja",
        "._other.txt": "x",
        "a.md": "x",
    }
    assert read(tmp_path, files) == [Example("nl", "crisis", "help"), Example("nl", "other", "Ja")]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"crisis.txt": "Help", "other.txt": "Ja\nhelp!"}, r"other\.txt, line 2: .*crisis\.txt, line 1"),
        ({"crises.txt": "Help", "other.txt": "Ja"}, r"crisis\.txt is missing"),
        ({"crisis.txt": "", "crisis (2).txt": "Help"}, r"crisis \(2\)\.txt: .* learnt as routine"),
        ({"crisis.txt": "Help"}, "all training sentences are alarms"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path: Path, files: dict[str, str], message: str) -> None:
    with pytest.raises(DutylineError, match=message):
        read(tmp_path, files)


def test_no_clinic_sentence_has_two_labels() -> None:
    labelled = {(example.text.lower(), example.label) for example in read_examples(CLINIC, {"crisis"})}
    assert [sentence for sentence, count in Counter(words for words, _ in labelled).items() if count > 1] == []
