"""Figures about a period's calls, from counts by day that the database keeps up itself."""

import datetime as dt
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID
from zoneinfo import ZoneInfo

from dutyline.store.database import Connection
from dutyline.store.intents import SILENT_SECONDS
from dutyline.store.schedule import midnight


@dataclass(frozen=True)
class Period:
    """Both days are included."""

    first: dt.date
    last: dt.date
    timezone: ZoneInfo

    @property
    def span(self) -> tuple[dt.datetime, dt.datetime]:
        return midnight(self.first, self.timezone), midnight(self.last + dt.timedelta(1), self.timezone)


@dataclass(frozen=True)
class Missed:
    call_id: UUID
    at: dt.datetime
    line: str
    ladder: str | None
    deadline: float | None
    to_person: float | None
    """From when that ladder started. None if nobody took the call."""


def count_lines(connection: Connection, timezones: Mapping[str, ZoneInfo]) -> None:
    """Starts the counts of a line that is new, or counts its calls again if it has moved to another time zone."""
    known: dict[str, str] = dict(connection.execute("SELECT line, timezone FROM counted_lines").fetchall())
    for line, timezone in timezones.items():
        if known.get(line) != timezone.key:
            _recount(connection, line, timezone.key)


def facets(connection: Connection, lines: Sequence[str], period: Period) -> dict[str, Counter[str]]:
    """The number of calls with each value of each facet. Migration 0008 defines them."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for facet, value, calls in connection.execute(
        "SELECT facet, value, sum(calls) FROM daily_counts WHERE day BETWEEN %s AND %s AND line = ANY(%s) "
        "GROUP BY facet, value ORDER BY facet, value",
        [period.first, period.last, list(lines)],
        prepare=False,
    ):
        found[facet][value] = calls
    return found


def percentile(by_seconds: Mapping[str, int], share: float) -> int | None:
    """By nearest rank."""
    rank = math.ceil(round(share * sum(by_seconds.values()), 6))
    for seconds in sorted(by_seconds, key=float):
        rank -= by_seconds[seconds]
        if rank <= 0:
            return int(seconds)
    return None


def odd_calls(connection: Connection, lines: Sequence[str], period: Period) -> tuple[int, int]:
    """How many missed a deadline, and how many never got an outcome because the agent died."""
    calls = "SELECT count(*) FROM calls WHERE line = ANY(%(lines)s) AND connected_at >= %(a)s AND connected_at < %(b)s"
    [(missed, cut_off)] = connection.execute(
        f"SELECT ({calls} AND deadline_missed), ({calls} AND outcome IS NULL AND written_at < now() - %(silent)s)",
        {"lines": list(lines), "a": period.span[0], "b": period.span[1], "silent": dt.timedelta(0, SILENT_SECONDS)},
        prepare=False,
    )
    return missed, cut_off


def missed_deadlines(
    connection: Connection, lines: Sequence[str], period: Period, most: int | None = None, skip: int = 0
) -> list[Missed]:
    """The latest first. Of a call that missed two, the last, which is the more urgent."""
    rows = connection.execute(
        """
        SELECT id, connected_at, line, ladder, seconds, human_at - coalesce((
            SELECT min(at) FROM journal
            WHERE call = id AND commands @> jsonb_build_array(jsonb_build_object('type', 'Escalate', 'ladder', ladder))
        ), alarm_at)
        FROM (
            SELECT * FROM calls WHERE deadline_missed AND line = ANY(%s) AND connected_at >= %s AND connected_at < %s
            ORDER BY connected_at DESC LIMIT %s OFFSET %s
        ) late LEFT JOIN LATERAL (
            SELECT command ->> 'ladder' AS ladder, (command -> 'seconds')::double precision AS seconds
            FROM journal, jsonb_array_elements(commands) AS command
            WHERE call = id AND command ->> 'type' = 'ReportMissedDeadline' ORDER BY step DESC LIMIT 1
        ) reported ON true ORDER BY connected_at DESC
        """,
        [list(lines), *period.span, most, skip],
        prepare=False,
    )
    return [Missed(*row) for row in rows]


def no_shows(connection: Connection, period: Period) -> list[tuple[str, int, int]]:
    """Each kind of call, with its no-shows and its appointments that were marked."""
    return connection.execute(
        "SELECT kind_of_call, count(*) FILTER (WHERE NOT attended), count(*) FROM attendance "
        "WHERE starts_at >= %s AND starts_at < %s GROUP BY 1 ORDER BY 3 DESC, 1",
        period.span,
        prepare=False,
    ).fetchall()


def _recount(connection: Connection, line: str, timezone: str) -> None:
    with connection.transaction():
        # A name that PostgreSQL does not know must fail here, and not later in the journal's trigger.
        connection.execute("SELECT timezone(%s, now())", [timezone])
        connection.execute("LOCK TABLE call_facts IN SHARE ROW EXCLUSIVE MODE")
        connection.execute(
            "INSERT INTO counted_lines VALUES (%s, %s) ON CONFLICT (line) DO UPDATE SET timezone = excluded.timezone",
            [line, timezone],
        )
        connection.execute("DELETE FROM daily_counts WHERE line = %s", [line])
        connection.execute(
            "INSERT INTO daily_counts SELECT local::date, line, facet, value, count(*) FROM call_facts, "
            "timezone(%s, connected_at) AS local, facets_of(call_facts, local) WHERE line = %s "
            "GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4",
            [timezone, line],
        )
