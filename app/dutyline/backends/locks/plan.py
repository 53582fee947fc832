"""Lock bookings, read from calendar subjects of the form `SLZ-<lock>-<HH:mm>-<barge>`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dutyline.errors import DutylineError

LONGEST_NOTE = 2000
LONGEST_SUBJECT = 255
ACROSS_MIDNIGHT = timedelta(hours=4)

_DASH = re.compile(r"[\u2010-\u2015]")  # as a word processor corrects a hyphen between spaces
_SUBJECT = re.compile(r"SLZ ?- ?([A-Z0-9]+) ?- ?([01]?[0-9]|2[0-3]) ?: ?([0-5][0-9]) ?- ?([A-Z0-9]+)")


class LocksDownError(DutylineError):
    """No complete lock plan can be had now."""


@dataclass(frozen=True)
class CalendarItem:
    subject: str
    start: datetime
    end: datetime
    body: str = ""
    cancelled: bool = False


@dataclass(frozen=True)
class Booking:
    """The codes are in capitals. `note` is planners' free text, and can name people."""

    lock: str
    vessel: str
    at: datetime
    note: str


@dataclass(frozen=True)
class LockPlan:
    bookings: tuple[Booking, ...]
    """Earliest first."""
    rejected: tuple[str, ...]
    """The subjects that could not be read. They too can name people."""
    read_at: datetime


def read_plan(items: Iterable[CalendarItem], timezone: ZoneInfo, read_at: datetime) -> LockPlan:
    read = [(item, read_booking(item, timezone)) for item in items if not item.cancelled]
    bookings = sorted((booking for _, booking in read if booking), key=lambda booking: booking.at.timestamp())
    rejected = (" ".join(item.subject.split())[:LONGEST_SUBJECT] for item, booking in read if not booking)
    return LockPlan(tuple(bookings), tuple(rejected), read_at)


def read_booking(item: CalendarItem, timezone: ZoneInfo) -> Booking | None:
    found = _SUBJECT.fullmatch(_DASH.sub("-", " ".join(item.subject.upper().split())))
    if not found:
        return None
    lock, hour, minute, vessel = found.groups()
    at = _moment(time(int(hour), int(minute)), item, timezone)
    return Booking(lock, vessel, at, " ".join(item.body.split())[:LONGEST_NOTE])


def _moment(clock: time, item: CalendarItem, timezone: ZoneInfo) -> datetime:
    """On the day that the item starts, unless it lies close across midnight: 00:10 in an item at 23:50 is tomorrow."""
    day = item.start.astimezone(timezone).date()

    def on(days_later: int) -> list[datetime]:
        # When summer time ends, an hour comes twice.
        local = datetime.combine(day + timedelta(days_later), clock, timezone)
        return [local.replace(fold=fold).astimezone(UTC) for fold in (0, 1)]

    def distance(moment: datetime) -> timedelta:
        return max(item.start - moment, moment - item.end, timedelta(0))

    neighbours = [moment for moment in on(1) + on(-1) if distance(moment) <= ACROSS_MIDNIGHT]
    return min(on(0) + neighbours, key=distance).astimezone(timezone)
