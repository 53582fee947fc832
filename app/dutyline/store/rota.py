"""Who is on duty. An alarm reads a copy in memory, so it rings the same phones while the database is down."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from psycopg.types.range import Range

from dutyline.call.events import OnDuty
from dutyline.store.database import Connection
from dutyline.store.mirror import Mirror

REFRESH_SECONDS = 2.0


@dataclass(frozen=True)
class _Shift:
    person: OnDuty
    during: Range[datetime]


class Rota(Mirror[list[_Shift]]):
    def __init__(self, url: str) -> None:
        super().__init__(url, "rota", _read, REFRESH_SECONDS)

    def on_duty(self, now: datetime) -> tuple[OnDuty, ...]:
        return tuple(dict.fromkeys(shift.person for shift in self.copy if now in shift.during))

    def roles(self) -> set[str]:
        """The roles that have a shift, now or later."""
        return {shift.person.role for shift in self.copy}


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
