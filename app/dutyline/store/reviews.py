"""The calls of a day that staff should look at, and what they thought of each."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from dutyline.errors import DutylineError
from dutyline.privacy.gate import Record
from dutyline.store.database import Connection

_FIRES = 0.5
_FIRST_CALLS = """
SELECT id, connected_at, language, route, outcome, alarm_at IS NOT NULL, is_right, reviewed_by FROM (
    SELECT * FROM calls WHERE line = %s AND connected_at >= %s AND connected_at < %s ORDER BY connected_at LIMIT %s
) first LEFT JOIN reviews ON call_id = id WHERE outcome IS NOT NULL
"""
_HEARD = """
SELECT call, event FROM journal WHERE call = ANY(%s) AND event->>'type' = 'Heard'
AND (event->>'span' <> 'window' OR (event #> '{understood,score}')::float >= 0.05
    OR event #>> '{understood,alarm}' > '')
ORDER BY call, step
"""


@dataclass(frozen=True)
class ForReview:
    id: UUID
    connected_at: dt.datetime
    language: str
    route: str | None
    outcome: str
    is_alarm: bool
    is_right: bool | None
    reviewed_by: str | None
    opening: str
    understood: str | None
    sureness: float


def calls_to_review(connection: Connection, line: str, day: dt.date, zone: dt.tzinfo, most: int) -> list[ForReview]:
    """Of the day's first calls, those that have ended, least sure first."""
    start = dt.datetime.combine(day, dt.time(), zone)
    rows = connection.execute(_FIRST_CALLS, [line, start, start + dt.timedelta(1), most]).fetchall()
    heard = defaultdict(list)
    for call, event in connection.execute(_HEARD, [[row[0] for row in rows]]):
        heard[call].append(event)
    calls = (ForReview(*row, *_judged(heard[row[0]])) for row in rows)  # type: ignore[call-arg]
    return sorted(calls, key=lambda each: (each.sureness, each.connected_at))


def mark(connection: Connection, call: UUID, is_right: bool, by: str) -> None:
    connection.execute(
        "INSERT INTO reviews VALUES (%s, %s, %s) ON CONFLICT (call_id) DO UPDATE "
        "SET (is_right, reviewed_by, reviewed_at) = (excluded.is_right, excluded.reviewed_by, now())",
        [call, is_right, by],
    )


def find_call(connection: Connection, start: str) -> tuple[UUID, str]:
    """The one call whose id starts so, and its line."""
    digits = start.strip().replace("-", "")
    if not re.fullmatch(r"[0-9a-fA-F]{1,32}", digits):
        raise DutylineError(f"{start!r} is not a call's id, or the start of one.")
    found = connection.execute(
        "SELECT id, line FROM calls WHERE id BETWEEN %s AND %s LIMIT 2", [UUID(digits.ljust(32, each)) for each in "0f"]
    ).fetchall()
    if len(found) != 1:
        raise DutylineError(f"{'More than one call' if found else 'No call'} has an id that starts with {start}.")
    return found[0][0], found[0][1]


def _judged(heard: Sequence[Record]) -> tuple[str, str | None, float]:
    """The opening words, what they were taken for, and the lesser of how sure the request and the alarm were."""
    said = [each for each in heard if each["span"] != "window" and each["text"] and not each["details"]["small_talk"]]
    alarms = [each for each in heard if each["understood"]["alarm"]]
    margin = abs(max((each["understood"]["score"] for each in heard), default=0) - _FIRES) / _FIRES
    if alarms:
        whole = next((each for each in alarms if each["span"] == "turn"), alarms[-1])
        is_ruled = any(each["understood"]["rule"] for each in alarms)
        return whole["text"], whole["understood"]["alarm"], 1.0 if is_ruled else margin
    if not said:
        return "", None, margin
    understood, text = said[0]["understood"], said[0]["text"] if said[0]["span"] == "turn" else ""
    return text, understood["intent"], min(margin, understood["confidence"] if understood["intent"] else 0.0)
