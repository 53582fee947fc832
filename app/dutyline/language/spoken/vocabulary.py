"""The word list of a language, read once from `words/<language>.yaml`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from dutyline.language.words import plain

LANGUAGES = ("nl", "fr", "de", "en")
RECENT = 256  # texts whose reading is remembered, since many rules read the same one at each pause

Phrase = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    language: str
    sections: dict[str, dict[str, tuple[str, ...]]]
    """Section, then meaning, then its spellings with the proper one first."""
    habits: frozenset[str]
    cardinals: dict[str, int]
    ordinals: dict[str, int]
    repeats: dict[str, int]
    links: frozenset[str]
    articles: frozenset[str]
    zero_letters: frozenset[str]


@lru_cache(RECENT)
def phrase(spelling: str) -> Phrase:
    return tuple(re.findall(r"[^\W\d_]+|\d+", plain(spelling)))


def plain_words(spellings: Iterable[str]) -> frozenset[str]:
    return frozenset(word for spelling in spellings for word in phrase(spelling))


@cache
def vocabulary(language: str) -> Vocabulary:
    if language not in LANGUAGES:
        raise ValueError(f"No word list for language {language!r}; there are {', '.join(LANGUAGES)}")
    source = (files(__package__) / "words" / f"{language}.yaml").read_text(encoding="utf-8")
    # The base loader keeps "no", "on" and "null" as words.
    loaded = yaml.load(source, Loader=yaml.CBaseLoader)
    habits = frozenset(loaded.pop("habits"))
    sections = {
        name: {meaning: tuple(re.split(r",\s*", spellings)) for meaning, spellings in section.items()}
        for name, section in loaded.items()
    }

    def values(section: str) -> dict[str, int]:
        return {word: int(value) for value, spellings in sections[section].items() for word in plain_words(spellings)}

    dictation = sections["dictation"]
    return Vocabulary(
        language,
        sections,
        habits,
        cardinals=values("cardinal"),
        ordinals=values("ordinal"),
        repeats=values("repeat"),
        links=plain_words(dictation["link"]),
        articles=plain_words(dictation.get("article", ())),
        zero_letters=plain_words(dictation.get("zero", ())),
    )
