"""Text as a list of words, spelled so that what sounds the same is written the same."""

import re
import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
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
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))


def words(text: str) -> list[str]:
    """The words of the text. Apostrophes and hyphens part words, as spaces do."""
    spelled = " ".join(_WORD.findall(plain(text)))
    for spelling, sound in _SAME_SOUND:
        spelled = spelling.sub(sound, spelled)
    return spelled.split()
