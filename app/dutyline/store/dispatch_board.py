"""The board and the open incidents as planners read them: with the vessel's name and what the skipper said."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import LiteralString
from uuid import UUID

from pydantic import TypeAdapter

from dutyline.store.board import Report
from dutyline.store.database import Connection

LINE = "barge"  # of a row whose call the journal does not have yet

_SAID = """coalesce((SELECT string_agg(event ->> 'text', ' / ' ORDER BY step) FROM journal WHERE call = call_id
    AND event ->> 'type' = 'Heard' AND event ->> 'span' = 'turn' AND event ->> 'text' <> ''), '')"""
_IS_SEEN = f"coalesce((SELECT line FROM calls WHERE calls.id = call_id), '{LINE}') = ANY(%(lines)s)"


@dataclass(frozen=True)
class Posted:
    number: int
    call_id: UUID
    at: dt.datetime
    vessel: str
    reports: list[Report]
    is_open: bool
    done_by: str | None
    said: str


@dataclass(frozen=True)
class OpenIncident:
    number: int
    call_id: UUID
    began_at: dt.datetime
    remind_at: dt.datetime
    caller: str | None
    vessel: str | None
    said: str


_REPORTS = TypeAdapter(list[Report])


def requests(connection: Connection, lines: Sequence[str], most: int, skip: int = 0) -> list[Posted]:
    """The oldest first."""
    return _posted(connection, "is_open", "number", lines=list(lines), most=most, skip=skip)


def reports(connection: Connection, lines: Sequence[str], since: dt.datetime, most: int, skip: int = 0) -> list[Posted]:
    """Those that need nobody, the latest first."""
    where = "NOT is_open AND at >= %(since)s"
    return _posted(connection, where, "at DESC, number DESC", lines=list(lines), since=since, most=most, skip=skip)


def incidents(connection: Connection, lines: Sequence[str]) -> list[OpenIncident]:
    rows = connection.execute(
        f"SELECT number, call_id, began_at, remind_at, caller, name, {_SAID} FROM incidents "
        "LEFT JOIN calls ON id = call_id LEFT JOIN vessel_phones ON phone = caller LEFT JOIN vessels ON code = vessel "
        f"WHERE reported_at IS NULL AND {_IS_SEEN} ORDER BY number",
        {"lines": list(lines)},
    )
    return [OpenIncident(*row) for row in rows]


def call_behind(connection: Connection, table: LiteralString, number: int, lines: Sequence[str]) -> UUID | None:
    """For a row of `board` or `incidents`. None also if its call is on another line."""
    query = f"SELECT call_id FROM {table} WHERE number = %(number)s AND {_IS_SEEN}"
    found = connection.execute(query, {"number": number, "lines": list(lines)}).fetchone()
    return found[0] if found else None


def _posted(connection: Connection, where: LiteralString, order: LiteralString, **values: object) -> list[Posted]:
    rows = connection.execute(
        "SELECT number, call_id, at, coalesce((SELECT name FROM vessels WHERE code = vessel), vessel), reports, "
        f"is_open, done_by, {_SAID} FROM (SELECT * FROM board WHERE {where} AND {_IS_SEEN} ORDER BY {order} "
        f"LIMIT %(most)s OFFSET %(skip)s) shown ORDER BY {order}",
        values,
        prepare=False,
    )
    return [
        Posted(number, call, at, vessel, _REPORTS.validate_python(posted), is_open, done_by, said)
        for number, call, at, vessel, posted, is_open, done_by, said in rows
    ]
