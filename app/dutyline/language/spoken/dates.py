"""Rules that read a day from terms. A rule gives None if it matches but the day is unsure, past or impossible."""

import calendar
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from dutyline.language.spoken.vocabulary import vocabulary

_Date = date | None
_WEEK = timedelta(7)
_DAYS_TO_SEARCH = 125  # for "Friday the 31st"; further off, it is more likely misheard
_PARTS = {
    "WEEKDAY": r"w(?P<weekday>\d) ",
    "DAY": r"[nzo](?P<day>\d\d?) (?!hour|: |\. |count|past|before|minute)",
    "MONTH": r"m(?P<month>\d+) ",
    "YEAR": r"(?:n(?P<year>(?:19|20) n\d\d|\d{4}|3[2-9]|[4-9]\d) )?",
    "SPAN": r"n(?P<count>\d{1,3}) (?P<unit>day|week|month) ",
    "PART": r"(?:(?:am|pm|eve) )?",
}


@dataclass(frozen=True)
class Day:
    date: _Date
    end: int
    week: _Date = None
    """The Monday, if only a week was named."""


@dataclass(frozen=True)
class _Found:
    match: re.Match[str]
    today: date
    language: str

    def __getitem__(self, name: str) -> int:
        return int(self.match[name].replace(" n", ""))

    def has(self, name: str) -> bool:
        return self.match.groupdict().get(name) is not None

    @property
    def is_english(self) -> bool:
        return "month_first" in vocabulary(self.language).habits

    @property
    def monday(self) -> date:
        return self.today - timedelta(self.today.weekday())

    @property
    def span(self) -> relativedelta:
        count, unit = self["count"], self.match["unit"]
        return (
            relativedelta(months=count) if unit == "month" else relativedelta(days=count * (7 if unit == "week" else 1))
        )

    def coming(self, earliest: int = 1) -> date:
        return self.today + timedelta((self["weekday"] - self.today.weekday() - earliest) % 7 + earliest)

    def in_week(self, weeks: int) -> date:
        return self.monday + weeks * _WEEK + timedelta(self["weekday"])

    def checked(self, day: date | None) -> date | None:
        return day if day and (not self.has("weekday") or day.weekday() == self["weekday"]) else None


def read_day(terms: str, at: int, today: date, language: str) -> Day | None:
    """The day that starts at `at`, if one does."""
    # "Two days after" and "a week from" count from another day, or from today if none follows.
    if match := _OFFSET.match(terms, at):
        base = read_day(terms, match.end(), today, language) or Day(
            today, match.end() + 4 * terms.startswith("now ", match.end())
        )
        return Day(base.date and base.date + _Found(match, today, language).span, base.end)
    for pattern, rule in _RULES:
        if match := pattern.match(terms, at):
            try:
                day = rule(_Found(match, today, language))
            except ValueError:  # such as 30 February
                day = None
            return Day(day if day and day >= today else None, match.end())
    if match := re.compile(r"(this) week |(?:next|following) week |week (?:next|following|coming) ").match(terms, at):
        return Day(None, match.end(), today - timedelta(today.weekday()) + _WEEK * (not match[1]))
    return None


def next_date(month: int, day: int, today: date) -> date:
    """This year's, unless that has passed. Raises ValueError if there is no such date."""
    return date(today.year + ((month, day) < (today.month, today.day)), month, day)


def _calendar_date(found: _Found) -> date | None:
    month, day, today = found["month"], found["day"], found.today
    if found.has("year"):
        return found.checked(date(found["year"] + 1900 * (found["year"] < 100), month, day))
    return found.checked(next_date(month, day, today))


def _numeric_date(found: _Found) -> date | None:
    first, second = found["day"], found["month"]
    if found.is_english and first != second and max(first, second) <= 12:
        return None  # British or American
    month, day = (first, second) if found.is_english and second > 12 else (second, first)
    year = found["year"] + 2000 * (found["year"] < 100) if found.has("year") else None
    named = date(year, month, day) if year else next_date(month, day, found.today)
    return found.checked(named) if named.year < found.today.year + 3 else None


def _day_of_month(found: _Found) -> date | None:
    days = (found.today + timedelta(ahead) for ahead in range(_DAYS_TO_SEARCH))
    return next((day for day in days if day.day == found["day"] and found.checked(day)), None)


def _nth_weekday(found: _Found) -> date | None:
    for year in (found.today.year, found.today.year + 1):
        month = calendar.Calendar().itermonthdates(year, found["month"])
        days = [day for day in month if day.month == found["month"] and found.checked(day)]
        chosen = days[found["nth"] - 1 : found["nth"]] if found.has("nth") else days[-1:]
        if not chosen or chosen[0] >= found.today:
            return chosen[0] if chosen else None
    return None


def _from_easter(found: _Found) -> date:
    days = (easter(found.today.year + years) + timedelta(found["days"]) for years in (0, 1))
    return next(day for day in days if day >= found.today)


