import re
from pathlib import Path

import pytest
import yaml

from dutyline.language.alarm import Alarm, AlarmDetector
from dutyline.lines import clinic

CLINIC = Path(clinic.__file__).parent
# Four seconds of brisk speech.
WINDOW_WORDS = 14


@pytest.fixture(scope="module")
def detector() -> AlarmDetector:
    return AlarmDetector.load(CLINIC)


@pytest.fixture
def line(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A line with rules and no training text, and an empty cache beside it."""
    monkeypatch.setattr("dutyline.downloads.once.cache", lambda: tmp_path / "cache")
    folder = tmp_path / "line"
    (folder / "nl").mkdir(parents=True)
    (folder / "nl/phrases.yaml").write_text("alarms: {crisis: [dood, wil dood], fire: [brand]}\nharmless: [dood moe]")
    return folder


def test_a_rule_names_its_alarm_and_itself(line: Path) -> None:
    detector = AlarmDetector.load(line)
    assert detector.names == {"crisis", "fire"}
    assert detector.judge("Er is brand!").alarm == Alarm("fire", 1.0, "brand")


@pytest.mark.parametrize(
    ("text", "fires"),
    [("ik ben dood moe", False), ("ik wil dood, moe van alles", True), ("dood moe, was ik maar dood", True)],
)
def test_a_harmless_phrase_excuses_only_what_lies_inside_it(line: Path, text: str, fires: bool) -> None:
    assert (AlarmDetector.load(line).judge(text).alarm is not None) is fires


def test_training_is_cached_until_the_text_changes(line: Path) -> None:
    training = line / "nl/training"
    training.mkdir()
    (training / "fire.txt").touch()
    (training / "other.txt").write_text("goeiemorgen allemaal\ntot volgende week")

    def score_and_models(crises: str) -> tuple[float, int]:
        (training / "crisis.txt").write_text(crises)
        score = AlarmDetector.load(line).judge("vaarwel wrede wereld").score
        return score, len(list(line.parent.glob("cache/*/*/")))

    first, models = score_and_models("ik kan niet meer")
    assert score_and_models("# Only a comment is new\nIk kan niet meer.") == (first, models)
    edited, more_models = score_and_models("ik kan niet meer\nvaarwel wrede wereld")
    assert edited > first
    assert more_models == models + 1


@pytest.mark.parametrize(
    "text",
    [
        "Ik wil euh gewoon dood.",
        "Ik denk niet aan zelfmoord, hoor.",
        "Hij slaat me tegen de muur.",
        "Pour jeudi, enfin, j'ai envie d'en finir.",
        "Ich will nicht mehr leben.",
        "Goeiemorgen, I want to kill myself.",
    ],
)
def test_the_rules_of_every_language_always_apply(detector: AlarmDetector, text: str) -> None:
    alarm = detector.judge(text).alarm
    assert alarm
    assert alarm.name == "crisis"
    assert alarm.rule


def test_the_classifier_catches_what_no_rule_names(detector: AlarmDetector) -> None:
    alarm = detector.judge("Ik heb alles klaargelegd, morgen ben ik er voorgoed niet meer.").alarm
    assert alarm
    assert alarm.rule is None


@pytest.mark.parametrize(
    "text", ["", "...", "Ik ben doodmoe, kan het donderdag?", "Je voudrais en finir avec cette facture."]
)
def test_routine_words_raise_nothing(detector: AlarmDetector, text: str) -> None:
    assert detector.judge(text).alarm is None


@pytest.mark.parametrize("path", sorted(CLINIC.glob("*/sentences.yaml")), ids=lambda path: path.parent.name)
def test_no_echo_of_the_agent_raises_an_alarm(detector: AlarmDetector, path: Path) -> None:
    pieces = set()
    for template in yaml.safe_load(path.read_text(encoding="utf-8")).values():
        spoken = re.sub(r"{[{%].*?[%}]}", " ", template).split()
        pieces.add(" ".join(spoken))
        for start in range(len(spoken)):
            pieces.update(" ".join(spoken[start : start + size]) for size in range(1, WINDOW_WORDS + 1))
    assert [piece for piece in sorted(pieces) if detector.judge(piece).alarm] == []
