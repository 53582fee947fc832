"""What the clinic's flow asks of the agenda."""

import datetime as dt
import uuid
from dataclasses import dataclass, field, replace

from dutyline.backends.agenda import mirror
from dutyline.backends.agenda.mirror import Appointment
from dutyline.backends.agenda.slots import nearest
from dutyline.backends.context import Context
from dutyline.call.flow import Request
from dutyline.language.spoken.when import When
from dutyline.store.database import Connection
from dutyline.store.intents import Intent, Kind, State, add_intent, advance, agenda_locked, intents
from dutyline.store.patients import identify

MOST_APPOINTMENTS = 20  # told to the flow; a weekly series has more


@dataclass(frozen=True)
class Record:
    patient: str
    clinician: str | None
    shares_number: bool
    appointments: tuple[Appointment, ...] | None
    """None if they are not known for sure."""
    is_fresh: bool


@dataclass(frozen=True)
class Identify(Request[Record | None]):
    born: dt.date = field(repr=False)

    def answer(self, context: Context) -> Record | None:
        with context.database() as connection:
            patient = identify(connection, context.caller or "", self.born)
            if not patient:
                return None
            is_fresh = mirror.is_fresh(connection, context.now)
            found = (
                None if is_fresh is None else mirror.appointments(connection, patient.ref, context.call, context.now)
            )
        zone = context.now.tzinfo
        local = [
            replace(each, start=each.start.astimezone(zone), end=each.end.astimezone(zone)) for each in found or ()
        ]
        known = None if found is None else tuple(local[:MOST_APPOINTMENTS])
        return Record(patient.ref, patient.clinician, patient.shares_number, known, bool(is_fresh))


@dataclass(frozen=True)
class NearestSlots(Request[list[dt.datetime]]):
    clinician: str
    wish: When
    moving: Appointment | None = None
    avoided_day: dt.date | None = None
    declined: tuple[dt.datetime, ...] = ()

    def answer(self, context: Context) -> list[dt.datetime]:
        with context.database() as connection:
            starts, _ = mirror.free_starts(connection, self.clinician, self.moving, context.call, context.now)
        named = self.wish.date or self.wish.near
        avoided = self.avoided_day.weekday() if self.avoided_day else None
        free = [each for each in starts if each.weekday() != avoided or each.date() == named]
        free = [each for each in free if each not in self.declined or each.time() == self.wish.time]
        return nearest(free, self.wish, self.moving.start.time() if self.moving else None)


@dataclass(frozen=True)
class StageChange(Request[bool]):
    """Holds the change and reserves its slot. False if the slot or the appointment is no longer as it was offered."""

    patient: str
    clinician: str
    old: Appointment | None
    start: dt.datetime | None
    """None cancels."""

    def answer(self, context: Context) -> bool:
        with context.database() as connection, agenda_locked(connection):
            current = mirror.appointments(connection, self.patient, context.call, context.now) or []
            if self.old and (self.old.id, self.old.start) not in [(each.id, each.start) for each in current]:
                return False
            if self.start:
                starts, length = mirror.free_starts(connection, self.clinician, self.old, context.call, context.now)
                if self.start not in starts:
                    return False
                return self._hold(connection, context, self.start, self.start + length)
            assert self.old
            return self._hold(connection, context, self.old.start, self.old.end)

    def _hold(self, connection: Connection, context: Context, start: dt.datetime, end: dt.datetime) -> bool:
        key = uuid.uuid4()
        appointment, old_start = (self.old.id, self.old.start) if self.old else (str(key), None)
        # A caller who changes their mind replaces their intent, so that the agenda gets one write or none.
        for earlier in intents(connection, "is_open AND call_id = %s AND appointment = %s", context.call, appointment):
            advance(connection, earlier, State.WITHDRAWN, decided_by="the caller")
            old_start = earlier.old_start
        if old_start == self.start:
            return True
        kind: Kind = "book" if not old_start else "reschedule" if self.start else "cancel"
        if old_start and not self.start:
            start, end = old_start, old_start + (end - start)
        intent = Intent(
            key, context.call, context.caller, kind, self.patient, self.clinician, appointment, start, end, old_start
        )
        return add_intent(connection, intent)
