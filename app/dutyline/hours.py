"""The hours of a week in which somebody works, less holidays."""

import datetime as dt
import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import Self

import holidays
from pydantic import BaseModel, ConfigDict, model_validator

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_LONGEST_CLOSURE_DAYS = 400

Span = tuple[dt.datetime, dt.datetime]
_Minutes = tuple[int, int]


class Hours(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    week: dict[str, str]
    """Such as {"monday to friday": "09:00-12:30, 13:30-17:00"}."""
    holidays: str | None = None
    """The country whose public holidays are closed."""
    closed: tuple[dt.date, ...] = ()

    @model_validator(mode="after")
    def _readable(self) -> Self:
        if not self._by_weekday:
            raise ValueError("the week needs at least one day")
        if self.holidays:
            _public_holidays(self.holidays, 2000)
        return self

    @cached_property
    def _by_weekday(self) -> dict[int, list[_Minutes]]:
        spans: dict[int, list[_Minutes]] = {}
        for days, times in self.week.items():
            for day in read_weekdays(days):
                if day in spans:
                    raise ValueError(f"{WEEKDAYS[day]} is listed twice")
                spans[day] = _spans(times)
        return spans

    def on(self, day: dt.date, timezone: dt.tzinfo | None) -> list[Span]:
        if day in self.closed or (self.holidays and day in _public_holidays(self.holidays, day.year)):
            return []
        midnight = dt.datetime.combine(day, dt.time(), timezone)
        return [
            (midnight + dt.timedelta(minutes=start), midnight + dt.timedelta(minutes=end))
            for start, end in self._by_weekday.get(day.weekday(), ())
        ]

    def is_open(self, moment: dt.datetime) -> bool:
        return any(start <= moment < end for start, end in self.on(moment.date(), moment.tzinfo))

    def after(self, moment: dt.datetime, working: dt.timedelta) -> dt.datetime:
        """When this much working time will have passed. `moment` is in local time."""
        for start, end in self._from(moment):
            if working <= end - start:
                return start + working
            working -= end - start
        raise ValueError(f"there are no opening hours in the {_LONGEST_CLOSURE_DAYS} days from {moment:%Y-%m-%d}")

    def _from(self, moment: dt.datetime) -> Iterator[Span]:
        for days in range(_LONGEST_CLOSURE_DAYS):
            for start, end in self.on(moment.date() + dt.timedelta(days), moment.tzinfo):
                if end > moment:
                    yield max(start, moment), end


@cache
def _public_holidays(country: str, year: int) -> frozenset[dt.date]:
    try:
        return frozenset(holidays.country_holidays(country.strip().upper(), years=year))
    except NotImplementedError:
        raise ValueError(f"{country!r} is not a country code with known holidays, such as BE") from None


def read_weekdays(written: str) -> Iterator[int]:
    for part in written.casefold().split(","):
        names = re.split(r"\s+to\s+|\s*[-\u2013]\s*", part.strip())
        days = [day for name in names for day, full in enumerate(WEEKDAYS) if name in (full, full[:3])]
        if len(days) != len(names) or len(days) > 2:
            raise ValueError(f"{written!r} is not a weekday or a range such as 'monday to friday'")
        yield from ((days[0] + step) % 7 for step in range((days[-1] - days[0]) % 7 + 1))


def _spans(written: str) -> list[_Minutes]:
    spans = []
    for part in written.split(","):
        found = re.fullmatch(r"\s*(\d\d?)[:.uh]([0-5]\d)\s*[-\u2013]\s*(\d\d?)[:.uh]([0-5]\d)\s*", part)
        span = found and (60 * int(found[1]) + int(found[2]), 60 * int(found[3]) + int(found[4]))
        if not span or not span[0] < span[1] <= 24 * 60:
            raise ValueError(f"{part.strip()!r} is not a span within one day, such as 09:00-17:00")
        spans.append(span)
    if any(earlier[1] > later[0] for earlier, later in pairwise(sorted(spans))):
        raise ValueError(f"the spans {written!r} overlap")
    return sorted(spans)
