"""Who is on duty when, worked out from shifts, weekly shifts and overrides. Every moment here is in UTC."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from zoneinfo import ZoneInfo

from dutyline.call.events import OnDuty

ALWAYS, FOR_EVER = dt.datetime.min.replace(tzinfo=dt.UTC), dt.datetime.max.replace(tzinfo=dt.UTC)
_DAY, _MINUTE = dt.timedelta(days=1), dt.timedelta(minutes=1)


@dataclass(frozen=True)
class Shift:
    id: int
    staff: str
    role: str
    start: dt.datetime
    end: dt.datetime


@dataclass(frozen=True)
class WeeklyShift:
    id: int
    staff: str
    role: str
    weekday: int
    starts: dt.time
    ends: dt.time
    timezone: ZoneInfo

    def between(self, start: dt.datetime, end: dt.datetime) -> Iterator[Shift]:
        day, last = start.astimezone(self.timezone).date() - _DAY, end.astimezone(self.timezone).date() + _DAY
        day += (self.weekday - day.weekday()) % 7 * _DAY
        while day <= last:
            begins = when_the_clock_reaches(dt.datetime.combine(day, self.starts), self.timezone)
            ends = dt.datetime.combine(day + _DAY * (self.ends <= self.starts), self.ends)
            yield Shift(self.id, self.staff, self.role, begins, when_the_clock_reaches(ends, self.timezone))
            day += 7 * _DAY


@dataclass(frozen=True)
class Override:
    id: int
    staff: str
    cover: str | None
    start: dt.datetime
    end: dt.datetime


@dataclass(frozen=True)
class Stretch:
    """A time in which the same people have a role. With nobody, it is a gap."""

    start: dt.datetime
    end: dt.datetime
    staff: tuple[str, ...]


@dataclass(frozen=True)
class Schedule:
    phones: Mapping[str, str]
    shifts: tuple[Shift, ...] = ()
    weekly: tuple[WeeklyShift, ...] = ()
    overrides: tuple[Override, ...] = ()

    def roles(self) -> set[str]:
        return {each.role for each in self.shifts} | {each.role for each in self.weekly}

    def staff_in(self, roles: Collection[str]) -> set[str]:
        """Whoever has a shift in one of these roles, or may cover for such a person."""
        shifts: list[Shift | WeeklyShift] = [*self.shifts, *self.weekly]
        staff = {each.staff for each in shifts if each.role in roles}
        while covers := {each.cover for each in self.overrides if each.cover and each.staff in staff} - staff:
            staff |= covers
        return staff

    def on_duty(self, now: dt.datetime) -> tuple[OnDuty, ...]:
        return self._serving(self._shifts(now, now), now)

    def stretches(self, role: str, start: dt.datetime, end: dt.datetime) -> list[Stretch]:
        shifts = [each for each in self._shifts(start, end) if each.role == role]
        spans: list[Shift | Override] = [*shifts, *self.overrides]
        changes = {moment for each in spans for moment in (each.start, each.end) if start < moment < end}
        found: list[Stretch] = []
        for since, until in pairwise(sorted({start, *changes, end})):
            staff = tuple(sorted(person.staff for person in self._serving(shifts, since)))
            if found and found[-1].staff == staff:
                found[-1] = replace(found[-1], end=until)
            else:
                found.append(Stretch(since, until, staff))
        return found

    def _shifts(self, start: dt.datetime, end: dt.datetime) -> list[Shift]:
        return [*self.shifts, *(shift for weekly in self.weekly for shift in weekly.between(start, end))]

    def _serving(self, shifts: Iterable[Shift], now: dt.datetime) -> tuple[OnDuty, ...]:
        covers = {each.staff: each.cover for each in self.overrides if each.start <= now < each.end}
        serving = ((_covered(each.staff, covers), each.role) for each in shifts if each.start <= now < each.end)
        return tuple(dict.fromkeys(OnDuty(staff, role, self.phones[staff]) for staff, role in serving if staff))


def when_the_clock_reaches(local: dt.datetime, timezone: dt.tzinfo) -> dt.datetime:
    """The first of a time that comes twice, and the jump for one that is skipped, so shifts that meet always meet."""
    while (moment := local.replace(tzinfo=timezone).astimezone(dt.UTC)).astimezone(timezone).time() != local.time():
        local = local.replace(second=0, microsecond=0) + _MINUTE
    return moment


def midnight(day: dt.date, timezone: dt.tzinfo) -> dt.datetime:
    return when_the_clock_reaches(dt.datetime.combine(day, dt.time()), timezone)


def _covered(staff: str | None, covers: Mapping[str, str | None]) -> str | None:
    """Whoever covers may be away too, and two may cover for each other."""
    away = set()
    while staff and staff in covers and staff not in away:
        away.add(staff)
        staff = covers[staff]
    return None if staff in away else staff
