"""The CMR and container numbers in a sentence.

Numbers that follow each other form a run, and the words just before it may be its letters. The usual lengths only
settle where a run ends and what a correction replaces. Whether a run is a reference is for the dossier to say.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from dutyline.language.spoken.numbers import NumberSpan, number_spans, spelled
from dutyline.language.spoken.pieces import MAX_CHARACTERS
from dutyline.language.spoken.vocabulary import plain_words, vocabulary
from dutyline.language.words import plain

FEWEST_DIGITS, MOST_DIGITS = 5, 12
_CONTAINER_DIGITS, _CMR_DIGITS = 7, 8
_NEARBY = 40  # characters, which hold the word beside a number


def _each(words: str) -> frozenset[str]:
    return plain_words(words.split(", "))


# The recogniser cannot be told the language, so these lists are shared.
_FILLERS = _each("ja, yes, yeah, ok, okay, oké, even kijken, wacht, wait, moment, momentje, dus, also, so, let me see")
_WITH_CORRECTION = _each("ik, ich, I, meine, meant, het is, es ist, it's, that's, make that, oh, ach, of, oder, or")
_CORRECTIONS = _each("meine, meant, rather, actually, correctie, fout, falsch")
_NEGATIONS = _each("niet, nicht, not")
_INSTEAD = _each("maar, sondern, but")
_PLACES = _each("baan, rijbaan, strook, poort, loods, dok, Spur, Fahrspur, Tor, Rampe, lane, gate, dock")
_BETWEEN = _each("tussen, zwischen, between")
_UNIT = re.compile(
    r"([:.,]\d\d)? ?(uur|Uhr|o.clock|hours|pm|minuten|minutes|dagen|Tage|days|euros?|pounds|ton|tons|tonne[ns]|kg"
    r"|containers|pallets|Paletten|colli|stuks|Stück|zendingen|Sendungen|voet|foot)\b",
    re.IGNORECASE,
)
_NOT_LETTERS = _each("BSN, ID, OK, ETA, TIR, ADR, nr, mr, hm, Frau, dazu, wozu, menu")
_SOUNDS = {"N": "in an and", "D": "the die", "L": "al", "DU": "do doe du due dew", "TU": "to too toe tu", "A": "a"}
_MISHEARD = {word: letters for letters, words in _SOUNDS.items() for word in words.split()} | {"i": "I"}
_RUN_TOGETHER = {"enel": "NL", "anel": "NL", "ennel": "NL", "doetoe": "DUTU"}
_MISHEARD_DIGITS = {"won": "1", "to": "2", "too": "2", "tree": "3", "for": "4", "ate": "8"}

_WORD = re.compile(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)?")
_ONE_MOMENT = re.compile(r"\b(one|een|één|einen?|just a) (moment(je)?|seconde?|Sekunde|minute)\b", re.IGNORECASE)
_TIME = r"(?:[01]?\d|2[0-4])[:.][0-5]\d"
_TIMES_OR_DATE = re.compile(
    rf"{_TIME}(?:[^\d.]+{_TIME})+|[012]?\d:[0-5]\d|[0-3]?\d([-./])(?:0?\d|1[012])\1(?:202|203)\d"
)


class _Pause(IntEnum):
    NONE = 0
    COMMA = 1
    AND = 2


class _Letters(NamedTuple):
    value: str
    is_also_word: bool = False


@dataclass
class _Run:
    letters: str
    lead: list[str]
    """The words since the run before, without its letters."""
    start: int
    end: int = 0
    groups: list[str] = field(default_factory=list)
    pauses: list[_Pause] = field(default_factory=list)
    """The one before each group."""

    @property
    def said(self) -> str:
        return "".join(self.groups)


def spoken_references(text: str, language: str, partial: bool = False) -> tuple[str, ...]:
    """With `partial`, also a run of under five digits, or letters that end the text: the caller may have paused."""
    if len(text) > MAX_CHARACTERS:
        return ()
    text = _ONE_MOMENT.sub(",", text)
    runs: list[_Run] = []
    for run in _runs(text, language):
        is_time = _TIMES_OR_DATE.fullmatch(text, run.start, run.end) or _BETWEEN.intersection(run.lead[-1:])
        if is_time and not run.letters:
            continue
        if runs and set(run.lead) <= _NEGATIONS and run.lead:
            continue
        is_instead = runs and _NEGATIONS.intersection(runs[-1].lead[-1:]) and _INSTEAD.issuperset(run.lead)
        if runs and ((is_instead and run.lead) or _is_correction(run.lead, language)):
            run = _corrected(runs.pop(), run)
        elif runs and run.letters and (run.letters + run.said).startswith(runs[-1].letters + runs[-1].said):
            runs.pop()
        runs.append(run)
    found = [each for run in runs for each in _apart(run.letters, run.groups, run.pauses)]
    if partial and len(letters := _prefix(text[runs[-1].end if runs else 0 :], language, glued=False)[0]) > 1:
        found.append(letters)
    return tuple(dict.fromkeys(each for each in found if partial or sum(map(str.isdigit, each)) >= FEWEST_DIGITS))


def _runs(text: str, language: str) -> list[_Run]:
    known = vocabulary(language)
    runs: list[_Run] = []
    for span in _spans(text, language):
        run = runs[-1] if runs else _Run("", [], 0)
        gap, digits = text[run.end : span.start], span.digits
        words, after = _words(gap), _words(text[span.end : span.end + _NEARBY].partition(",")[0])[:1]
        pause = _Pause.AND if known.links.intersection(words) else _Pause(bool(re.search(r"[,.;?!] ", gap)))
        is_whole = len(run.said) >= _usual_length(run.letters)
        is_article = text[span.start : span.end].lower() in known.articles
        is_pronoun = is_whole and digits == "1" and text[span.start].isalpha()
        if (is_pronoun or (is_article and pause is _Pause.AND)) and after and not number_spans(after[0], language):
            continue  # "en een andere", "one of mine"
        if runs and gap.isalpha() and gap.isascii() and len(run.said) < FEWEST_DIGITS:  # as in AB12CD345
            digits = gap.upper() + digits
        elif runs and len(run.groups[-1]) == len(digits) == 1 and " ".join(words) in _MISHEARD_DIGITS:
            digits = _MISHEARD_DIGITS[words[0]] + digits
        elif (
            not runs
            or not _fillers(language).issuperset(words)
            or (is_whole and (pause > max(run.pauses) or text[span.end : span.end + 1] == ":"))
            or (len(digits) >= _CONTAINER_DIGITS and (pause or len(run.letters) < 2))
        ):
            run, pause = _Run(*_prefix(gap, language, glued=gap[-1:].isalpha()), span.start), _Pause.NONE
            runs.append(run)
        suffix = re.match(r"[A-Z]{1,4}\b(?!\W*\d)|", text[span.end :])
        run.groups.append(digits + (suffix[0] if suffix else ""))
        run.pauses.append(pause)
        run.end = span.end + (suffix.end() if suffix else 0)
    return runs


def _spans(text: str, language: str) -> Iterator[NumberSpan]:
    """Without the numbers that say what they count."""
    for span in number_spans(text, language):
        before, after = text[max(span.start - _NEARBY, 0) : span.start], text[span.end :]
        is_amount = _UNIT.match(after) and len(span.digits) < _CONTAINER_DIGITS
        is_place = _PLACES.intersection(_words(before)[-1:]) and re.search(r"[^\W\d] $", before)
        is_t1 = re.search(r"\bT-?$", before) and len(span.digits) == 1
        is_letter = text[span.start : span.end] == "O" and re.search(r"\b[A-Z]\W+$", before)
        if not (is_amount or (is_place and len(span.digits) <= 3) or is_t1 or is_letter):
            yield span


def _prefix(gap: str, language: str, glued: bool) -> tuple[str, list[str]]:
    """The letters that the text ends with, and the words before them."""
    since_digit = re.split(r"\d", gap)[-1]
    written = _WORD.findall(since_digit)
    is_written_as_letter = glued or (written and len(written[-1]) == 1)
    found: list[_Letters] = []
    while written and plain(written[-1]) in _fillers(language) and not glued:  # "NL, en dan"
        if written[-1].isupper() or (
            len(written) > 1 and _letter(written[-2], language) and _letter(written[-1], language)
        ):
            break
        written.pop()
    while written:
        taken, letters = _last_letters(written, language, glued and not found)
        if letters:
            found.insert(0, letters)
        elif plain(written[-1]) not in _fillers(language):
            break
        del written[-taken:]
    likeliest = _likeliest(found)
    lead = _words(" ".join([gap.removesuffix(since_digit), *written]))
    return likeliest if len(likeliest) > 1 or is_written_as_letter else "", lead  # a lone "Jan" spells nothing


def _last_letters(written: list[str], language: str, glued: bool) -> tuple[int, _Letters | None]:
    """How many words the last letters take."""
    word, last = written[-1], plain(written[-1])
    dictation = vocabulary(language).sections["dictation"]
    for length in (4, 3, 2):  # "N as in November", "B van Bernard", "double L"
        words = written[-length:]
        joined = " ".join(words[1:-1]).lower() in dictation["as_in"] if length > 2 else True
        if len(words) == length and joined and _is_one_name(words, language):
            return length, _Letters(spelled(" ".join(words).lower(), language) or last[0].upper())
    if last in _NOT_LETTERS or not last.isascii() or not last.isalpha():
        return 1, None
    is_word = last in _MISHEARD or last in plain_words(dictation["common"])
    is_shouted = any(len(each) > 5 and each.isupper() for each in written[:-1])
    is_capitals = word.isupper() and len(word) <= 5 and not is_shouted
    if (glued and len(word) <= 5) or (is_capitals and len(word) > 1) or re.fullmatch(r"\w{3}u|[^aeiouy]{2,3}", last):
        return 1, _Letters(last.upper())
    if last in _RUN_TOGETHER:
        return 1, _Letters(_RUN_TOGETHER[last])
    if letters := _MISHEARD.get(last) or _letter(last, language):
        return 1, _Letters(letters, is_word and not (word.isupper() and last != "i"))
    return 1, None


def _is_one_name(words: list[str], language: str) -> bool:
    first = plain(words[0])
    if len(words) > 2:
        return bool(_letter(first, language)) and len(words[-1]) > 2 and not words[-1].isupper()
    is_repeat = first in vocabulary(language).repeats and _letter(plain(words[1]), language)
    return bool(is_repeat) or (first, plain(words[1])) == ("x", "ray")


def _letter(word: str, language: str) -> str:
    """An ordinary word spells a letter only beside another letter."""
    letter = spelled(f"x {word}", language)[1:]
    return letter if letter.isalpha() and len(letter) == 1 else ""


def _likeliest(found: list[_Letters]) -> str:
    """In "de en el" the first word is an article, and in "de E" it is a letter."""
    tails = ["".join(each.value for each in found[start:]) for start in range(len(found) + 1)]
    if "CMR" in tails[0]:
        rest = tails[0].rpartition("CMR")[2]
        return _likeliest(found[tails.index(rest) :]) if rest in tails else rest
    sure = next((place for place, each in enumerate(found) if not each.is_also_word), len(found))
    container = next((tail for tail in tails if len(tail) == 4 and tail.endswith("U")), "")
    if container or sure == len(found):
        return container
    if len(found[-1].value) > 1 and not found[-1].is_also_word:
        return found[-1].value
    return next((tail for tail in tails[: sure + 1] if len(tail) == 2), tails[sure])


def _is_correction(words: list[str], language: str) -> bool:
    corrections = (plain_words(vocabulary(language).sections["dictation"]["correction"]) | _CORRECTIONS) - _NEGATIONS
    return bool(corrections.intersection(words)) and set(words) <= corrections | _WITH_CORRECTION | _fillers(language)


def _corrected(old: _Run, new: _Run) -> _Run:
    before, after = old.said, new.said
    if new.letters or (len(before) == _usual_length(old.letters) != len(after) >= _CONTAINER_DIGITS):
        return new
    kept = max(_usual_length(old.letters), len(before)) - len(after)
    if min(len(before), len(after)) >= _CONTAINER_DIGITS or (len(after) >= len(before) and before[:2] == after[:2]):
        kept = 0
    elif kept >= len(before):  # the number is not finished yet, so only its last group was wrong
        kept = len(before) - len(new.groups[0])
    groups = [before[: max(kept, 0)] + new.groups[0], *new.groups[1:]]
    return _Run(old.letters, old.lead, old.start, new.end, groups, new.pauses)


def _apart(letters: str, groups: list[str], pauses: list[_Pause]) -> list[str]:
    """A run too long for one reference is cut at its clearest pause."""
    lengths = [0, *accumulate(map(len, groups))]
    cuts = [place for place, length in enumerate(lengths) if min(length, lengths[-1] - length) >= _CONTAINER_DIGITS]
    if not cuts:
        return [letters + "".join(groups)]
    cut = max(cuts, key=lambda place: (pauses[place], -abs(lengths[place] - _usual_length(letters))))
    return _apart(letters, groups[:cut], pauses[:cut]) + _apart("", groups[cut:], pauses[cut:])


def _usual_length(letters: str) -> int:
    return _CONTAINER_DIGITS if len(letters) > 2 else _CMR_DIGITS


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", plain(text))


@cache
def _fillers(language: str) -> frozenset[str]:
    dictation = vocabulary(language).sections["dictation"]
    return plain_words([*dictation["link"], *dictation["hesitation"], *dictation["separator"]]) | _FILLERS
