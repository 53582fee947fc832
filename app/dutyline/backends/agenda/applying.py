"""Bringing one intent into the agenda.

Every step starts from what the agenda holds now, never from what was done before. So a bridge that is killed at any
point can start again, unless staff may have undone its write meanwhile.
"""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from dutyline.backends.agenda.driver import Agenda, Entry
from dutyline.store.intents import Intent, State

TAKEN = "the slot was taken in the agenda"
IN_DOUBT = "its write was interrupted, and either never happened or was undone by hand"


@dataclass(frozen=True)
class Done:
    conflict: str | None = None


Write = Callable[[Agenda], None]


def own_entry(intent: Intent, entries: list[Entry]) -> Entry | None:
    return next((each for each in entries if each.id == intent.appointment), None)


def may_be_undone(intent: Intent, entries: list[Entry]) -> bool:
    """For an interrupted write. A booking that staff deleted leaves no trace, but an entry that they put back does."""
    entry = own_entry(intent, entries)
    if intent.kind == "book":
        return not entry
    is_as_before = entry and entry.handle == (intent.agenda_before or {}).get("handle")
    return bool(entry and entry.start == intent.old_start and not is_as_before)


def next_step(intent: Intent, entries: list[Entry], now: dt.datetime) -> Done | Write:
    """`entries` were read just now."""
    entry, was_tried = own_entry(intent, entries), intent.state is State.APPLYING
    others = [each for each in entries if each is not entry and each.clinician == intent.clinician_id]
    if any(each.id == intent.appointment for each in others):
        return Done("the appointment was copied, or made to repeat")
    if not entry:
        if intent.kind == "book":
            source = (intent.agenda_before or {}).get("source", "")
            new = Entry(intent.appointment, intent.clinician_id, intent.slot_start, intent.slot_end, intent.patient_ref)
            return _if_free(new.start, new.end, others, now, lambda agenda: agenda.add(replace(new, source=source)))
        return Done(None if intent.kind == "cancel" and was_tried else "the appointment was removed")
    is_ours = (entry.patient, entry.clinician, entry.is_series) == (intent.patient_ref, intent.clinician_id, False)
    if is_ours and intent.kind != "cancel" and entry.start == intent.slot_start:
        return _unless_overtaken(intent, entry, others) if was_tried else Done()
    if intent.kind == "book":
        return Done()  # it was written, and staff have changed it since
    if not is_ours or entry.start != intent.old_start:
        return Done("the appointment was changed")
    if intent.kind == "cancel":
        return lambda agenda: agenda.remove(entry)
    start = intent.slot_start
    return _if_free(start, start + (entry.end - entry.start), others, now, partial(_move, entry, start))


def _if_free(start: dt.datetime, end: dt.datetime, others: list[Entry], now: dt.datetime, write: Write) -> Done | Write:
    if start < now:
        return Done("the slot has passed")
    return Done(TAKEN) if any(each.overlaps(start, end) for each in others) else write


def _unless_overtaken(intent: Intent, entry: Entry, others: list[Entry]) -> Done | Write:
    """No agenda can lock a slot between our read and our write. If staff took it meanwhile, they keep it."""
    if not any(each.overlaps(entry.start, entry.end) for each in others):
        return Done()
    if not intent.old_start:
        return lambda agenda: agenda.remove(entry)
    if any(each.overlaps(intent.old_start, intent.old_start + (entry.end - entry.start)) for each in others):
        return Done("the new slot is now double-booked, and the old one was taken")
    return partial(_move, entry, intent.old_start)


def _move(entry: Entry, start: dt.datetime, agenda: Agenda) -> None:
    agenda.move(entry, start)
