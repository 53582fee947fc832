"""Connecting to PostgreSQL, and bringing its tables up to date."""

from pathlib import Path

import psycopg
from psycopg.rows import TupleRow

from dutyline.errors import DutylineError

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x44555459

Connection = psycopg.Connection[TupleRow]


def connect(url: str) -> Connection:
    """In autocommit. A server that has vanished from the network is given up on within seconds."""
    return psycopg.connect(
        url, autocommit=True, connect_timeout=3, tcp_user_timeout=5000, keepalives_idle=5, keepalives_interval=1
    )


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
