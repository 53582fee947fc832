"""Callers whom somebody has to ring back."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from psycopg.rows import class_row

from dutyline.errors import DutylineError
from dutyline.store.database import Connection


@dataclass(frozen=True)
class CallBack:
    call_id: UUID
    reason: str
    line: str
    role: str
    phone: str
    note: str
    due_at: datetime


@dataclass(frozen=True)
class Waiting(CallBack):
    id: int
    after_alarm: bool


def queue_call_back(connection: Connection, call_back: CallBack) -> None:
    """A call has one for each reason, with the latest note and the first due time."""
    connection.execute(
        "INSERT INTO call_backs (call_id, reason, line, role, phone, note, due_at) "
        "VALUES (%(call_id)s, %(reason)s, %(line)s, %(role)s, %(phone)s, %(note)s, %(due_at)s) "
        "ON CONFLICT (call_id, reason) WHERE done_at IS NULL DO UPDATE SET note = excluded.note",
        vars(call_back),
    )


def waiting_call_backs(
    connection: Connection, lines: list[str] | None = None, most: int | None = None, skip: int = 0
) -> list[Waiting]:
    with connection.cursor(row_factory=class_row(Waiting)) as cursor:
        return cursor.execute(
            "SELECT b.id, call_id, reason, b.line, role, phone, note, due_at, "
            "coalesce(verdict = 'alarm', false) AS after_alarm "
            "FROM call_backs b LEFT JOIN calls ON calls.id = call_id WHERE done_at IS NULL "
            "AND coalesce(b.line = ANY(%s), true) ORDER BY due_at, b.id LIMIT %s OFFSET %s",
            [lines, most, skip],
        ).fetchall()


def mark_done(connection: Connection, call_back: int, staff: str) -> None:
    query = "UPDATE call_backs SET done_at = now(), done_by = %s WHERE id = %s AND done_at IS NULL"
    if not connection.execute(query, [staff, call_back]).rowcount:
        raise DutylineError(f"No call-back {call_back} is waiting.")
