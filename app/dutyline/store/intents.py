"""The staging table for agenda changes.

held ──the call ends clean──▶ released ──▶ applying ──▶ applied, or conflict
  ├─ a crisis ──▶ crisis          ▲
  ├─ a money question ─▶ blocked  │ only by a person, who may also withdraw it
  └─ any other ending ─▶ review ──┘
"""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal, LiteralString
from uuid import UUID

from psycopg.rows import dict_row
from psycopg.types.json import Jsonb
from pydantic import TypeAdapter

from dutyline.store.database import Connection

SILENT_SECONDS = 90  # a live call journals a step at least once a minute, so after this its agent is dead
_AGENDA_LOCK = 0x4147454E

Kind = Literal["book", "reschedule", "cancel"]


class State(StrEnum):
    HELD = "held"
    REVIEW = "review"
    CRISIS = "crisis"
    BLOCKED = "blocked"  # its slot is not reserved
    RELEASED = "released"
    APPLYING = "applying"  # the write may or may not have happened
    APPLIED = "applied"
    CONFLICT = "conflict"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Intent:
    id: UUID
    call_id: UUID
    caller: str | None
    kind: Kind
    patient_ref: str
    clinician_id: str
    appointment: str
    slot_start: datetime
    slot_end: datetime
    old_start: datetime | None = None
    state: State = State.HELD
    reverses: UUID | None = None
    agenda_before: dict[str, Any] | None = None
    # The database fills in the rest.
    agenda_after: dict[str, Any] | None = None
    number: int = 0
    created_at: datetime | None = None
    applied_at: datetime | None = None
    conflict_reason: str | None = None
    decided_by: str | None = None


_INTENTS = TypeAdapter(list[Intent])


@contextlib.contextmanager
def agenda_locked(connection: Connection) -> Iterator[None]:
    """A transaction in which nobody else changes the mirror or reserves a slot."""
    with connection.transaction():
        connection.execute("SELECT pg_advisory_xact_lock(%s)", [_AGENDA_LOCK])
        yield


def intents(connection: Connection, where: LiteralString, *values: object) -> list[Intent]:
    with connection.cursor(row_factory=dict_row) as cursor:
        rows = cursor.execute(f"SELECT * FROM agenda_intent WHERE {where} ORDER BY number", values).fetchall()
    return _INTENTS.validate_python(rows)


def add_intent(connection: Connection, intent: Intent) -> bool:
    """False if its slot is reserved."""
    return bool(
        connection.execute(
            "INSERT INTO agenda_intent (id, call_id, caller, kind, patient_ref, clinician_id, appointment, slot_start, "
            "slot_end, old_start, state, reverses, agenda_before) VALUES (%(id)s, %(call_id)s, %(caller)s, %(kind)s, "
            "%(patient_ref)s, %(clinician_id)s, %(appointment)s, %(slot_start)s, %(slot_end)s, %(old_start)s, "
            "%(state)s, %(reverses)s, %(agenda_before)s) ON CONFLICT DO NOTHING",
            _stored(vars(intent)),
        ).rowcount
    )


def advance(connection: Connection, intent: Intent, state: State, **columns: object) -> bool:
    """False if somebody else has moved it on since it was read."""
    stamp = {State.RELEASED: "released_at", State.APPLIED: "applied_at", State.CONFLICT: "conflict_at"}.get(state)
    changes = ["state = %(state)s", *(f"{name} = %({name})s" for name in columns), *[f"{stamp} = now()"] * bool(stamp)]
    query = f"UPDATE agenda_intent SET {', '.join(changes)} WHERE id = %(id)s AND state = %(was)s"
    values = _stored(columns) | {"state": state, "id": intent.id, "was": intent.state}
    return bool(connection.execute(query, values).rowcount)


def settle(connection: Connection) -> None:
    """Moves on the held intents of calls that are over. This is the only release that no person decides."""
    connection.execute(
        """
        WITH judged AS (
            SELECT intent.id, intent.state AS was, CASE
                WHEN verdict = 'alarm' THEN 'crisis'
                WHEN state <> 'held' THEN state
                WHEN outcome IS NULL AND greatest(written_at, created_at) > now() - %s * interval '1 second' THEN 'held'
                WHEN outcome IS NOT NULL AND verdict = 'clean' THEN 'released'
                WHEN outcome IS NOT NULL AND verdict = 'call_back' THEN 'blocked'
                ELSE 'review' END AS state
            FROM agenda_intent intent LEFT JOIN calls ON calls.id = call_id WHERE state IN ('held', 'review')
        )
        UPDATE agenda_intent intent
        SET state = judged.state, released_at = CASE WHEN judged.state = 'released' THEN now() END
        FROM judged WHERE intent.id = judged.id AND intent.state = was AND judged.state <> was
        """,
        [SILENT_SECONDS],
    )


def _stored(columns: Mapping[str, object]) -> dict[str, object]:
    return {name: Jsonb(value) if isinstance(value, dict) else value for name, value in columns.items()}
