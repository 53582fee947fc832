"""Finding calls: those in progress, alarms that nobody took, and past ones. Every query is for given lines."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from psycopg.rows import class_row

from dutyline.errors import DutylineError
from dutyline.privacy.gate import Step
from dutyline.store.database import Connection
from dutyline.store.health import DEAD_AFTER
from dutyline.store.intents import SILENT_SECONDS

FEWEST_DIGITS = 4

# A call that its agent will never finish: it has gone quiet, or the agent's heartbeat has.
_IS_LOST = """(outcome IS NULL AND (written_at < now() - %(silent)s OR (
    written_at < now() - %(dead)s AND EXISTS (SELECT FROM health WHERE part = 'agent' AND checked_at < now() - %(dead)s)
)))"""
_SELECT = (
    "SELECT id, connected_at, line, caller, language, route, deadline_missed, alarm_at, human_at, outcome, "
    f"{_IS_LOST} AS is_lost FROM calls"
)
_NOT_TAKEN = (
    "line = ANY(%(lines)s) AND alarm_at IS NOT NULL AND human_at IS NULL "
    f"AND (deadline_missed OR outcome IS NOT NULL OR {_IS_LOST}) "
    "AND NOT EXISTS (SELECT FROM acknowledgements WHERE call_id = calls.id)"
)
_TIMES = {"silent": dt.timedelta(seconds=SILENT_SECONDS), "dead": DEAD_AFTER}


@dataclass(frozen=True)
class CallRow:
    id: UUID
    connected_at: dt.datetime
    line: str
    caller: str | None
    language: str
    route: str | None
    deadline_missed: bool
    alarm_at: float | None
    human_at: float | None
    outcome: str | None
    is_lost: bool

    @property
    def is_live(self) -> bool:
        return self.outcome is None and not self.is_lost

    def moment(self, seconds: float) -> dt.datetime:
        return self.connected_at + dt.timedelta(seconds=seconds)


@dataclass(frozen=True)
class Search:
    number: str = ""  # whole, in any notation, or its last digits
    day: tuple[dt.datetime, dt.datetime] | None = None
    outcome: str = ""
    only_alarms: bool = False
    before: CallRow | None = None


def one_call(connection: Connection, lines: Sequence[str], call: UUID) -> CallRow | None:
    found = _rows(connection, f"{_SELECT} WHERE id = %(id)s AND line = ANY(%(lines)s)", lines, id=call)
    return next(iter(found), None)


def live_calls(connection: Connection, lines: Sequence[str]) -> list[CallRow]:
    return _rows(connection, f"{_SELECT} WHERE outcome IS NULL AND line = ANY(%(lines)s) AND NOT {_IS_LOST}", lines)


def telling_steps(connection: Connection, calls: Sequence[CallRow]) -> dict[UUID, list[Step]]:
    """Without the many steps that neither said nor changed anything."""
    steps: dict[UUID, list[Step]] = {each.id: [] for each in calls}
    for call, *step in connection.execute(
        "SELECT call, step, at, event, commands FROM journal WHERE call = ANY(%s) AND "
        "(commands <> '[]' OR event->>'span' = 'turn' OR event->>'type' ~ '^(Leg|CallerLeft|FellBack|Bridged)') "
        "ORDER BY call, step",
        [list(steps)],
    ):
        steps[call].append(Step(*step))
    return steps


def alarms_not_taken(connection: Connection, lines: Sequence[str], most: int) -> tuple[list[CallRow], int]:
    """The latest of those that nobody has acknowledged, and how many there are."""
    latest = _rows(
        connection, f"{_SELECT} WHERE {_NOT_TAKEN} ORDER BY connected_at DESC LIMIT %(most)s", lines, most=most
    )
    if len(latest) < most:
        return latest, len(latest)
    [(count,)] = connection.execute(f"SELECT count(*) FROM calls WHERE {_NOT_TAKEN}", _TIMES | {"lines": list(lines)})
    return latest, count


def acknowledge(connection: Connection, lines: Sequence[str], call: UUID, staff: str) -> bool:
    """False if it needs no acknowledging, such as when a colleague was first. It stops no phone from ringing."""
    added = connection.execute(
        f"INSERT INTO acknowledgements SELECT id, %(staff)s FROM calls WHERE id = %(id)s AND {_NOT_TAKEN} "
        "ON CONFLICT DO NOTHING",
        _TIMES | {"lines": list(lines), "id": call, "staff": staff},
    )
    return bool(added.rowcount)


def acknowledgement(connection: Connection, call: UUID) -> tuple[str, dt.datetime] | None:
    return connection.execute("SELECT staff, at FROM acknowledgements WHERE call_id = %s", [call]).fetchone()


def search_calls(connection: Connection, lines: Sequence[str], search: Search, most: int) -> list[CallRow]:
    """The latest first. Each line is read from its own end of an index, so a quiet line is as quick as a busy one."""
    digits = re.sub(r"\(0\)|[^0-9]", "", search.number)
    digits = digits.lstrip("0") if len(digits) > 8 else digits  # a trunk prefix is not stored
    if search.number and len(digits) < FEWEST_DIGITS:
        raise DutylineError("Give at least the last four digits of the number.")
    (start, end), before = search.day or (None, None), search.before
    wanted: dict[str, object] = {
        "reverse(caller) LIKE %(ending)s": digits,
        "connected_at >= %(start)s AND connected_at < %(end)s": search.day,
        "outcome = %(outcome)s": search.outcome,
        "alarm_at IS NOT NULL": search.only_alarms,
        "connected_at <= %(at)s AND (connected_at, id) < (%(at)s, %(id)s)": before,
    }
    where = " AND ".join(["line = own.name", *(condition for condition, given in wanted.items() if given)])
    order = "ORDER BY connected_at DESC, id DESC LIMIT %(most)s"
    return _rows(
        connection,
        "SELECT found.* FROM unnest(%(lines)s::text[]) own (name), "
        f"LATERAL ({_SELECT} WHERE {where} {order}) found {order}",
        lines,
        **{"ending": digits[::-1] + "%", "start": start, "end": end, "outcome": search.outcome, "most": most},
        **{"at": before and before.connected_at, "id": before and before.id},
    )


def _rows(connection: Connection, query: str, lines: Sequence[str], **values: Any) -> list[CallRow]:
    with connection.cursor(row_factory=class_row(CallRow)) as cursor:
        return cursor.execute(query, _TIMES | values | {"lines": list(lines)}, prepare=False).fetchall()
