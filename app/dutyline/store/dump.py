"""The whole database as SQL and back, by the pg_dump and psql that come with the embedded server."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from typing import IO

import psycopg
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from dutyline.errors import DutylineError
from dutyline.store.database import Connection, connect
from dutyline.store.embedded import PROGRAMS

_BOOKKEEPING = {"migrations", "health", "jobs", "counted_lines"}  # filled by merely starting
_ONLY_FROM_17 = b"SET transaction_timeout = 0;\n"
# The agenda has moved on since the dump, so a change that was on its way may have been made, and even undone.
# A site that has only just been written has no tables yet.
_AFTERWARDS = b"""DO $$ BEGIN IF to_regclass('public.agenda_intent') IS NOT NULL THEN
    UPDATE public.agenda_intent SET state = 'review' WHERE state IN ('held', 'released', 'applying');
END IF; END $$;
"""


def dump(url: str, to: IO[bytes]) -> None:
    """As it was at one moment, while calls go on. Without the desk's sessions, so that none that was ended returns."""
    options = ("--no-owner", "--no-privileges", "--no-tablespaces", "--exclude-table-data=sessions")
    with _running("pg_dump", url, *options, stdout=subprocess.PIPE) as process:
        assert process.stdout
        shutil.copyfileobj(process.stdout, to)


def load(url: str, dumped: IO[bytes]) -> None:
    """In place of all that is there. Unless `dumped` is read to its end, nothing changes."""
    options = ("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse")
    with _running("psql", url, *options, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        with contextlib.suppress(BrokenPipeError), process.stdin as psql:  # its status then says why
            psql.write(b"BEGIN; SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n")
            psql.writelines(line for line in dumped if line != _ONLY_FROM_17)
            psql.write(_AFTERWARDS + b"COMMIT;\n")


def last_migration(url: str) -> int:
    with _as_it_is(url) as connection:
        if connection.execute("SELECT WHERE to_regclass('migrations') IS NULL").rowcount:
            return 0
        [(number,)] = connection.execute("SELECT coalesce(max(number), 0) FROM migrations")
        return int(number)


def tables_in_the_way(url: str) -> list[str]:
    """Those with data that `load` would lose, also if they are not Dutyline's. Raises if it must not run at all."""
    others = """SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"""
    has_a_row = sql.SQL("SELECT FROM {} LIMIT 1")
    with _as_it_is(url) as connection:
        time.sleep(0.2)  # a connection that has just been closed is listed for a moment longer
        if connection.execute(others).rowcount:
            raise DutylineError("The database is in use. Stop `dutyline serve` on every host first.")
        if connection.execute("SELECT WHERE current_schema <> 'public'").rowcount:
            raise DutylineError("A backup is restored into a database of Dutyline's own, in the schema public.")
        tables = connection.execute("SELECT relname FROM pg_stat_user_tables WHERE schemaname = 'public' ORDER BY 1")
        return [
            table
            for (table,) in tables.fetchall()
            if table not in _BOOKKEEPING and connection.execute(has_a_row.format(sql.Identifier(table))).rowcount
        ]


@contextlib.contextmanager
def _as_it_is(url: str) -> Iterator[Connection]:
    """With no migration, so that a backup from before an upgrade can be made, and gone back to."""
    try:
        with connect(url) as connection:
            yield connection
    except psycopg.Error as error:
        raise DutylineError(f"Cannot read the database: {error}") from error


@contextlib.contextmanager
def _running(program: str, url: str, *options: str, stdout: int) -> Iterator[subprocess.Popen[bytes]]:
    server = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    secret = {"PGPASSWORD": server.pop("password")} if "password" in server else {}  # arguments are public
    command = [str(PROGRAMS / program), *options, "--no-password", f"--dbname={make_conninfo(**server)}"]
    with tempfile.TemporaryFile() as complaints:
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=stdout, stderr=complaints, env=os.environ | secret
        ) as process:
            yield process
        if process.returncode:
            complaints.seek(0)
            raise DutylineError(f"{program} failed: {complaints.read().decode(errors='replace').strip()}")