def _next_weekday(found: _Found) -> date | None:
    """Some people mean the first to come and others next week's, so it is sure only when those are the same."""
    return found.coming() if found.coming() == found.in_week(1) else None


def _weekday_in_weeks(found: _Found) -> date | None:
    """Some people count from this week's, and others from the first to come."""
    day = found.in_week(found["count"])
    return day if found["weekday"] >= found.today.weekday() or found.is_english else None


def _in_a_span(found: _Found) -> date | None:
    if found.match["unit"] == "day" and found["count"] in (8, 15) and not found.is_english:
        return None  # "huit jours", "acht dagen" and "acht Tage" often mean a week
    return found.today + timedelta(found["days"] if found.has("days") else 0) + found.span


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub("|".join(_PARTS), lambda name: _PARTS[name[0]], pattern))


_OFFSET = _compiled(r"SPAN(?:from|past|later) ")
_WRITTEN: list[tuple[str, Callable[[_Found], date | None]]] = [
    (r"(?:o(?P<nth>[1-5])|last) WEEKDAY(?:in )?MONTH(?![nzo]\d)", _nth_weekday),
    (r"(?:gone|last) (?:week )?(?:w\d |week |[nzo]\d+ m\d+ )|w\d (?:week )?(?:gone|last) (?:week )?", lambda _: None),
    (r"(?:(?:this|next|coming) )?(?:WEEKDAY)?DAYMONTHYEAR", _calendar_date),
    (r"(?:(?:this|next|coming) )?(?:WEEKDAY)?MONTHDAY(?:\| (?=n\d{4}))?YEAR", _calendar_date),
    (r"(?:WEEKDAY)?[nz](?P<day>\d\d?) / [nz](?P<month>\d\d?) (?:/ [nz](?P<year>\d+) )?(?!hour)", _numeric_date),
    (r"(?:WEEKDAY)?[nzo](?P<day>\d\d?) \. [nzo](?P<month>\d\d?) \. [nzo](?P<year>\d+) ", _numeric_date),
    (
        r"(?:WEEKDAY)?(?:[nzo](?=\d+ \. o)|o)(?P<day>\d\d?) (?:\. )?o(?P<month>\d\d?) (?:n(?P<year>\d{4}) )?",
        _numeric_date,
    ),
    (r"n(?P<year>\d{4}) / [nz](?P<month>\d\d?) / [nz](?P<day>\d\d?) ", _calendar_date),
    (r"(?:next|following) week (?:\| )?WEEKDAY", lambda found: found.in_week(1)),
    (r"week (?:next|following|coming) (?:\| )?WEEKDAY", lambda found: found.in_week(1)),
    (
        r"WEEKDAYPART(?:\| |in )?(?:(?:next|following) week|week (?:next|following|coming)) ",
        lambda found: found.in_week(1),
    ),
    (r"this week WEEKDAY", lambda found: found.in_week(0)),
    (r"WEEKDAYPARTthis week ", lambda found: found.in_week(0)),
    (r"WEEKDAYplus(?P<count>\d) ", lambda found: found.coming(0) + found["count"] * _WEEK),
    (r"WEEKDAYPART(?:in|past) n(?P<count>\d\d?) week ", _weekday_in_weeks),
    (r"(?:in|past) n(?P<count>\d\d?) week (?:\| )?WEEKDAY", lambda found: found.in_week(found["count"])),
    (r"n(?P<count>\d\d?) WEEKDAYfrom (?:now|r0) ", lambda found: found.coming() + (found["count"] - 1) * _WEEK),
    (r"(?:r(?P<days>\d) )?(?:in|past) SPAN", _in_a_span),
    (r"r(?P<days>\d) plus(?P<count>\d) ", lambda found: found.today + timedelta(found["days"] + 7 * found["count"])),
    (r"WEEKDAYo(?P<day>\d\d?) (?!count)", _day_of_month),
    # A small number after a weekday may be the hour, and so may one with minutes after it.
    (r"WEEKDAYn(?P<day>1[3-9]|[23]\d) (?!hour|: |\. |count|past|before|to |minute|[nz]\d|am |pm )", _day_of_month),
    (r"following WEEKDAY", lambda found: found.in_week(1)),
    (r"next WEEKDAY", _next_weekday),
    (r"WEEKDAY(?:next|following) ", _next_weekday),
    (r"this WEEKDAY", lambda found: found.coming() if found.coming() == found.coming(0) else None),
    (r"r(?P<days>\d) (?:\| )?WEEKDAY(?!o\d)", lambda found: found.checked(found.today + timedelta(found["days"]))),
    (r"(?:coming )?WEEKDAY", lambda found: found.coming()),
    (r"r(?P<days>\d) ", lambda found: found.today + timedelta(found["days"])),
    (r"e(?P<days>-?\d+) ", _from_easter),
    (r"o\d+ (?:next month|month next) ", lambda _: None),
    (r"o(?P<day>[4-9]|\d\d) (?!count|week|day|month)", _day_of_month),  # "de eerste" is more often a choice
]
_RULES = [(_compiled(pattern), rule) for pattern, rule in _WRITTEN]
