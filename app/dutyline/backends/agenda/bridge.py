"""The one process that touches the agenda. It applies released intents in order, and mirrors the agenda back."""

import datetime as dt
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import psycopg
from pydantic_core import to_jsonable_python

from dutyline.backends.agenda.applying import IN_DOUBT, Done, may_be_undone, next_step, own_entry
from dutyline.backends.agenda.driver import Agenda, AgendaDownError, ChangedError, Entry
from dutyline.backends.agenda.mirror import write_mirror
from dutyline.backends.agenda.settings import AgendaSettings
from dutyline.errors import DutylineError
from dutyline.store.call_backs import CallBack, queue_call_back
from dutyline.store.database import Connection, connect
from dutyline.store.intents import Intent, State, advance, agenda_locked, intents, settle

ROUND_SECONDS = 6.0
MOST_WRITES = 3  # for one intent in one round: the write, its undoing, and a retry of either
CONFLICT_CALL_BACK = dt.timedelta(hours=4)  # of working time
READY = "The agenda bridge is running"
_BRIDGE_LOCK = 0x42524447

log = logging.getLogger(__name__)


def run_bridge(database: str, settings: AgendaSettings, agenda: Agenda) -> None:
    """Never returns. A second bridge waits until the first has gone."""
    reachable = True
    while True:
        try:
            with connect(database) as connection:
                if not connection.execute("SELECT WHERE pg_try_advisory_lock(%s)", [_BRIDGE_LOCK]).rowcount:
                    log.info("Another agenda bridge is running; this one takes over when it stops")
                    connection.execute("SELECT pg_advisory_lock(%s)", [_BRIDGE_LOCK])
                bridge, reachable = Bridge(connection, settings, agenda), True
                log.info(READY)
                while True:
                    began = time.monotonic()
                    bridge.round()
                    time.sleep(max(0.0, began + ROUND_SECONDS - time.monotonic()))
        except psycopg.OperationalError as error:
            if reachable:
                log.warning("Cannot reach the database (%s); trying again", type(error).__name__)
            reachable = False
            time.sleep(1)


class Bridge:
    def __init__(
        self,
        connection: Connection,
        settings: AgendaSettings,
        agenda: Agenda,
        clock: Callable[[], dt.datetime] = lambda: dt.datetime.now(dt.UTC),
    ) -> None:
        self._connection, self._settings, self._agenda, self._clock = connection, settings, agenda, clock
        self._mirrored: dict[str, list[Entry]] = {}
        self._down: set[str] = set()

    def round(self) -> None:
        settle(self._connection)
        down: dict[str, AgendaDownError] = {}
        for intent in intents(self._connection, "state IN ('released', 'applying')"):
            try:
                if intent.clinician_id not in down:  # a later one may build on the one that failed
                    self._apply(intent)
            except AgendaDownError as error:
                down[intent.clinician_id] = error
        for clinician in (name for name in self._settings.clinicians if name not in down):
            try:
                self._mirror(clinician, self._read(clinician))
            except AgendaDownError as error:
                down[clinician] = error
        self._connection.execute("DELETE FROM agenda_clinicians WHERE id <> ALL(%s)", [list(self._settings.clinicians)])
        for clinician in down.keys() - self._down:
            log.warning("The agenda of %s is down, so its intents wait: %s", clinician, down[clinician])
        for clinician in self._down - down.keys():
            log.info("The agenda of %s is back", clinician)
        self._down = set(down)

    def _apply(self, intent: Intent) -> None:
        clinician, is_resumed = intent.clinician_id, intent.state is State.APPLYING
        if clinician not in self._settings.clinicians:
            self._record(intent, Done("the clinician is no longer in the settings"), None)
            return
        entries = self._read(clinician, intent)
        if is_resumed and not own_entry(intent, entries):  # staff may have given it to a colleague since the write
            colleagues = (name for name in self._settings.clinicians if name != clinician)
            entries += [each for name in colleagues for each in self._read(name) if each.id == intent.appointment]
        if is_resumed and may_be_undone(intent, entries):
            self._record(intent, Done(IN_DOUBT), entries)
            return
        for writes in range(MOST_WRITES + 1):
            step = next_step(intent, entries, self._clock())
            if isinstance(step, Done) or writes == MOST_WRITES:
                self._record(intent, step if isinstance(step, Done) else Done("the write did not take"), entries)
                return
            if intent.state is State.RELEASED:
                before = _kept(own_entry(intent, entries)) or intent.agenda_before
                if not advance(self._connection, intent, State.APPLYING, agenda_before=before):
                    return  # withdrawn just now
                intent = replace(intent, state=State.APPLYING)
            try:
                step(self._agenda)
                written = True
            except ChangedError:
                written = False
            except DutylineError as refusal:
                self._record(intent, Done(str(refusal)), entries)
                return
            had_none, entries = not own_entry(intent, entries), self._read(clinician, intent)
            # Writing again could double a booking that the agenda does not show, or undo a deletion by hand.
            if not own_entry(intent, entries) and (had_none if written else intent.kind == "cancel"):
                self._record(intent, Done("the appointment was not there when it was read back"), entries)
                return

    def _record(self, intent: Intent, done: Done, entries: list[Entry] | None) -> None:
        after, state = _kept(own_entry(intent, entries or [])), State.CONFLICT if done.conflict else State.APPLIED
        clinician = intent.clinician_id
        # In one transaction, so that a slot is never both unreserved and missing from the mirror.
        with agenda_locked(self._connection):
            if entries is not None:
                self._mirror(clinician, [each for each in entries if each.clinician == clinician])
            if advance(self._connection, intent, state, conflict_reason=done.conflict, agenda_after=after):
                log.info("Intent %d: %s", intent.number, done.conflict or state)
                if done.conflict and intent.caller:
                    queue_call_back(self._connection, self._call_back(intent, intent.caller, done.conflict))

    def _call_back(self, intent: Intent, phone: str, conflict: str) -> CallBack:
        settings = self._settings
        now, start = (each.astimezone(settings.timezone) for each in (self._clock(), intent.slot_start))
        note = f"Could not {intent.kind} for {intent.patient_ref}, {start:%Y-%m-%d %H:%M}: {conflict}."
        # The patient may otherwise turn up for it.
        due = max(now, min(settings.hours.after(now, CONFLICT_CALL_BACK), start - dt.timedelta(hours=2)))
        reason = f"conflict {intent.number}"
        return CallBack(intent.call_id, reason, settings.line, settings.conflicts_to, phone, note, due)

    def _read(self, clinician: str, intent: Intent | None = None) -> list[Entry]:
        start, end = self._today(), self._horizon()
        if intent:
            moments = (intent.slot_start, intent.slot_end, intent.old_start or start)
            start, end = min(start, *moments), max(end, *moments)
        return list(self._agenda.read(clinician, start, end))

    def _mirror(self, clinician: str, entries: list[Entry]) -> None:
        changed = None if entries == self._mirrored.get(clinician) else entries
        read = (self._clock(), self._horizon() - dt.timedelta(1))  # midnight may have passed since the read
        write_mirror(self._connection, clinician, self._settings.schedule(clinician), read, changed)
        self._mirrored[clinician] = entries

    def _today(self) -> dt.datetime:
        zone = self._settings.timezone
        return dt.datetime.combine(self._clock().astimezone(zone).date(), dt.time(), zone)

    def _horizon(self) -> dt.datetime:
        return self._today() + dt.timedelta(self._settings.days_ahead + 2)


def _kept(entry: Entry | None) -> dict[str, Any] | None:
    return dict(to_jsonable_python(entry)) if entry else None
