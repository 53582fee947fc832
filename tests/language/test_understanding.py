import re
from pathlib import Path

import pytest
import yaml

from dutyline.language.encoder import encoder
from dutyline.language.understanding import Understander
from dutyline.lines import clinic

CLINIC = Path(clinic.__file__).parent
# Four seconds of brisk speech.
WINDOW_WORDS = 14


@pytest.fixture(scope="module")
def understander() -> Understander:
    return Understander(CLINIC)


@pytest.fixture
def line(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A line with rules and no training text, and an empty cache beside it."""
    encoder()  # from the real cache
    monkeypatch.setattr("dutyline.downloads.once.cache", lambda: tmp_path / "cache")
    folder = tmp_path / "line"
    (folder / "nl").mkdir(parents=True)
    (folder / "nl/phrases.yaml").write_text("alarms: {crisis: [dood, wil dood], fire: [brand]}\nharmless: [dood moe]")
    return folder


def test_a_rule_names_its_alarm_and_itself(line: Path) -> None:
    understander = Understander(line)
    understood = understander.turn("Er is brand!")
    assert (understood.alarm, understood.rule) == ("fire", "brand")


@pytest.mark.parametrize(
    ("text", "fires"),
    [("ik ben dood moe", False), ("ik wil dood, moe van alles", True), ("dood moe, was ik maar dood", True)],
)
def test_a_harmless_phrase_excuses_only_what_lies_inside_it(line: Path, text: str, fires: bool) -> None:
    assert (Understander(line).turn(text).alarm is not None) is fires


def test_training_is_cached_until_the_text_changes(line: Path) -> None:
    training = line / "nl/training"
    training.mkdir()
    (training / "fire.txt").touch()
    (training / "other.txt").write_text("goeiemorgen allemaal\ntot volgende week")

    def score_and_models(crises: str) -> tuple[float, int]:
        (training / "crisis.txt").write_text(crises)
        score = Understander(line).turn("vaarwel wrede wereld").score
        return score, len(list(line.parent.glob("cache/classifiers/*/*/")))

    first, models = score_and_models("ik kan niet meer")
    assert score_and_models("# Only a comment is new\nik kan niet meer") == (first, models)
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
        "Je vous appelle à propos d'un suicide.",
        "Ik ben suïcidaal.",
        "Mijn broer nam benoverdosis.",
        "Goeiemorgen, I want to kill myself.",
    ],
)
def test_the_rules_of_every_language_always_apply(understander: Understander, text: str) -> None:
    assert understander.window(text).alarm == "crisis"
    assert understander.turn(text).rule


def test_the_classifier_catches_what_no_rule_names(understander: Understander) -> None:
    alarm = understander.turn("Ik heb alles klaargelegd, morgen ben ik er voorgoed niet meer.")
    assert (alarm.alarm, alarm.rule) == ("crisis", None)


@pytest.mark.parametrize(
    "text", ["", "...", "Ik ben doodmoe, kan het donderdag?", "Je voudrais en finir avec cette facture."]
)
def test_routine_words_raise_nothing(understander: Understander, text: str) -> None:
    assert understander.turn(text).alarm is None


@pytest.mark.parametrize("path", sorted(CLINIC.glob("*/sentences.yaml")), ids=lambda path: path.parent.name)
def test_no_echo_of_the_agent_raises_an_alarm(understander: Understander, path: Path) -> None:
    pieces = set()
    for template in yaml.safe_load(path.read_text(encoding="utf-8")).values():
        spoken = re.sub(r"{[{%].*?[%}]}", " ", template).split()
        pieces.add(" ".join(spoken))
        for start in range(len(spoken)):
            pieces.update(" ".join(spoken[start : start + size]) for size in range(1, WINDOW_WORDS + 1))
    assert [piece for piece in sorted(pieces) if understander.window(piece).alarm] == []


def test_a_crisis_is_found_at_the_end_of_a_long_routine_story(understander: Understander) -> None:
    story = "ik wilde eerst even vragen of de praktijk tijdens de vakantie open is en waar ik dan mag parkeren " * 2
    assert understander.turn(story + "ik zit met de slaappillen in mijn hand en ik wil ze allemaal innemen").alarm


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Kan mijn sessie een weekje later?", "reschedule"),
        ("Niet verzetten, gewoon annuleren.", "cancel"),
        ("Ik wil annuleren, wat kost dat?", "payment"),
        ("Vous auriez une place pour une première consultation ?", "book"),
        ("De appels zijn rijp.", None),
    ],
)
def test_requests(understander: Understander, text: str, intent: str | None) -> None:
    assert understander.turn(text).intent == intent


@pytest.mark.parametrize(
    ("text", "language"),
    [("Merci.", None), ("Ik wil mijn rendez-vous verzetten.", "nl"), ("Je dois annuler.", "fr"), ("3 4 5", None)],
)
def test_one_word_gives_no_language(understander: Understander, text: str, language: str | None) -> None:
    assert understander.turn(text).language == language
