"""Who is on duty. An alarm reads a copy in memory, so it rings the same phones while the database is down."""

import logging
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dutyline.call.events import OnDuty
from dutyline.store.database import Connection
from dutyline.store.mirror import Mirror
from dutyline.store.schedule import ALWAYS, FOR_EVER, Override, Schedule, Shift, WeeklyShift

REFRESH_SECONDS = 2.0

# An end such as 'infinity' or '9999-12-31' is read as an open one, since Python cannot reckon with it.
_SPAN = """CASE WHEN lower(during) > '1000-01-01' THEN lower(during) END,
    CASE WHEN upper(during) < '9000-01-01' THEN upper(during) END"""

log = logging.getLogger(__name__)


class Rota(Mirror[Schedule]):
    def __init__(self, url: str) -> None:
        super().__init__(url, "rota", read_schedule, REFRESH_SECONDS)

    def on_duty(self, now: datetime) -> tuple[OnDuty, ...]:
        return self.copy.on_duty(now)

    def roles(self) -> set[str]:
        """The roles that have a shift, now or later."""
        return self.copy.roles()


def put_on_duty(connection: Connection, people: Iterable[OnDuty]) -> None:
    """Adds each person with a shift that never ends."""
    with connection.transaction():
        for person in people:
            connection.execute("INSERT INTO staff VALUES (%s, %s) ON CONFLICT DO NOTHING", [person.staff, person.phone])
            connection.execute("INSERT INTO shifts (staff, role) VALUES (%s, %s)", [person.staff, person.role])


def read_schedule(connection: Connection, since: datetime | None = None) -> Schedule:
    """Without what was over by `since`, or by now. The connection must not be in a transaction."""
    current = "WHERE during && tstzrange(coalesce(%s, now()), '9000-01-01') ORDER BY id"
    with connection.transaction():
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        phones: dict[str, str] = dict(connection.execute("SELECT id, phone FROM staff").fetchall())
        shifts = connection.execute(f"SELECT id, staff, role, {_SPAN} FROM shifts {current}", [since]).fetchall()
        away = connection.execute(f"SELECT id, staff, cover, {_SPAN} FROM overrides {current}", [since]).fetchall()
        weekly = connection.execute(
            "SELECT id, staff, role, weekday, starts, ends, timezone FROM weekly_shifts ORDER BY id"
        ).fetchall()
    return Schedule(
        phones,
        tuple(Shift(key, staff, role, *_span(start, end)) for key, staff, role, start, end in shifts),
        tuple(
            WeeklyShift(key, staff, role, weekday, starts, ends, zone)
            for key, staff, role, weekday, starts, ends, name in weekly
            if (zone := _zone(name))
        ),
        tuple(Override(key, staff, cover, *_span(start, end)) for key, staff, cover, start, end in away),
    )


def _span(start: datetime | None, end: datetime | None) -> tuple[datetime, datetime]:
    return start.astimezone(UTC) if start else ALWAYS, end.astimezone(UTC) if end else FOR_EVER


@cache
def _zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        log.error("There is no time zone %r, so the weekly shifts that name it are left out", name)
        return None
