"""What a receptionist looks over: changes to the agenda, and who turned up."""

import datetime as dt
from dataclasses import dataclass
from typing import LiteralString
from uuid import UUID

from psycopg.rows import class_row

from dutyline.errors import DutylineError
from dutyline.store.database import Connection

Span = tuple[dt.datetime, dt.datetime]
PAGE = 50
UNMARKED_FOR = dt.timedelta(days=14)  # how far back staff are reminded of appointments that nobody marked

# A later change to the same appointment takes the place of this one.
_TOOK_PLACE = """state = 'applied' AND kind <> 'cancel' AND slot_start <= now() AND NOT EXISTS (
    SELECT FROM agenda_intent later
    WHERE later.appointment = own.appointment AND later.state = 'applied' AND later.number > own.number)"""
_CHANGES = """
SELECT number, call_id, kind, state, patient_ref, clinician_id, slot_start, old_start, created_at, conflict_reason,
    decided_by, reverses IS NOT NULL AS is_reversal,
    EXISTS (SELECT FROM calls WHERE id = call_id AND verdict = 'alarm') AS after_crisis,
    EXISTS (SELECT FROM agenda_intent WHERE reverses = own.id AND state NOT IN ('conflict', 'withdrawn'))
        AS is_reversed,
    (SELECT attended FROM attendance WHERE intent = own.id) AS attended
FROM agenda_intent own"""


@dataclass(frozen=True)
class Change:
    number: int
    call_id: UUID
    kind: str
    state: str
    patient_ref: str
    clinician_id: str
    slot_start: dt.datetime
    old_start: dt.datetime | None
    created_at: dt.datetime
    conflict_reason: str | None
    decided_by: str | None
    is_reversal: bool
    after_crisis: bool
    is_reversed: bool
    attended: bool | None


@dataclass(frozen=True)
class Counts:
    asked: int
    applied: int
    conflicts: int
    """Also those that have been resolved since."""
    median_seconds: float | None
    """From release to the agenda."""
    longest_seconds: float | None


def counts(connection: Connection, day: Span) -> Counts:
    [row] = connection.execute(
        "SELECT count(*), count(*) FILTER (WHERE state = 'applied'), count(conflict_at), "
        "percentile_cont(0.5) WITHIN GROUP (ORDER BY seconds), max(seconds) "
        "FROM agenda_intent, date_part('epoch', applied_at - released_at) AS seconds "
        "WHERE created_at >= %s AND created_at < %s",
        day,
    )
    return Counts(*row)


def waiting_changes(connection: Connection, skip: int) -> list[Change]:
    where = "state IN ('review', 'crisis', 'blocked', 'conflict') ORDER BY slot_start, number"
    return _changes(connection, where, skip)


def changes_asked(connection: Connection, day: Span, skip: int) -> list[Change]:
    return _changes(connection, "created_at >= %s AND created_at < %s ORDER BY created_at, number", skip, *day)


def appointments(connection: Connection, day: Span, skip: int) -> list[Change]:
    """Those that the agent booked or moved, and that have begun."""
    where = f"slot_start >= %s AND slot_start < %s AND {_TOOK_PLACE} ORDER BY slot_start, number"
    return _changes(connection, where, skip, *day)


def last_unmarked(connection: Connection, before: dt.datetime) -> dt.datetime | None:
    found = connection.execute(
        f"SELECT slot_start FROM agenda_intent own WHERE slot_start < %s AND slot_start > %s AND {_TOOK_PLACE} "
        "AND NOT EXISTS (SELECT FROM attendance WHERE intent = own.id) ORDER BY slot_start DESC LIMIT 1",
        [before, dt.datetime.now(dt.UTC) - UNMARKED_FOR],
    ).fetchone()
    return found[0] if found else None


def change_numbered(connection: Connection, number: int) -> Change | None:
    return next(iter(_changes(connection, "number = %s", 0, number)), None)


def mark_attendance(connection: Connection, number: int, attended: bool, staff: str) -> None:
    marked = connection.execute(
        "INSERT INTO attendance SELECT own.id, call_id, slot_start, CASE verdict WHEN 'alarm' THEN 'crisis' "
        "WHEN 'call_back' THEN 'payment' WHEN 'review' THEN 'review' ELSE kind END, %s, %s "
        f"FROM agenda_intent own LEFT JOIN calls ON calls.id = call_id WHERE number = %s AND {_TOOK_PLACE} "
        "ON CONFLICT (intent) DO UPDATE SET attended = excluded.attended, marked_by = excluded.marked_by",
        [attended, staff, number],
    )
    if not marked.rowcount:
        raise DutylineError("That appointment has not begun, or has been moved or cancelled.")


def _changes(connection: Connection, where: LiteralString, skip: int, *values: object) -> list[Change]:
    """One more than a page, if there are more."""
    with connection.cursor(row_factory=class_row(Change)) as cursor:
        return cursor.execute(f"{_CHANGES} WHERE {where} LIMIT {PAGE + 1} OFFSET %s", [*values, skip]).fetchall()
