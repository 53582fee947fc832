"""Changing the rota."""

import datetime as dt
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal
from zoneinfo import ZoneInfo

from psycopg import sql
from psycopg.types.range import Range

from dutyline.errors import DutylineError
from dutyline.store.database import Connection

# An endpoint, a number through one, an extension or a queue. That leaves no way to add a second phone (&), an option
# (,), a variable (${}), a host (/sip:) or another dialplan context. /n keeps a Local channel from being optimised away
# while the agent is speaking to it.
_DIAL_STRING = re.compile(
    r"PJSIP/(?:\+?[0-9]{1,20}@)?[A-Za-z0-9][A-Za-z0-9_.-]{0,59}"
    r"|Local/\+?[0-9]{1,20}@dutyline-extension/n"
    r"|Local/[A-Za-z0-9][A-Za-z0-9_.-]{1,59}@dutyline-queue/n"
)
_NAME = re.compile(r"\w[\w .'-]{0,59}")
_MOBILE = re.compile(r"\+[0-9]{6,15}")

Kind = Literal["shifts", "weekly_shifts", "overrides"]


@dataclass(frozen=True)
class Person:
    id: str
    phone: str
    mobile: str | None


def people(connection: Connection) -> list[Person]:
    return [Person(*row) for row in connection.execute("SELECT id, phone, mobile FROM staff ORDER BY id")]


def add_person(connection: Connection, staff: str, phone: str, mobile: str) -> None:
    if not _NAME.fullmatch(staff):
        raise DutylineError("A name has up to 60 letters, digits, spaces and hyphens.")
    query = "INSERT INTO staff (id, phone, mobile) VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"
    if not connection.execute(query, [staff, dial_string(phone), _mobile(mobile)]).rowcount:
        raise DutylineError("Somebody already has that name.")


def change_person(connection: Connection, staff: str, phone: str, mobile: str) -> None:
    """A dial string that was entered in SQL may stay as it is."""
    if phone != _person(connection, staff).phone:
        phone = dial_string(phone)
    connection.execute("UPDATE staff SET phone = %s, mobile = %s WHERE id = %s", [phone, _mobile(mobile), staff])


def remove_person(connection: Connection, staff: str) -> None:
    _person(connection, staff)
    query = "DELETE FROM staff WHERE id = %s AND NOT EXISTS (SELECT FROM accounts WHERE accounts.staff = staff.id)"
    if not connection.execute(query, [staff]).rowcount:
        raise DutylineError("This person has an account. Remove that first, with `dutyline accounts remove`.")


def add_weekly_shifts(
    connection: Connection,
    staff: str,
    role: str,
    weekdays: Collection[int],
    times: tuple[dt.time, dt.time],
    timezone: ZoneInfo,
) -> None:
    _person(connection, staff)
    if not weekdays:
        raise DutylineError("Choose at least one day.")
    connection.execute(
        "INSERT INTO weekly_shifts (staff, role, weekday, starts, ends, timezone) "
        "SELECT %s, %s, unnest(%s::integer[]), %s, %s, %s ON CONFLICT DO NOTHING",
        [staff, role, list(weekdays), *times, timezone.key],
    )


def add_shift(connection: Connection, staff: str, role: str, start: dt.datetime, end: dt.datetime) -> None:
    _person(connection, staff)
    query = "INSERT INTO shifts (staff, role, during) VALUES (%s, %s, %s)"
    connection.execute(query, [staff, role, _during(start, end)])


def add_endless_shift(connection: Connection, staff: str, role: str) -> None:
    _person(connection, staff)
    connection.execute("INSERT INTO shifts (staff, role) VALUES (%s, %s)", [staff, role])


def add_override(connection: Connection, staff: str, cover: str | None, start: dt.datetime, end: dt.datetime) -> None:
    for each in (staff, cover or staff):
        _person(connection, each)
    if staff == cover:
        raise DutylineError("Nobody can cover for themselves.")
    query = "INSERT INTO overrides (staff, cover, during) VALUES (%s, %s, %s)"
    connection.execute(query, [staff, cover, _during(start, end)])


def remove(connection: Connection, kind: Kind, keys: Collection[int]) -> str:
    """Gives whose it was."""
    query = sql.SQL("DELETE FROM {} WHERE id = ANY(%s) RETURNING staff").format(sql.Identifier(kind))
    for (staff,) in connection.execute(query, [list(keys)]):
        return str(staff)
    raise DutylineError("That has been removed already.")


def _person(connection: Connection, staff: str) -> Person:
    for row in connection.execute("SELECT id, phone, mobile FROM staff WHERE id = %s", [staff]):
        return Person(*row)
    raise DutylineError("That person is not on the staff.")


def dial_string(written: str) -> str:
    """It also takes `extension:200` and `queue:support`."""
    phone = re.sub(r"^(extension|queue): ?(.+)", r"Local/\2@dutyline-\1/n", written)
    if not _DIAL_STRING.fullmatch(phone):
        raise DutylineError("Write the phone as PJSIP/200, PJSIP/+32470123456@trunk, extension:600 or queue:front.")
    return phone


def _mobile(written: str) -> str | None:
    number = re.sub(r"[ .-]", "", written)
    if written and not _MOBILE.fullmatch(number):
        raise DutylineError("Write the mobile number with its country code, as +32470000000.")
    return number or None


def _during(start: dt.datetime, end: dt.datetime) -> Range[dt.datetime]:
    if end <= max(start, dt.datetime.now(dt.UTC)):
        raise DutylineError("The end must be after the start, and in the future.")
    return Range(start, end)
