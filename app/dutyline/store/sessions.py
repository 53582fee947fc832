"""Signing in and out. The database holds only a hash of each browser's token."""

import datetime as dt
import hashlib
import secrets

from dutyline.errors import DutylineError
from dutyline.store.access import note_access
from dutyline.store.accounts import Account, is_password
from dutyline.store.database import Connection

IDLE = dt.timedelta(hours=8)  # with no page open
LONGEST = dt.timedelta(days=14)
ATTEMPTS_COUNT_FOR = dt.timedelta(minutes=15)
MOST_ATTEMPTS = 5  # for one name from one address, so that a colleague's slips lock nobody else out
MOST_ATTEMPTS_IN_ALL = 30  # for one name, or from one address

_ATTEMPTS = """
SELECT count(*) FILTER (WHERE name_hash = %(name)s AND address_hash = %(address)s),
       greatest(count(*) FILTER (WHERE name_hash = %(name)s), count(*) FILTER (WHERE address_hash = %(address)s))
FROM sign_in_attempts
"""
_ACCOUNT = """
WITH current AS (
    SELECT * FROM sessions
    WHERE token_hash = %(token)s AND seen_at > now() - %(idle)s AND began_at > now() - %(longest)s
), seen AS (
    UPDATE sessions SET seen_at = now()
    WHERE token_hash IN (SELECT token_hash FROM current WHERE seen_at < now() - interval '1 minute')
)
SELECT staff, is_admin, roles FROM current JOIN accounts USING (staff)
"""


class TooManyAttempts(DutylineError):
    pass


def sign_in(connection: Connection, staff: str, password: str, address: str) -> str | None:
    """The new session's token, or None if the name or the password is wrong."""
    attempt = {"name": _hash(staff), "address": _hash(address)}
    with connection.transaction():
        connection.execute("LOCK sign_in_attempts")  # so that attempts made at once are all counted
        connection.execute("DELETE FROM sign_in_attempts WHERE at < now() - %s", [ATTEMPTS_COUNT_FOR])
        [(own, in_all)] = connection.execute(_ATTEMPTS, attempt)
        if own >= MOST_ATTEMPTS or in_all >= MOST_ATTEMPTS_IN_ALL:
            raise TooManyAttempts("Too many attempts. Try again in a quarter of an hour.")
        connection.execute("INSERT INTO sign_in_attempts VALUES (%(name)s, %(address)s)", attempt)
    if not is_password(connection, staff, password):
        if connection.execute("SELECT FROM accounts WHERE staff = %s", [staff]).rowcount:
            note_access(connection, staff, "Gave a wrong password")
        return None
    connection.execute(
        "DELETE FROM sign_in_attempts WHERE name_hash = %(name)s AND address_hash = %(address)s", attempt
    )
    note_access(connection, staff, "Signed in")
    return open_session(connection, staff)


def open_session(connection: Connection, staff: str) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute("DELETE FROM sessions WHERE seen_at < now() - %s", [IDLE])
    connection.execute("INSERT INTO sessions VALUES (%s, %s)", [_hash(token), staff])
    return token


def account_of(connection: Connection, token: str) -> Account | None:
    row = connection.execute(_ACCOUNT, {"token": _hash(token), "idle": IDLE, "longest": LONGEST}).fetchone()
    return Account(*row) if row else None


def sign_out(connection: Connection, token: str) -> None:
    connection.execute("DELETE FROM sessions WHERE token_hash = %s", [_hash(token)])


def sign_out_everywhere(connection: Connection, staff: str) -> None:
    connection.execute("DELETE FROM sessions WHERE staff = %s", [staff])


def count_sessions(connection: Connection) -> dict[str, int]:
    query = "SELECT staff, count(*) FROM sessions WHERE seen_at > now() - %s AND began_at > now() - %s GROUP BY 1"
    return dict(connection.execute(query, [IDLE, LONGEST]).fetchall())


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
