"""Numbers in running text, dictated numbers, and references spelled letter by letter."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from dutyline.language.spoken.counting import Counting
from dutyline.language.spoken.pieces import MAX_CHARACTERS, Compounds, Piece, pieces
from dutyline.language.spoken.vocabulary import Vocabulary, phrase, plain_words, vocabulary

_NATO = (
    "alfa/alpha bravo charlie delta echo foxtrot golf hotel india juliett/juliet/juliette kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey/whisky xray yankee zulu/zoulou/zoeloe"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3}){0,3}(?![.,]?\d)")


class NumberSpan(NamedTuple):
    start: int
    end: int
    digits: str


class _Item(NamedTuple):
    """Digits or letters, and the pieces that said them."""

    first: int
    end: int
    value: str


@dataclass(frozen=True)
class _Dictation:
    vocabulary: Vocabulary
    compounds: Compounds
    openings: frozenset[str]
    between: frozenset[str]
    corrections: frozenset[str]
    as_in: frozenset[tuple[str, ...]]
    letters: dict[tuple[str, ...], str]
    common: frozenset[str]


def number_spans(text: str, language: str) -> list[NumberSpan]:
    """Each cardinal number in the text, in order. Any length is read, because redaction must see all of it."""
    dictation = _dictation(language)
    found = pieces(text, dictation.compounds)
    return [
        NumberSpan(found[item.first].start, found[item.end - 1].end, item.value)
        for item in _numbers(text, found, dictation)
    ]


def digits(text: str, language: str) -> str:
    """The one number that the text dictates, in any grouping; empty if there is none, or more than one."""
    if len(text) > MAX_CHARACTERS:
        return ""
    dictation = _dictation(language)
    found = pieces(text, dictation.compounds)
    return _dictated(_numbers(text, found, dictation), [piece.text for piece in found], dictation)


def spelled(text: str, language: str) -> str:
    """The one run of capitals and digits that the text spells; empty if there is none, or more than one."""
    if len(text) > MAX_CHARACTERS:
        return ""
    dictation = _dictation(language)
    found = pieces(text, dictation.compounds)
    words = [piece.text for piece in found]
    numbers = {item.first: item for item in _numbers(text, found, dictation)}
    items: list[_Item] = []
    index = 0
    while index < len(found):
        item = numbers.get(index)
        # "O" is a zero only after a digit; among letters it is the letter.
        if item is None or (words[index] in dictation.vocabulary.zero_letters and items and items[-1].value.isalpha()):
            item = _letters(text, found, index, dictation)
        if item:
            items.append(item)
        index = item.end if item else index + 1
    return _dictated(_without_common_words(items, words, dictation), words, dictation)


def _numbers(text: str, found: list[Piece], dictation: _Dictation) -> list[_Item]:
    known = dictation.vocabulary
    words = [piece.text for piece in found]
    counting = Counting(words, known)
    items: list[_Item] = []
    index = 0
    while index < len(words):
        if words[index] not in dictation.openings and not words[index].isdecimal():
            index += 1
            continue
        times, start = _repeat(words, index, known)
        item = _number(text, found, start, counting, known)
        if item:
            items.append(_Item(index, item.end, item.value * times))
        index = item.end if item else index + 1

    beside = {one for pair in pairwise(items) if not _gap(*pair, words, dictation) for one in pair}

    def is_number(item: _Item) -> bool:
        word = words[item.first]
        if item in beside or item.end - item.first > 1:
            return True
        if word in known.zero_letters:
            return len(words) <= 2 and not any(other.isalpha() for other in words[1:]) and item.first == 0
        stressed = not text[found[item.first].start].isascii()  # "één"
        return word not in known.articles or stressed or item.end == len(words) or not words[item.end].isalpha()

    return [item for item in items if is_number(item)]


def _repeat(words: list[str], index: int, known: Vocabulary) -> tuple[int, int]:
    """How often the next item counts ("double five", "drie keer nul"), and where it starts."""
    if words[index] in known.repeats:
        return known.repeats[words[index]], index + 1
    if index + 2 < len(words) and words[index + 1] in known.sections["dictation"]["times"]:
        times = int(words[index]) if re.fullmatch(r"\d", words[index]) else known.cardinals.get(words[index], 0)
        repeated = words[index + 2]
        if 2 <= times <= 9 and (re.fullmatch(r"\d", repeated) or known.cardinals.get(repeated, 10) < 10):
            return times, index + 2
    return 1, index


def _number(text: str, found: list[Piece], index: int, counting: Counting, known: Vocabulary) -> _Item | None:
    if index == len(found):
        return None
    piece = found[index]
    if piece.text in known.zero_letters:
        return None if _is_elided(text, piece) else _Item(index, index + 1, "0")
    reading = max((each for each in counting.readings(index) if not each.ordinal), key=lambda r: r.end, default=None)
    if not piece.text.isdecimal() or (reading and reading.end > index + 1):
        return _Item(index, reading.end, str(reading.value)) if reading else None
    if grouped := _THOUSANDS.match(text, piece.start):
        groups = grouped[0].split(grouped[1])
        if all(group.isascii() for group in groups) and groups[0] == piece.text:
            return _Item(index, index + 2 * len(groups) - 1, "".join(groups))
    return _Item(index, index + 1, piece.text)


def _letters(text: str, found: list[Piece], index: int, dictation: _Dictation) -> _Item | None:
    def said(start: int, length: int) -> tuple[str, ...]:
        return tuple(piece.text for piece in found[start : start + length])

    def letter(start: int) -> _Item | None:
        for length in (2, 1):
            name = said(start, length)
            if len(name) == length and name in dictation.letters and not _is_elided(text, found[start]):
                return _Item(start, start + length, dictation.letters[name])
        return None

    piece = found[index]
    item = letter(index)
    if piece.text in dictation.vocabulary.repeats and not item and (repeated := letter(index + 1)):
        return _Item(index, repeated.end, repeated.value * dictation.vocabulary.repeats[piece.text])
    written = text[piece.start : piece.end]
    if piece.text.isalpha() and len(written) > 1 and written.isupper():
        touches_digits = (text[piece.start - 1 : piece.start] + text[piece.end : piece.end + 1]).strip(" .,-").isdigit()
        if not text.isupper() or touches_digits or (not item and len(written) <= 4 and len(text.split()) <= 4):
            return _Item(index, index + 1, piece.text.upper())
    if item is None:
        return None
    for length in (3, 2, 1):
        example = "".join(said(item.end + length, 1))
        if said(item.end, length) in dictation.as_in and len(example) > 2 and example.isalpha():
            # The example is heard better than the letter: "P van Bernard" is a B.
            return _Item(index, item.end + length + 1, example[0].upper())
    return item


def _is_elided(text: str, piece: Piece) -> bool:
    """The c of "c'est" and the s of "it's" spell nothing."""
    around = text[max(piece.start - 1, 0) : piece.start] + text[piece.end : piece.end + 1]
    return "'" in around or "\N{RIGHT SINGLE QUOTATION MARK}" in around


def _without_common_words(items: list[_Item], words: list[str], dictation: _Dictation) -> list[_Item]:
    """Drops letter names that are ordinary words ("de", "en", "you") unless they stand among spelled letters."""
    kept = []
    for place, item in enumerate(items):
        if item.end - item.first == 1 and words[item.first] in dictation.common:
            before = items[place - 1] if place and not _gap(items[place - 1], item, words, dictation) else None
            after = (
                items[place + 1] if items[place + 1 :] and not _gap(item, items[place + 1], words, dictation) else None
            )
            if not any(other and other.value.isalpha() for other in (before, after)):
                continue
        kept.append(item)
    return kept


def _gap(before: _Item, after: _Item, words: list[str], dictation: _Dictation) -> list[str]:
    """The words that interrupt a dictation between two items."""
    return [word for word in words[before.end : after.first] if word.isalpha() and word not in dictation.between]


def _dictated(items: list[_Item], words: list[str], dictation: _Dictation) -> str:
    runs = [items[0].value] if items else [""]
    for before, item in pairwise(items):
        gap = _gap(before, item, words, dictation)
        if not gap:
            runs[-1] += item.value
        elif dictation.corrections.intersection(gap):
            runs += ["", item.value]
        else:
            runs.append(item.value)
    if "" in runs[1:]:
        # A correction counts only when it starts over: which digits a shorter one replaces is a guess.
        return runs[-1] if runs[-2] == "" and len(runs[-1]) >= max(map(len, runs)) else ""
    longest, *others = sorted(set(runs), key=len, reverse=True)
    return longest if all(len(other) <= 2 and len(longest) >= 4 for other in others) else ""


@cache
def _dictation(language: str) -> _Dictation:
    known = vocabulary(language)
    words = known.sections["dictation"]
    letters: dict[tuple[str, ...], str] = {("x", "ray"): "X"}
    letters |= {(name,): name[0].upper() for names in _NATO.split() for name in names.split("/")}
    for letter, names in known.sections["letter"].items():
        letters |= {phrase(name): letter for name in (letter, *names)}
    parts = frozenset([*known.cardinals, *known.ordinals, *known.repeats, *words["times"]])
    return _Dictation(
        known,
        Compounds(parts, known.links),
        openings=parts | known.zero_letters,
        between=plain_words([*words["link"], *words["hesitation"], *words["separator"]]),
        corrections=plain_words(words["correction"]),
        as_in=frozenset(map(phrase, words["as_in"])),
        letters=letters,
        common=plain_words(words["common"]),
    )
