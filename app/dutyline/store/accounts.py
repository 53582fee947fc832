"""Who may sign in to the desk, and what they may see."""

import hashlib
import hmac
import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from psycopg.types.json import Jsonb

from dutyline.errors import DutylineError
from dutyline.store.database import Connection

SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 200
SCRYPT_COST = 2**16


@dataclass(frozen=True)
class Account:
    staff: str
    is_admin: bool  # of the rota and the access record. It opens no line's calls
    roles: Mapping[str, Sequence[str]]  # by line

    @property
    def lines(self) -> list[str]:
        return sorted(self.roles)

    def has(self, line: str, role: str | None = None) -> bool:
        return line in self.roles and (role is None or role in self.roles[line])


def add_account(connection: Connection, account: Account, password: str) -> None:
    if not connection.execute("SELECT FROM staff WHERE id = %s", [account.staff]).rowcount:
        raise DutylineError(f"There is nobody with the id {account.staff!r} on the staff.")
    added = connection.execute(
        "INSERT INTO accounts VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING",
        [account.staff, *_salted(password), account.is_admin, Jsonb(account.roles)],
    )
    if not added.rowcount:
        raise DutylineError(f"{account.staff} has an account already. Remove it first to give other roles.")


def remove_account(connection: Connection, staff: str) -> None:
    if not connection.execute("DELETE FROM accounts WHERE staff = %s", [staff]).rowcount:
        raise DutylineError(f"There is no account {staff!r}.")


def set_password(connection: Connection, staff: str, password: str) -> None:
    """Also signs them out everywhere."""
    query = "UPDATE accounts SET salt = %s, password_hash = %s WHERE staff = %s"
    values = [*_salted(password), staff]
    with connection.transaction():
        if not connection.execute(query, values).rowcount:
            raise DutylineError(f"There is no account {staff!r}.")
        connection.execute("DELETE FROM sessions WHERE staff = %s", [staff])


def all_accounts(connection: Connection) -> list[Account]:
    return [Account(*row) for row in connection.execute("SELECT staff, is_admin, roles FROM accounts ORDER BY staff")]


def is_password(connection: Connection, staff: str, password: str) -> bool:
    """It takes as long for a name that has no account."""
    found = connection.execute("SELECT salt, password_hash FROM accounts WHERE staff = %s", [staff]).fetchone()
    salt, expected = found or (b"", b"")
    return hmac.compare_digest(_hash(password, salt), expected)


def new_password() -> str:
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz") for _ in range(5)) for _ in range(4))


def _salted(password: str) -> tuple[bytes, bytes]:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise DutylineError(f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    salt = secrets.token_bytes(16)
    return salt, _hash(password, salt)


def _hash(password: str, salt: bytes) -> bytes:
    typed = unicodedata.normalize("NFKC", password).encode()
    return hashlib.scrypt(typed, salt=salt, n=SCRYPT_COST, r=8, p=2, maxmem=2**27)
