"""Which slots are free, and which of them come nearest to a wish."""

import datetime as dt
from collections.abc import Iterable, Iterator
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field

from dutyline.hours import Hours, Span
from dutyline.language.spoken.when import When

_PARTS_OF_DAY = {"morning": (0, 11 * 60 + 30), "afternoon": (12 * 60 + 30, 17 * 60), "evening": (17 * 60, 24 * 60)}
_A_DAY_LATER = 45  # for a wish with no day, waiting a day is as bad as missing its hour by this many minutes


class Schedule(BaseModel):
    """When one clinician can be booked."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    timezone: ZoneInfo
    hours: Hours
    minutes: int = Field(default=60, ge=5, le=480)
    start_every: int = Field(default=30, ge=5, le=480)
    notice_minutes: int = Field(default=30, ge=0, le=60 * 24 * 30)

    def free(self, within: Span, length: dt.timedelta, busy: Iterable[Span]) -> Iterator[dt.datetime]:
        """The starts, in order and in local time."""
        taken, at = sorted(busy), 0
        earliest = within[0] + dt.timedelta(minutes=self.notice_minutes)
        first = earliest.astimezone(self.timezone).date()
        for days in range((within[1] - earliest).days + 2):
            for start, closing in self.hours.on(first + dt.timedelta(days), self.timezone):
                while start + length <= min(closing, within[1]):
                    while at < len(taken) and taken[at][1] <= start:
                        at += 1
                    if start >= earliest and (at == len(taken) or taken[at][0] >= start + length):
                        yield start
                    start += dt.timedelta(minutes=self.start_every)


def nearest(free: list[dt.datetime], wish: When, usual: dt.time | None = None) -> list[dt.datetime]:
    """The wish itself if it is exact and free, and else up to two, the nearest first."""
    free = [start for start in free if start.date() >= (wish.near or dt.date.min)]
    if not free:
        return []
    has_hour = bool(wish.time or wish.part_of_day or wish.not_before or wish.not_after)

    def distance(start: dt.datetime) -> tuple[int, int, dt.datetime]:
        day, first = start.date(), wish.date or wish.near or wish.week
        if first:
            last = first + dt.timedelta(6 * (first == wish.week))
            days = 24 * 60 * max((first - day).days, (day - last).days, 0)
        else:
            days = _A_DAY_LATER * (day - free[0].date()).days
        habit = abs(_minutes(start.time()) - _minutes(usual)) if usual and first and not has_hour else 0
        return days + _minutes_off(start.time(), wish), habit, start

    best, *others = sorted(free, key=distance)
    if (best.date(), best.time()) == (wish.date, wish.time):
        return [best]
    apart = dt.timedelta(hours=1 if has_hour else 3)  # so that the second is a real alternative
    return [best, *([start for start in others if abs(start - best) >= apart] or others)[:1]]


def _minutes_off(time: dt.time, wish: When) -> int:
    earliest, latest = _PARTS_OF_DAY.get(wish.part_of_day or "", (0, 24 * 60))
    if wish.time:
        earliest = latest = _minutes(wish.time)
    elif wish.not_before or wish.not_after:
        earliest = _minutes(wish.not_before) if wish.not_before else earliest
        latest = _minutes(wish.not_after) - 1 if wish.not_after else latest
    return max(earliest - _minutes(time), _minutes(time) - latest, 0)


def _minutes(time: dt.time) -> int:
    return 60 * time.hour + time.minute
