"""Recordings, encrypted with a key that the database never holds."""

import zlib
from typing import TYPE_CHECKING, Literal
from uuid import UUID

from cryptography.fernet import Fernet, InvalidToken
from pydantic import BaseModel, ConfigDict, Field

from dutyline.errors import DutylineError
from dutyline.store.database import Connection

if TYPE_CHECKING:  # it brings numpy, which no command needs to read its settings
    from dutyline.privacy.tape import Silenced

Consent = Literal["notice", "enrolment"]


class RecordingSettings(BaseModel):
    """The `[recording]` table of dutyline.toml."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    key: str = Field(pattern=r"^[\w+/-]{43}=$", repr=False)
    lines: dict[str, Consent] = {}


def keep_recording(connection: Connection, key: str, call: UUID, sound: "Silenced") -> None:
    sealed = Fernet(key).encrypt(zlib.compress(sound.alaw))
    connection.execute("INSERT INTO recordings (call_id, sound) VALUES (%s, %s)", [call, sealed])


def read_recording(connection: Connection, key: str, call: UUID) -> bytes:
    for (sealed,) in connection.execute("SELECT sound FROM recordings WHERE call_id = %s", [call]):
        try:
            return zlib.decompress(Fernet(key).decrypt(sealed))
        except InvalidToken:
            raise DutylineError("This recording was made with another key.") from None
    raise DutylineError(f"There is no recording of the call {call}.")


def is_enrolled(connection: Connection, phone: str | None) -> bool:
    return bool(connection.execute("SELECT FROM recording_consents WHERE phone = %s", [phone]).rowcount)


def set_enrolment(connection: Connection, phone: str, *, enrolled: bool) -> None:
    if enrolled:
        connection.execute("INSERT INTO recording_consents (phone) VALUES (%s) ON CONFLICT DO NOTHING", [phone])
    else:
        connection.execute("DELETE FROM recording_consents WHERE phone = %s", [phone])
