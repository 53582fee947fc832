"""Who is on duty. An alarm reads a copy in memory, so it rings the same phones while the database is down."""

import logging
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Self

import psycopg
from psycopg.types.range import Range

from dutyline.call.events import OnDuty
from dutyline.store.database import Connection, connect

REFRESH_SECONDS = 2.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Shift:
    person: OnDuty
    during: Range[datetime]


class Rota:
    """Reads the shifts now, and again every few seconds for as long as it is entered."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._closed = threading.Event()
        with connect(url) as connection:
            self._shifts = _read(connection)

    def __enter__(self) -> Self:
        threading.Thread(target=self._follow, name="rota", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()

    def on_duty(self, now: datetime) -> tuple[OnDuty, ...]:
        return tuple(dict.fromkeys(shift.person for shift in self._shifts if now in shift.during))

    def roles(self) -> set[str]:
        """The roles that have a shift, now or later."""
        return {shift.person.role for shift in self._shifts}

    def _follow(self) -> None:
        reachable = True
        while not self._closed.wait(REFRESH_SECONDS):
            try:
                with connect(self._url) as connection:
                    while not self._closed.is_set():
                        self._shifts, reachable = _read(connection), True
                        self._closed.wait(REFRESH_SECONDS)
            except psycopg.Error as error:
                if reachable:
                    log.warning("Cannot read the rota (%s); the last one read stays in use", type(error).__name__)
                reachable = False


def put_on_duty(connection: Connection, people: Iterable[OnDuty]) -> None:
    """Adds each person with a shift that never ends."""
    with connection.transaction():
        for person in people:
            connection.execute("INSERT INTO staff VALUES (%s, %s) ON CONFLICT DO NOTHING", [person.staff, person.phone])
            connection.execute("INSERT INTO shifts (staff, role) VALUES (%s, %s)", [person.staff, person.role])


def _read(connection: Connection) -> list[_Shift]:
    # Python has no date for 'infinity', so such an end is read as an open one.
    rows = connection.execute(
        "SELECT staff, role, phone, nullif(lower(during), '-infinity'), nullif(upper(during), 'infinity') "
        "FROM shifts JOIN staff ON staff.id = shifts.staff WHERE during && tstzrange(now(), NULL) ORDER BY shifts.id"
    )
    return [_Shift(OnDuty(staff, role, phone), Range(start, end)) for staff, role, phone, start, end in rows]
