"""Text as a row of tokens, each with one letter that says what it is.

N a number      O an ordinal    ? a word that may be a misheard number    ~ a filler    _ any other word
M a month       W a weekday     @ "at"    H "hour"    Q "half" or "quarter"    P "past" or "to"
A a unit after a number         B a label before one    C either of those    U the "UN" of a UN number
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml
from rapidfuzz import fuzz, process

from dutyline.language.spoken.numbers import number_spans
from dutyline.language.spoken.vocabulary import LANGUAGES, RECENT, plain_words, vocabulary
from dutyline.language.words import plain, words

MASK = "#"
_TOKEN = re.compile(r"(?i)o'clock|(?:[^\W\d_]|[\u0300-\u036f])+|[€%]")
_FIGURES = re.compile(r"\d+|#+")
_CALENDAR = {"M": r"m\d+", "W": r"[wr]\d.*|am|pm|eve", "@": "at", "H": "hour", "Q": "half|quarter", "P": "past|before"}
_DUTCH = re.compile(r"(?i)\b(?:het|een|is|zijn|ik|we|wij|van|voor|op|niet|dat)\b")
_NO_NUMBER = re.compile("(?i)o'clock")
_NO_DUTCH_NUMBER = re.compile(r"(?i)o'clock|onze [^\W\d]+\b")  # "our", and French for eleven
_LONGEST_UN = 4  # letters, and an accent
_SPELT_ALIKE = 78  # one wrong letter in five


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    kind: str
    value: str = ""
    """The digits of a number, with 0 for each that is unknown, or what a unit or label measures."""


@lru_cache(RECENT)
def tokens(text: str) -> tuple[Token, ...]:
    numbers = _numbers(text)
    rest = list(text)
    for number in numbers:
        rest[number.start : number.end] = " " * (number.end - number.start)
    others = (Token(*word.span(), *_meaning(word[0])) for word in _TOKEN.finditer("".join(rest)))
    found = sorted([*numbers, *others], key=lambda token: token.start)
    return tuple(_with_un(text, found))


def all_digits(text: str) -> str:
    return "".join(token.value for token in tokens(text) if token.kind == "N")


def is_common_un_number(digits: str) -> bool:
    return digits in _listed("common_un")


def speaks_of_identity(text: str) -> bool:
    spelled = " " + " ".join(re.findall(r"\w+", plain(text)))
    return any(f" {name}" in spelled for name in _listed("identity"))


@cache
def labels() -> dict[str, tuple[str, str]]:
    """Each word that can explain a number, with its kind of token and what it measures."""
    found: dict[str, tuple[str, str]] = {}
    for language in LANGUAGES:
        for meaning, spellings in vocabulary(language).sections["calendar"].items():
            single = [plain(each) for each in spellings if each.isalpha()]
            if meaning in ("count", "day", "week", "month", "minute"):
                found |= dict.fromkeys(single, ("A", "count"))
            for kind in (kind for kind, pattern in _CALENDAR.items() if re.fullmatch(pattern, meaning)):
                found |= dict.fromkeys(single, (kind, ""))
    found |= {"o'clock": ("H", ""), "am": ("H", ""), "pm": ("H", ""), "to": ("P", "")}
    found |= {word: ("A", measured) for measured in _source()["after"] for word in _listed("after", measured)}
    for measured in _source()["before"]:
        found |= {word: ("C" if word in found else "B", measured) for word in _listed("before", measured)}
    return found


def _numbers(text: str) -> list[Token]:
    spans = [(*figures.span(), figures[0]) for figures in _FIGURES.finditer(text)]
    for language in LANGUAGES:  # the recogniser sometimes writes one language as another
        spans += number_spans(text, language)
    found: list[Token] = []
    for start, end, digits in sorted(spans, key=lambda span: (span[0], -span[1], -len(span[2]))):
        if not found or start >= found[-1].end:
            found.append(Token(start, end, "N", digits))
        elif end > found[-1].end:
            found[-1] = Token(found[-1].start, end, "N", found[-1].value + digits)
    no_numbers = _NO_DUTCH_NUMBER if _DUTCH.search(text) else _NO_NUMBER
    return [each for each in found if not no_numbers.match(text, each.start)]


def _with_un(text: str, found: list[Token]) -> Iterator[Token]:
    """ "Un" is French for one as well, so it needs capitals, "number" or four figures to be a label."""
    at = 0
    while at < len(found):
        written = [text[each.start : each.end] for each in found[at : at + 3]]
        size = 2 if written[:2] in (["U", "N"], ["V", "N"]) else 1
        name = "".join(written[:size])
        is_un = len(name) <= _LONGEST_UN and plain(name) in _listed("un")
        following = plain("".join(written[size : size + 1])) if is_un else ""
        is_named = following in _listed("number")
        if is_un and (name.isupper() or is_named or re.fullmatch(r"\d{4}", following)):
            size += is_named
            yield Token(found[at].start, found[at + size - 1].end, "U")
            at += size
        else:
            yield found[at]
            at += 1


@lru_cache(maxsize=4096)
def _meaning(written: str) -> tuple[str, str]:
    word = plain(written)
    if word in labels():
        return labels()[word]
    if word in _listed("ordinary"):
        return "_", ""
    if word in _fillers():
        return "~", ""
    if any(word in vocabulary(language).ordinals for language in LANGUAGES):
        return "O", "0"
    sound = "".join(words(word))
    parts = _long_cardinals().findall(sound)
    if len(parts) > 1 and len("".join(parts)) > len(sound) / 2:  # "tweehonderdvierendertich"
        return "N", "0" * len(parts)
    longer = [each for each in _cardinals() if len(each) > 3]
    is_alike = len(sound) > 3 and process.extractOne(sound, longer, scorer=fuzz.ratio, score_cutoff=_SPELT_ALIKE)
    is_begun = parts and sound.startswith((f"{parts[0]}en", f"{parts[0]}un"))  # "achtender"
    return ("?", "0") if is_alike or is_begun or sound in _cardinals() or word in _lookalikes() else ("_", "")


@cache
def _cardinals() -> tuple[str, ...]:
    spelled = {"".join(words(word)) for language in LANGUAGES for word in vocabulary(language).cardinals}
    return tuple(sorted((word for word in spelled if len(word) > 2), key=lambda word: (-len(word), word)))


@cache
def _long_cardinals() -> re.Pattern[str]:
    """A long one is known without its last letter."""
    stems = (f"{word}?" if len(word) > 5 else word for word in _cardinals() if len(word) > 3)
    return re.compile("|".join(stems))


@cache
def _fillers() -> frozenset[str]:
    dictations = [vocabulary(language).sections["dictation"] for language in LANGUAGES]
    return plain_words(
        word for each in dictations for kind in ("link", "hesitation", "separator") for word in each[kind]
    )


@cache
def _lookalikes() -> frozenset[str]:
    return frozenset(plain(_source()["lookalikes"]).split())


@cache
def _listed(*path: str) -> tuple[str, ...]:
    listed = _source()
    for name in path:
        listed = listed[name]
    return tuple(plain(each).strip() for each in listed.split(","))


@cache
def _source() -> Any:
    return yaml.load((files(__package__) / "words.yaml").read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)
