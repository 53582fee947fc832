"""Text as words, digit runs and marks, with compounds taken apart wherever the recogniser put its spaces."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dutyline.language.words import plain

MAX_CHARACTERS = 2000
"""Over two minutes of talk. Longer text is no answer to a question, and gives nothing."""

# Hyphens and apostrophes part words as spaces do, so only a hyphen between digits is a mark.
_PIECE = re.compile(r"[^\W\d_]+|\d+|[.,:;!?/]|(?<=\d)-(?=\d)")
_SHORTEST_HALF = 3


class Piece(NamedTuple):
    text: str
    start: int
    end: int


class Compounds:
    """The parts that a language writes together. A link (the "en" of vierendertig) only stands between two."""

    def __init__(self, parts: frozenset[str], links: frozenset[str], whole: frozenset[str] = frozenset()) -> None:
        self._parts = parts | links
        self._links = links
        self._whole = whole | self._parts
        self._beginnings = {part[:length] for part in self._parts for length in range(1, len(part) + 1)}

    def split(self, word: str) -> list[str] | None:
        """The fewest parts that spell the word, if any do."""
        if word in self._whole:
            return [word]
        if word[:2] not in self._beginnings:
            return None
        best = {0: (0, 0)}  # By end of a part: how many parts lead there, and where the last one starts.
        for start in range(len(word)):
            end = start + 1
            while start in best and end <= len(word) and word[start:end] in self._beginnings:
                if word[start:end] in self._parts and (end not in best or best[start][0] + 1 < best[end][0]):
                    best[end] = (best[start][0] + 1, start)
                end += 1
        if len(word) not in best:
            return None
        parts, end = [], len(word)
        while end:
            parts.append(word[best[end][1] : end])
            end = best[end][1]
        return None if parts[0] in self._links or parts[-1] in self._links else parts[::-1]


def pieces(text: str, compounds: Compounds) -> list[Piece]:
    """Plain lower-case pieces, each with its place in the original text."""
    folded, origins = _fold(text)
    found = list(_PIECE.finditer(folded))
    splits = [compounds.split(match[0]) for match in found]
    result: list[Piece] = []
    index = 0
    while index < len(found):
        match, parts = found[index], splits[index]
        places: Sequence[int] = origins[match.start() : match.end()]
        index += 1
        if index < len(found) and not (parts and splits[index]) and _may_join(match, found[index]):
            joined = compounds.split(match[0] + found[index][0])
            if joined:
                parts, places = joined, [*places, *origins[found[index].start() : found[index].end()]]
                index += 1
        offset = 0
        for part in parts or [match[0]]:
            result.append(Piece(part, places[offset], places[offset + len(part) - 1] + 1))
            offset += len(part)
    return result


def _may_join(first: re.Match[str], second: re.Match[str]) -> bool:
    return min(len(first[0]), len(second[0])) >= _SHORTEST_HALF and first[0].isalpha() and second[0].isalpha()


def _fold(text: str) -> tuple[str, Sequence[int]]:
    if text.isascii():
        return text.lower(), range(len(text))
    letters = [_fold_letter(letter) for letter in text]
    return "".join(letters), [place for place, folded in enumerate(letters) for _ in folded]


@lru_cache(maxsize=1024)
def _fold_letter(letter: str) -> str:
    if unicodedata.decomposition(letter).startswith("<fraction>"):
        return " "  # or 2½ would be read as 21 and 2
    return "".join(str(unicodedata.decimal(each, each)) for each in plain(letter))
