"""Alarms that may have to be reported to the authorities, and the texts that staff get about them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from dutyline.errors import DutylineError
from dutyline.privacy.gate import Redacted
from dutyline.store.database import Connection

REMINDER = "reminder"


@dataclass(frozen=True)
class Incident:
    number: int
    call_id: UUID
    began_at: datetime
    remind_at: datetime
    caller: str | None
    vessel: str | None


def queue_texts(
    connection: Connection, call: UUID, purpose: str, staff: Iterable[str], body: Redacted, due: datetime
) -> None:
    """Asking twice sends one each."""
    connection.execute(
        "INSERT INTO texts (call_id, purpose, staff, body, due_at) SELECT %s, %s, unnest(%s::text[]), %s, %s "
        "ON CONFLICT DO NOTHING",
        [call, purpose, list(staff), body, due],
    )


def open_incident(connection: Connection, call: UUID, began: datetime, remind_at: datetime) -> None:
    query = "INSERT INTO incidents (call_id, began_at, remind_at) VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"
    connection.execute(query, [call, began, remind_at])


def open_incidents(connection: Connection) -> list[Incident]:
    rows = connection.execute(
        "SELECT number, call_id, began_at, remind_at, caller, name FROM incidents LEFT JOIN calls ON id = call_id "
        "LEFT JOIN vessel_phones ON phone = caller LEFT JOIN vessels ON code = vessel "
        "WHERE reported_at IS NULL ORDER BY number"
    )
    return [Incident(*row) for row in rows]


def close_incident(connection: Connection, number: int, staff: str) -> None:
    with connection.transaction():
        closed = connection.execute(
            "UPDATE incidents SET reported_at = now(), reported_by = %s WHERE number = %s AND reported_at IS NULL "
            "RETURNING call_id",
            [staff, number],
        ).fetchone()
        if not closed:
            raise DutylineError(f"No incident {number} is open.")
        connection.execute(
            "DELETE FROM texts WHERE call_id = %s AND purpose = %s AND sent_at IS NULL", [*closed, REMINDER]
        )
