"""Connecting to PostgreSQL, and bringing its tables up to date."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psycopg
from psycopg.rows import TupleRow
from psycopg_pool import ConnectionPool

from dutyline.errors import DutylineError

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x44555459

Connection = psycopg.Connection[TupleRow]


# A server that has vanished from the network is given up on within seconds.
_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
}


def connect(url: str) -> Connection:
    return psycopg.connect(url, **_OPTIONS)


def pool(url: str, most: int) -> ConnectionPool[Connection]:
    """For a `with` block. It gives up reconnecting soon, so that the next request tries afresh with no back-off."""
    options = _OPTIONS | {"options": "-c statement_timeout=3s -c idle_in_transaction_session_timeout=3s"}
    check = ConnectionPool.check_connection
    return ConnectionPool(url, kwargs=options, min_size=1, max_size=most, open=False, check=check, reconnect_timeout=2)


@contextlib.contextmanager
def opened(url: str) -> Iterator[Connection]:
    """With its tables up to date, for a command."""
    try:
        with connect(url) as connection:
            migrate(connection)
            yield connection
    except psycopg.OperationalError as error:
        raise DutylineError(f"Cannot reach the database: {error}") from error


def migrate(connection: Connection, folder: Path = MIGRATIONS) -> None:
    """Applies the numbered files that the database has not seen, all or none. Safe to run from several processes."""
    scripts = {int(path.name.partition("_")[0]): path for path in folder.glob("*.sql")}
    with connection.transaction():
        connection.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        connection.execute(
            "CREATE TABLE IF NOT EXISTS migrations (number integer PRIMARY KEY, applied_at timestamptz DEFAULT now())"
        )
        applied = {number for (number,) in connection.execute("SELECT number FROM migrations")}
        if unknown := applied - scripts.keys():
            raise DutylineError(f"The database is from a newer Dutyline (migration {max(unknown)}). Upgrade this one.")
        for number in sorted(scripts.keys() - applied):
            connection.execute(scripts[number].read_bytes())
            connection.execute("INSERT INTO migrations (number) VALUES (%s)", [number])
