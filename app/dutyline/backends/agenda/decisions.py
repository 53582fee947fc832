"""What staff can decide about an intent."""

import uuid
from dataclasses import replace

from psycopg.errors import ExclusionViolation

from dutyline.errors import DutylineError
from dutyline.store.database import Connection
from dutyline.store.intents import Intent, Kind, State, add_intent, advance, agenda_locked, intents, settle

CLINICIAN = "clinician"
WAITING = (State.REVIEW, State.CRISIS, State.BLOCKED, State.CONFLICT)
_OPPOSITE: dict[Kind, Kind] = {"book": "cancel", "cancel": "book", "reschedule": "reschedule"}


def numbered(connection: Connection, number: int) -> Intent:
    settle(connection)
    for intent in intents(connection, "number = %s", number):
        return intent
    raise DutylineError(f"There is no intent {number}.")


def release(connection: Connection, number: int, staff: str) -> None:
    """After a conflict, this tries the same change again."""
    try:
        with agenda_locked(connection):
            _decide(connection, number, staff, WAITING, State.RELEASED)
    except ExclusionViolation as error:
        raise DutylineError(f"The slot of intent {number} has been reserved for someone else since.") from error


def withdraw(connection: Connection, number: int, staff: str) -> None:
    _decide(connection, number, staff, (State.HELD, *WAITING, State.RELEASED), State.WITHDRAWN)


def reverse(connection: Connection, number: int, staff: str) -> int:
    """Releases the opposite change, which the bridge checks like any other. Returns its number."""
    with agenda_locked(connection):
        intent = _for_decision(connection, number, staff, (State.APPLIED,))
        start, kind = intent.old_start or intent.slot_start, _OPPOSITE[intent.kind]
        opposite = replace(
            intent,
            id=uuid.uuid4(),
            kind=kind,
            slot_start=start,
            slot_end=start + (intent.slot_end - intent.slot_start),
            old_start=None if kind == "book" else intent.slot_start,
            state=State.HELD,
            reverses=intent.id,
            agenda_before=intent.agenda_before if kind == "book" else None,
        )
        if not add_intent(connection, opposite):
            raise DutylineError(f"Intent {number} was reversed already, or its old slot is reserved for someone else.")
        advance(connection, opposite, State.RELEASED, decided_by=staff)
        return intents(connection, "id = %s", opposite.id)[0].number


def is_clinician(connection: Connection, staff: str) -> bool:
    roles = "SELECT staff, role FROM shifts UNION ALL SELECT staff, role FROM weekly_shifts"
    query = f"SELECT FROM ({roles}) roles WHERE staff = %s AND role = %s"
    return bool(connection.execute(query, [staff, CLINICIAN]).rowcount)


def _decide(connection: Connection, number: int, staff: str, states: tuple[State, ...], new: State) -> None:
    if not advance(connection, _for_decision(connection, number, staff, states), new, decided_by=staff):
        raise DutylineError(f"Intent {number} changed just now. Look at it again.")


def _for_decision(connection: Connection, number: int, staff: str, states: tuple[State, ...]) -> Intent:
    intent = numbered(connection, number)
    if not connection.execute("SELECT FROM staff WHERE id = %s", [staff]).rowcount:
        raise DutylineError(f"{staff!r} is not on the staff.")
    if intent.state not in states:
        raise DutylineError(f"Intent {number} is {intent.state}, and this needs one that is {' or '.join(states)}.")
    # By the call rather than the state, since a journal that was behind can show a crisis late.
    after_crisis = connection.execute("SELECT FROM calls WHERE id = %s AND verdict = 'alarm'", [intent.call_id])
    if after_crisis.rowcount and not is_clinician(connection, staff):
        raise DutylineError(f"Intent {number} is from a crisis call, so only a clinician decides on it.")
    return intent
