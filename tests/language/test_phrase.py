import re

import pytest

from dutyline.language.phrase import Phrase
from dutyline.language.phrase_search import PhraseSearch
from dutyline.language.words import words


def found(phrase: str, text: str, known: str = "") -> bool:
    search = PhraseSearch([Phrase.parse(phrase)], frozenset(words("euh echt")), frozenset(words(known)))
    return any(search.matches(words(text)))


@pytest.mark.parametrize(
    ("phrase", "text", "expected"),
    [
        ("(wil|ga) dood", "Ik ga dood.", True),
        ("(wil|ga) dood", "de plant is dood", False),
        ("(wil (nu|straks)|ga) weg", "ik wil straks weg", True),
        ("geen (enkele)? uitweg", "geen uitweg", True),
        ("geen (enkele)? uitweg", "geen enkele uitweg", True),
        ("zelfmoord*", "zelfmoordgedachten", True),
        ("zelfmoord*", "zelf", False),
        ("pillen ... genomen", "pillen genomen", True),
        ("pillen … genomen", "pillen van mijn man genomen", True),
        ("pillen ... genomen", "pillen gehaald en daarna nog de bus genomen", False),
        ("wil dood", "ik wil euh echt dood", True),
        ("wil dood", "ik wil hout dat dood is", False),
        ("waarom leef ik?", "waarom leef ik", True),
        # Only whole words, however the recogniser spaces them.
        ("wil dood", "ik wil doodgewoon een afspraak", False),
        ("gas", "de gasten zijn er", False),
        ("gas", "een tank met aardgas", False),
        ("afscheidsbrief", "een afscheids brief", True),
        ("van kant maken", "vankant maken", True),
        # One letter off, in long words only.
        ("overdosis", "een overdoses", True),
        ("me pendre", "me prendre", False),
    ],
)
def test_matching(phrase: str, text: str, expected: bool) -> None:
    assert found(phrase, text) is expected


def test_a_known_word_is_not_taken_for_a_near_miss() -> None:
    assert found("verhangen", "vervangen")
    assert not found("verhangen", "vervangen", known="vervangen")


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("(wil|ga dood", "never closed"),
        ("wil) dood", "has no ("),
        ("wil|ga dood", "must be inside"),
        ("(wil|) dood", "choice is empty"),
        ("wil [echt] dood", "[ means nothing"),
        ("wil echt? dood", "? belongs"),
        ("wil (echt) ? dood", "? belongs"),
        ("*moord", "end of a word"),
        ("do*", "at least 4 letters"),
        ("(dood)?", "not optional"),
        ("", "at least one word"),
        ("pillen ...", "each side"),
        ("(a|b|c|d) " * 6, "combinations"),
    ],
)
def test_a_mistake_is_explained(phrase: str, cause: str) -> None:
    with pytest.raises(ValueError, match=re.escape(cause)):
        Phrase.parse(phrase)


def test_a_stem_keeps_its_last_p():
    assert Phrase.parse("piep*").wordings == (("piep", "*"),)
