"""A column of dates. It is read as a whole, because only the column can show whether 03/04 is in March."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from dutyline.spreadsheet.cell import Cell, fold

EARLIEST = date(1900, 1, 1)

_MONTHS = (
    "january januari janvier januar",
    "february februari fevrier februar",
    "march maart mrt mars marz",
    "april avril",
    "may mei mai",
    "june juni juin",
    "july juli juillet",
    "august augustus aout",
    "september septembre",
    "october oktober octobre",
    "november novembre",
    "december decembre dezember",
)
_MONTH_NAMES = [(name, number) for number, names in enumerate(_MONTHS, 1) for name in names.split()]
_TIME = re.compile(r"[t ,]+\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$")
_WEEKDAY_OR_ORDINAL = re.compile(r"^[a-z]+(day|dag|di|che|tag)\b|(?<=\d)(st|nd|rd|th|er|ste|de|e)\b")
_UNREADABLE = "this is not a date; write it like 1980-03-31"


@dataclass(frozen=True, slots=True)
class _Written:
    year: str
    first: int
    second: int
    """With `first`, the day and the month. They are in that order unless the column must settle it."""
    needs_order: bool = False


def read_dates(cells: Sequence[Cell], day_first: bool | None = None, latest: date | None = None) -> list[date]:
    """A year of two digits falls in the hundred years up to `latest`, or without it in this century."""
    written = [_parse(cell) for cell in cells]
    if day_first is None:
        day_first = _shows_day_first([pair for pair in zip(cells, written, strict=True) if pair[1].needs_order])
    return [_date(cell, each, day_first, latest) for cell, each in zip(cells, written, strict=True)]


def _parse(cell: Cell) -> _Written:
    if isinstance(cell.value, date):
        return _Written(f"{cell.value.year:04}", cell.value.day, cell.value.month)
    if not cell.text:
        raise cell.mistake("the date is missing")
    if len(cell.text) > 60:
        raise cell.mistake(_UNREADABLE)
    text = _WEEKDAY_OR_ORDINAL.sub("", _TIME.sub("", fold(cell.text)))
    numbers, words = re.findall(r"[0-9]+", text), re.findall(r"[^\W0-9]+", text)
    match numbers, words:
        case [digits], [] if re.fullmatch(r"(19|20)\d\d(0\d|1[012])\d\d", digits):
            return _Written(digits[:4], int(digits[6:]), int(digits[4:6]))
        case [digits], [] if len(digits) == 8:
            return _Written(digits[4:], int(digits[:2]), int(digits[2:4]), needs_order=True)
        case [_], []:
            raise cell.mistake("this is a plain number; format the column as dates")
        case [year, month, day], [] if len(year) == 4:
            return _Written(year, int(day), int(month))
        case [first, second, year], []:
            return _Written(year, int(first), int(second), needs_order=True)
        case [day, year], [word] if len(word) >= 3:
            months = {number for name, number in _MONTH_NAMES if name.startswith(word)}
            if len(months) == 1:
                day, year = (year, day) if len(day) == 4 else (day, year)
                return _Written(year, int(day), months.pop())
    raise cell.mistake(_UNREADABLE)


def _shows_day_first(column: Sequence[tuple[Cell, _Written]]) -> bool:
    day = next((cell for cell, each in column if each.second <= 12 < each.first <= 31), None)
    month = next((cell for cell, each in column if each.first <= 12 < each.second <= 31), None)
    if day and month:
        raise month.mistake(f"this date has the month first, but row {day.line} has the day first; use one order")
    if not day and not month:
        for cell, each in column:
            if "/" in cell.text and each.first != each.second and max(each.first, each.second) <= 12:
                raise cell.mistake(
                    "no date in this column shows whether the day or the month comes first; "
                    "add --day-first or --month-first, or write the dates like 1980-03-31"
                )
    return not month


def _date(cell: Cell, written: _Written, day_first: bool, latest: date | None) -> date:
    day, month, year = written.first, written.second, int(written.year)
    if written.needs_order and not day_first:
        day, month = month, day
    if len(written.year) == 2:
        year += 1900 if latest and (2000 + year, month, day) > (latest.year, latest.month, latest.day) else 2000
    try:
        found = date(year, month, day)
    except (ValueError, OverflowError):
        order = f" with the {'day' if day_first else 'month'} first" if written.needs_order else ""
        raise cell.mistake(f"there is no such date{order}") from None
    if found < EARLIEST:
        raise cell.mistake(f"this date is before {EARLIEST.year}")
    if latest and found > latest:
        raise cell.mistake(f"this date is after {latest}")
    return found
