"""The dispatch board: one line for each routine call."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID

from psycopg.types.json import Jsonb
from pydantic import TypeAdapter

from dutyline.errors import DutylineError
from dutyline.store.database import Connection


@dataclass(frozen=True)
class Report:
    kind: Literal["eta", "plan", "rebook", "cargo", "availability"]
    lock: str | None = None
    at: datetime | None = None
    planned: datetime | None = None
    """What the lock plan had."""

    @property
    def needs_a_planner(self) -> bool:
        is_late = self.kind == "eta" and self.at and self.planned and self.at > self.planned
        return self.kind in ("rebook", "availability") or bool(is_late)


@dataclass(frozen=True)
class BoardLine:
    number: int
    call_id: UUID
    at: datetime
    vessel: str
    reports: list[Report]
    is_open: bool


_REPORTS = TypeAdapter(list[Report])


def post(connection: Connection, call: UUID, at: datetime, vessel: str, report: Report) -> None:
    """A call's later reports join its first, unless one only repeats the last."""
    connection.execute(
        "INSERT INTO board (call_id, at, vessel, reports, is_open) VALUES (%s, %s, %s, %s, %s) ON CONFLICT (call_id) "
        "DO UPDATE SET reports = board.reports || excluded.reports, is_open = board.is_open OR excluded.is_open "
        "WHERE board.reports -> -1 <> excluded.reports -> 0",
        [call, at, vessel, Jsonb(_REPORTS.dump_python([report], mode="json")), report.needs_a_planner],
    )


def board_lines(connection: Connection, since: datetime) -> list[BoardLine]:
    """With every older one that is still open."""
    query = "SELECT number, call_id, at, vessel, reports, is_open FROM board WHERE is_open OR at >= %s ORDER BY number"
    return [
        BoardLine(number, call, at, vessel, _REPORTS.validate_python(reports), is_open)
        for number, call, at, vessel, reports, is_open in connection.execute(query, [since])
    ]


def tick_off(connection: Connection, number: int, staff: str) -> None:
    query = "UPDATE board SET is_open = false, done_by = %s WHERE number = %s AND is_open"
    if not connection.execute(query, [staff, number]).rowcount:
        raise DutylineError(f"Line {number} of the board is not open.")
