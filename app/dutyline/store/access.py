"""The record of who opened or changed what. An entry about a call is deleted with that call."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from dutyline.privacy.process import mask_log
from dutyline.store.database import Connection

KEPT_FOR = dt.timedelta(days=365)  # an entry about no call
LONGEST_SUBJECT = 200


@dataclass(frozen=True)
class Access:
    number: int
    at: dt.datetime
    staff: str
    action: str
    subject: str
    line: str | None
    call_id: UUID | None


def note_access(
    connection: Connection,
    staff: str,
    action: str,
    subject: str = "",
    line: str | None = None,
    call: UUID | None = None,
) -> None:
    connection.execute("DELETE FROM access_record WHERE call_id IS NULL AND at < now() - %s", [KEPT_FOR])
    connection.execute(
        "INSERT INTO access_record (staff, action, subject, line, call_id) "
        "VALUES (%s, %s, %s, coalesce(%s, (SELECT line FROM calls WHERE id = %s)), %s)",
        [staff, action, mask_log(subject[:LONGEST_SUBJECT]), line, call, call],
    )


def read_access(
    connection: Connection, lines: Sequence[str], most: int, staff: str = "", before: int | None = None
) -> list[Access]:
    """The latest first. Entries about other lines are left out."""
    rows = connection.execute(
        "SELECT number, at, staff, action, subject, line, call_id FROM access_record "
        "WHERE coalesce(line = ANY(%(lines)s), call_id IS NULL) AND (%(staff)s = '' OR staff = %(staff)s) "
        "AND (%(before)s::bigint IS NULL OR number < %(before)s) "
        "ORDER BY number DESC LIMIT %(most)s",
        {"lines": list(lines), "staff": staff, "before": before, "most": most},
        prepare=False,
    )
    return [Access(*row) for row in rows]
