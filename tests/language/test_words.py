import pytest

from dutyline.language.words import plain, words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Suïcide!", "suicide"),
        ("ma sœur", "MA SOEUR"),
        ("j\u2019en peux plus", "j'en peux plus"),
        ("rendez-vous", "rendez vous"),
        ("zelf\u00admoord", "selfmoort"),
        ("mijn", "mein"),
        ("Straße", "strasse"),
    ],
)
def test_what_sounds_the_same_is_written_the_same(one: str, other: str) -> None:
    assert words(one) == words(other)


@pytest.mark.parametrize(("one", "other"), [("dood", "tot"), ("pendre", "prendre"), ("112", "12")])
def test_what_sounds_different_stays_different(one: str, other: str) -> None:
    assert words(one) != words(other)


def test_punctuation_holds_no_words() -> None:
    assert words(" ... ?! _ ") == []


def test_plain_text_keeps_its_spelling() -> None:
    assert plain("Vrijdag, één uur") == "vrijdag, een uur"
