"""Alarms that no person has yet. One agent holds each, and keeps saying so."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from psycopg.rows import class_row

from dutyline.store.database import Connection

HELD_FOR = timedelta(seconds=5)  # longer than the lease, so that a lost agent's caller is with the dialplan by then
OLDEST_RAISED_AGAIN = timedelta(hours=12)  # an older one is only shown at the desk


@dataclass(frozen=True)
class OpenAlarm:
    call_id: UUID
    line: str
    ladder: str
    caller: str | None
    phone: str
    channel: bytes


def hold(connection: Connection, agent: UUID, alarm: OpenAlarm) -> bool:
    """False if another agent has taken it up, or has closed it."""
    return bool(
        connection.execute(
            "INSERT INTO open_alarms AS own "
            "VALUES (%(call_id)s, %(line)s, %(ladder)s, %(caller)s, %(phone)s, %(channel)s, %(agent)s) "
            "ON CONFLICT (call_id) DO UPDATE SET ladder = excluded.ladder, held_at = now() "
            "WHERE own.agent = excluded.agent",
            vars(alarm) | {"agent": agent},
        ).rowcount
    )


def close(connection: Connection, call: UUID, taken_at: datetime | None) -> None:
    """`taken_at` is when a person had the caller, for a call whose own agent could not journal that."""
    connection.execute(
        "WITH closed AS (UPDATE open_alarms SET held_at = NULL WHERE call_id = %(call)s) "
        "UPDATE calls SET human_at = extract(epoch FROM %(at)s::timestamptz - connected_at) "
        "WHERE id = %(call)s AND human_at IS NULL AND %(at)s::timestamptz IS NOT NULL",
        {"call": call, "at": taken_at},
    )


def take_up_lost(connection: Connection, agent: UUID, lines: Collection[str]) -> list[OpenAlarm]:
    """Of agents that ask at the same moment, one gets each. The journal may know that one was dealt with."""
    with connection.cursor(row_factory=class_row(OpenAlarm)) as cursor:
        return cursor.execute(
            "UPDATE open_alarms SET agent = %s, held_at = now() "
            "WHERE held_at < now() - %s AND created_at > now() - %s AND line = ANY(%s) "
            "AND NOT EXISTS (SELECT FROM calls WHERE id = call_id "
            "AND (human_at IS NOT NULL OR outcome <> 'unanswered')) "
            "RETURNING call_id, line, ladder, caller, phone, channel",
            [agent, HELD_FOR, OLDEST_RAISED_AGAIN, list(lines)],
        ).fetchall()
