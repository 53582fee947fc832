"""Test rings. Only the agent can reach Asterisk, so the desk leaves a row for it and reads the result there."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from dutyline.store.database import Connection

RING_SECONDS = 20
_TAKEN_UP_WITHIN = timedelta(seconds=8)  # so that an agent that starts at night rings nobody for a click at noon
_OVER_WITHIN = _TAKEN_UP_WITHIN + timedelta(seconds=RING_SECONDS + 12)


class Ring(StrEnum):
    ASKED = "asked"
    DIALLING = "dialling"
    RINGING = "ringing"
    ANSWERED = "answered"
    NO_ANSWER = "no_answer"  # but it rang
    BUSY = "busy"
    UNREACHABLE = "unreachable"
    GAVE_WAY = "gave_way"  # to a caller
    NO_ASTERISK = "no_asterisk"
    NO_AGENT = "no_agent"


@dataclass(frozen=True)
class LastRing:
    at: datetime
    state: Ring


_STATE = """CASE WHEN state = 'asked' AND asked_at <= now() - %(taken_up)s
    OR state IN ('dialling', 'ringing') AND asked_at <= now() - %(over)s THEN 'no_agent' ELSE state END"""
_LIMITS = {"taken_up": _TAKEN_UP_WITHIN, "over": _OVER_WITHIN}


def ask_for_ring(connection: Connection, staff: str) -> None:
    """Does nothing while one is under way."""
    connection.execute(
        f"DELETE FROM test_rings WHERE staff = %(staff)s AND {_STATE} NOT IN ('asked', 'dialling', 'ringing')",
        _LIMITS | {"staff": staff},
    )
    connection.execute("INSERT INTO test_rings SELECT id FROM staff WHERE id = %s ON CONFLICT DO NOTHING", [staff])


def take_up_rings(connection: Connection) -> list[tuple[str, str]]:
    """Each person and their dial string, for one agent only."""
    return connection.execute(
        "UPDATE test_rings SET state = 'dialling' FROM staff "
        "WHERE staff.id = test_rings.staff AND state = 'asked' AND asked_at > now() - %s RETURNING staff.id, phone",
        [_TAKEN_UP_WITHIN],
    ).fetchall()


def note_ring(connection: Connection, staff: str, state: Ring) -> None:
    connection.execute("UPDATE test_rings SET state = %s WHERE staff = %s AND state <> 'asked'", [state, staff])


def last_rings(connection: Connection) -> dict[str, LastRing]:
    rows = connection.execute(f"SELECT staff, asked_at, {_STATE} FROM test_rings", _LIMITS)
    return {staff: LastRing(at, Ring(state)) for staff, at, state in rows}
