"""Which numbers in a text are explained by the words around them, as a time, a date, an amount or the like."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from dutyline.privacy.numerals import MASK, Token, is_common_un_number

WHOLE_ID = 8  # digits
_RECOVERABLE = 7  # of an ID number's digits, from which the rest can be guessed
_MOST_DIGITS = {"money": 6, "weight": 6, "length": 4, "place": 5, "count": 3, "class": 2}  # with the decimals
_SUSPECT_DIGITS = 3  # this many unexplained ones make the measures that touch them doubtful
_PUNCTUATION = {".": ".", ",": ".", ":": ":", "/": "/", "-": "/"}


@dataclass(frozen=True)
class _Measure:
    places: range
    kind: str
    """Empty for what may be listed at any length: dates, round times and common UN numbers."""


def explained(text: str, found: Sequence[Token]) -> dict[int, str]:
    """The places in `found` that belong to a measure, each with its kind."""
    if not any(token.kind in "NO" for token in found):
        return {}
    measures = list(_measures(text, found))
    owner = {place: measure for measure in measures for place in measure.places}
    doubted: set[_Measure] = set()
    for touching, row in groupby(range(len(found)), lambda place: place in owner or found[place].kind in "N~"):
        places = list(row) if touching else []
        within = list(dict.fromkeys(owner[place] for place in places if place in owner))
        total, bare = _digits(found, places), _digits(found, [place for place in places if place not in owner])
        if bare >= _SUSPECT_DIGITS or (bare and total >= WHOLE_ID):
            doubted.update(within)
        for kind, same in groupby(within, lambda measure: measure.kind):
            alike = list(same)
            if kind and sum(_digits(found, each.places) for each in alike) >= WHOLE_ID:
                doubted.update(alike)
    amounts = [measure for measure in measures if measure.kind and measure not in doubted]
    places = [place for measure in amounts for place in measure.places]
    if _digits(found, places) >= WHOLE_ID and telling_digits(found, places) >= _RECOVERABLE:
        doubted.update(measure for measure in amounts if measure.kind != "time")  # which the agent has yet to read
    return {place: measure.kind for place, measure in owner.items() if measure not in doubted}


def telling_digits(found: Sequence[Token], places: Iterable[int]) -> int:
    """Without the zeros of a round number, which real amounts have and an ID number seldom does."""
    return sum(len(found[place].value.rstrip("0")) for place in places if found[place].kind == "N")


def birth_dates(text: str, found: Sequence[Token]) -> set[int]:
    """The places of dates in a past year. A birth date is the first six digits of a Belgian national number."""
    return {
        place
        for match in re.finditer(r"(?:[NO]_{0,2}M|M_?[NO]_?)N(?:N(?![H:]))?(?![HM:.AC])", _kinds(found))
        for place in range(*match.span())
        if _is_past_year(text, found[match.start() : match.end()])
    }


def _is_past_year(text: str, date: Sequence[Token]) -> bool:
    month = next(place for place, token in enumerate(date) if token.kind == "M")
    year = "".join([token.value for token in date[month:] if token.kind in "NO"][month == 0 :])
    if text[date[-1].end : date[-1].end + 1] == ":":
        return False
    if len(year) == 2:
        return year == MASK * 2 or (year.isdecimal() and int(year) > 31)
    return len(year) == 4 and year.isdecimal() and 1900 <= int(year) < _this_year()


def _measures(text: str, found: Sequence[Token]) -> Iterator[_Measure]:
    """Rules read a string with a letter for each token, and after each a mark if only that parts it from the next."""
    between = [text[one.end : other.start] for one, other in pairwise(found)] + [" "]
    marks = [_PUNCTUATION.get(gap, "," if re.search(r"[,;!?]", gap) else " ") for gap in between]
    row = "".join(("N" if token.kind == "O" else token.kind) + mark for token, mark in zip(found, marks, strict=False))
    at = 0
    while at < len(found):
        for pattern, judge in _RULES:
            match = pattern.match(row, 2 * at)
            places = range(at, (match.end() + 1) // 2 if match else at)
            values = [found[place].value for place in places if found[place].kind in "NO"]
            unit = next((found[place].value for place in places if found[place].kind in "ABC"), "")
            if match and MASK not in "".join(values) and (kind := judge(values, unit)) is not None:
                yield _Measure(places, kind)
                at = places.stop - 1
                break
        at += 1


def _clock(values: list[str], _: str) -> str | None:
    hour, minutes = values[0], "".join(values[1:]) or "00"
    if len(hour) > 2 or (len(minutes) != 2 and minutes != "5") or int(hour) > 24 or int(minutes) > 59:
        return None
    return "time" if int(minutes) % 5 else ""


def _round_clock(values: list[str], unit: str) -> str | None:
    return "" if _clock(values, unit) == "" else None


def _near_an_hour(values: list[str], unit: str) -> str | None:
    return _round_clock(values[::-1], unit)


def _day(values: list[str], _: str) -> str | None:
    day, year = values[0], "".join(values[1:])
    is_coming = not year or (len(year) == 4 and 0 <= int(year) - _this_year() <= 5)
    return "" if len(day) <= 2 and 1 <= int(day) <= 31 and is_coming else None


def _day_in_figures(values: list[str], unit: str) -> str | None:
    day, month, *year = values[::-1] if len(values[0]) == 4 else values
    return _day([day, *year], unit) if len(month) <= 2 and 1 <= int(month) <= 12 else None


def _quantity(values: list[str], unit: str) -> str | None:
    return unit if len("".join(values)) <= _MOST_DIGITS[unit] and all(len(each) <= 3 for each in values[1:]) else None


def _with_cents(values: list[str], unit: str) -> str | None:
    return _quantity(values, unit) if unit == "money" and len(values[1]) == 2 else None


def _un_number(values: list[str], _: str) -> str | None:
    number = "".join(values)
    if is_common_un_number(number):
        return ""
    return "substance" if len(number) == 4 and (int(number) < 3600 or number.startswith("900")) else None


def _digits(found: Sequence[Token], places: Sequence[int]) -> int:
    return sum(len(found[place].value) for place in places if found[place].kind == "N")


def _kinds(found: Sequence[Token]) -> str:
    return "".join(token.kind for token in found)


def _this_year() -> int:
    return dt.datetime.now(dt.UTC).year


_ENDS = r"(?![.:/]N)"
_RULES: list[tuple[re.Pattern[str], Callable[[list[str], str], str | None]]] = [
    (re.compile(pattern), judge)
    for pattern, judge in [
        *((rf"U(?:.N){{{count}}}", _un_number) for count in (1, 2, 3, 4)),
        (r"N[./]N[./]N", _day_in_figures),
        *((rf"N.(?:_ ){{0,2}}M{year}", _day) for year in (".N N", ".N", "")),
        (r"M (?:_ )?N(?: _)?.N", _day),
        (rf"M (?:_ )?N{_ENDS}", _day),
        (rf"N[.:]N H|N H N{_ENDS}(?! [MAH])", _clock),
        (r"N H", _clock),
        (rf"(?<=[@WM] )(?<!N.@ )N[.: ]N{_ENDS}(?! M)", _clock),
        (rf"N:N{_ENDS}", _round_clock),
        (r"(?<=[W_] )N/N(?![.:/ ,]N)", _day_in_figures),
        (r"N [AC] N(?![.:/]N| [MACH])", _with_cents),
        (r"N(?:\.N){0,2} [AC]", _quantity),
        (rf"[BC].N(?:\.N)?{_ENDS}", _quantity),
        (rf"(?:N (?:A )?|Q )P (?:Q )?N{_ENDS}", _near_an_hour),
        (rf"(?:Q |(?<=@ )(?<!N.@ ))N{_ENDS}(?! N)", _clock),
        (r"(?<=W.)N(?![.:/ ]N)", _day),
    ]
]
