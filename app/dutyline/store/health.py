"""How the agent and its back ends are doing."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dutyline.store.database import Connection

BEAT_SECONDS = 3.0
DEAD_AFTER = dt.timedelta(seconds=15)


@dataclass(frozen=True)
class Check:
    checked_at: dt.datetime
    well_at: dt.datetime | None


def write_checks(connection: Connection, checks: Mapping[str, Check]) -> None:
    connection.cursor().executemany(
        "INSERT INTO health VALUES (%s, %s, %s) ON CONFLICT (part) DO UPDATE SET (checked_at, well_at) = "
        "(excluded.checked_at, greatest(excluded.well_at, health.well_at)) "
        "WHERE health.checked_at < excluded.checked_at",
        [(part, each.checked_at, each.well_at) for part, each in checks.items()],
    )


def read_checks(connection: Connection) -> dict[str, Check]:
    return {part: Check(*times) for part, *times in connection.execute("SELECT part, checked_at, well_at FROM health")}


def agenda_read_at(connection: Connection) -> dt.datetime | None:
    [(oldest,)] = connection.execute("SELECT min(read_at) FROM agenda_clinicians")
    read_at: dt.datetime | None = oldest
    return read_at


def count_unsent_texts(connection: Connection, lines: Sequence[str]) -> int:
    """Those that failed or are overdue. A reminder that is not due yet is neither."""
    [(count,)] = connection.execute(
        "SELECT count(*) FROM texts JOIN calls ON calls.id = call_id WHERE sent_at IS NULL AND line = ANY(%s) "
        "AND (failure IS NOT NULL OR due_at < now() - interval '30 seconds')",
        [list(lines)],
    )
    return int(count)
