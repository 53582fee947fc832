"""Text as a list of words, spelled so that what sounds the same is written the same."""

import re
import unicodedata
from functools import lru_cache

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_FOREIGN = re.compile(r"[^\x00-\x7f]")
_WORD = re.compile(r"[^\W_]+")
# Only differences that a recogniser cannot hear. Long vowels stay, or "dood" would become "tot".
_SAME_SOUND = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        (r"ph|v", "f"),
        (r"z|c(?=[eiy])", "s"),
        (r"qu?|c(?!h)", "k"),
        (r"ij", "ei"),
        (r"y", "i"),
        (r"d(?![aeiourw])", "t"),
        (r"([^aeiou\d ])\1+", r"\1"),
    ]
]


def plain(text: str) -> str:
    """The text in lower case, without accents or invisible marks."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return letters if letters.isascii() else _FOREIGN.sub(_unmarked, letters)


def words(text: str) -> list[str]:
    """The words of the text. Apostrophes and hyphens part words, as spaces do."""
    return list(map(_sounded, _WORD.findall(plain(text))))


def _unmarked(letter: re.Match[str]) -> str:
    return "" if unicodedata.category(letter[0]) in ("Mn", "Cf") else letter[0].translate(_LIGATURES)


@lru_cache(20_000)
def _sounded(word: str) -> str:
    for spelling, sound in _SAME_SOUND:
        word = spelling.sub(sound, word)
    return word
