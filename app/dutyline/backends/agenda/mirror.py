"""The agenda as calls see it: what the bridge last read, with the intents that are on their way."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from psycopg.types.json import Jsonb

from dutyline.backends.agenda.driver import Entry
from dutyline.backends.agenda.slots import Schedule
from dutyline.hours import Span
from dutyline.store.database import Connection
from dutyline.store.intents import Intent, State, agenda_locked, intents

FRESH = dt.timedelta(minutes=10)


@dataclass(frozen=True)
class Appointment:
    id: str
    clinician: str
    start: dt.datetime
    end: dt.datetime
    is_series: bool = False
    is_requested: bool = False
    """Not in the agenda yet."""


def write_mirror(
    connection: Connection, clinician: str, schedule: Schedule, read: Span, entries: Iterable[Entry] | None
) -> None:
    """`read` runs from the moment of reading to the end of what was read. With no `entries`, they have not changed."""
    with agenda_locked(connection), connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO agenda_clinicians VALUES (%s, %s, %s, %s) ON CONFLICT (id) DO UPDATE SET "
            "(schedule, read_at, read_until) = (excluded.schedule, excluded.read_at, excluded.read_until)",
            [clinician, Jsonb(schedule.model_dump(mode="json")), *read],
        )
        if entries is not None:
            cursor.execute("DELETE FROM agenda_entries WHERE clinician = %s", [clinician])
            with cursor.copy("COPY agenda_entries FROM STDIN") as copy:
                for each in entries:
                    copy.write_row((clinician, each.id, each.start, each.end, each.patient, each.is_series))


def is_fresh(connection: Connection, now: dt.datetime) -> bool | None:
    """None if the agenda has never been read."""
    [(oldest,)] = connection.execute("SELECT min(read_at) FROM agenda_clinicians")
    return oldest and bool(now - oldest <= FRESH)


def appointments(connection: Connection, patient: str, call: UUID, now: dt.datetime) -> list[Appointment] | None:
    """Those to come, in order. None while an intent from another call waits for its ending or for a person."""
    with agenda_locked(connection):
        query = "SELECT id, clinician, starts_at, ends_at, is_series FROM agenda_entries WHERE patient = %s"
        found = [Appointment(*row) for row in connection.execute(query, [patient])]
        underway = intents(connection, "is_open AND patient_ref = %s", patient)
    for intent in underway:
        if intent.call_id != call and intent.state not in (State.RELEASED, State.APPLYING):
            return None
        found = [each for each in found if each.id != intent.appointment]
        if intent.kind != "cancel":
            found.append(Appointment(intent.appointment, intent.clinician_id, *_slot(intent), is_requested=True))
    return sorted((each for each in found if each.start > now), key=lambda each: each.start)


def free_starts(
    connection: Connection, clinician: str, moving: Appointment | None, call: UUID, now: dt.datetime
) -> tuple[list[dt.datetime], dt.timedelta]:
    """With the length that they are free for. The appointment that is `moving` does not stand in its own way."""
    row = connection.execute("SELECT schedule, read_until FROM agenda_clinicians WHERE id = %s", [clinician]).fetchone()
    if not row:
        return [], dt.timedelta()
    schedule = Schedule.model_validate(row[0])
    length = moving.end - moving.start if moving else dt.timedelta(minutes=schedule.minutes)
    busy = connection.execute(
        "SELECT starts_at, ends_at FROM agenda_entries WHERE clinician = %(clinician)s AND id <> %(moving)s UNION ALL "
        "SELECT slot_start, slot_end FROM agenda_intent WHERE is_open AND kind <> 'cancel' "
        "AND clinician_id = %(clinician)s AND NOT (appointment = %(moving)s AND call_id = %(call)s)",
        {"clinician": clinician, "moving": moving.id if moving else "", "call": call},
    ).fetchall()
    starts = schedule.free((now, row[1]), length, busy)
    return [start for start in starts if not moving or start != moving.start], length


def _slot(intent: Intent) -> Span:
    return intent.slot_start, intent.slot_end
