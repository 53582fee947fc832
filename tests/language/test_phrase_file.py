import re
from pathlib import Path

import pytest

from dutyline.errors import DutylineError
from dutyline.language.phrase_file import read_phrases

GOOD = "alarms:\n  crisis:\n    - wil dood\n"


def save(line: Path, text: str, name: str = "nl/phrases.yaml", encoding: str = "utf-8") -> Path:
    path = line / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def test_languages_are_pooled_however_they_were_saved(tmp_path: Path) -> None:
    save(tmp_path, GOOD)
    save(tmp_path, "Alarms:\r\n  Crisis: [en finir]\r\nfillers: [no]\r\n", "fr/phrases.yaml", "utf-8-sig")
    book = read_phrases(tmp_path)
    assert [phrase.written for phrase in book.alarms["crisis"]] == ["en finir", "wil dood"]
    assert book.fillers == {"no"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOOD + "    - (wil|ga dood\n", ", line 4: in the phrase '(wil|ga dood'"),
        (GOOD + "      - geen uitweg\n", ", line 3: this entry runs on"),
        (GOOD + "    - hij zei: vaarwel\n", ", line 4: an entry of 'crisis' must be plain text"),
        (GOOD + "  crisis: [vaarwel]\n", ", line 4: 'crisis' appears twice"),
        (GOOD + "harmles: [doodmoe]\n", ", line 4: the key 'harmles'"),
        (GOOD + "    - 'k wil weg\n    - vaarwel\n", ", line 4 to 6: this is not valid YAML"),
        ("alarms:\n\tcrisis: []\n", ", line 2: this is not valid YAML"),
        ("alarms:\n  crisis: wil dood\n", ", line 2: 'crisis' must be a list"),
        ("alarms:\n  - wil dood\n", ", line 2: alarms must hold names"),
        ("", ": the key 'alarms' is missing"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path: Path, text: str, message: str) -> None:
    path = save(tmp_path, text)
    with pytest.raises(DutylineError, match=re.escape(f"{path}{message}")):
        read_phrases(tmp_path)


def test_another_encoding_is_refused(tmp_path: Path) -> None:
    save(tmp_path, GOOD + "    - suïcide\n", encoding="cp1252")
    with pytest.raises(DutylineError, match="line 4: this is not UTF-8"):
        read_phrases(tmp_path)


def test_a_misnamed_file_is_not_passed_over(tmp_path: Path) -> None:
    save(tmp_path, GOOD)
    save(tmp_path, GOOD, "fr/phrases.yml")
    with pytest.raises(DutylineError, match=r"fr/phrases\.yaml"):
        read_phrases(tmp_path)


def test_a_line_without_phrases_is_refused(tmp_path: Path) -> None:
    with pytest.raises(DutylineError, match="no alarm could ever fire"):
        read_phrases(tmp_path)
