"""dutyline.toml: where a site's own systems are."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dutyline.backends.agenda.settings import AgendaSettings
from dutyline.backends.cargo.settings import CargoSettings
from dutyline.backends.fleet.fleet import FleetSettings
from dutyline.backends.locks.locks import LockSettings
from dutyline.backends.texts import TextGateway
from dutyline.errors import DutylineError
from dutyline.staff_file import read_staff_file
from dutyline.store.recordings import RecordingSettings
from dutyline.telephony.ari import AriSettings
from dutyline.yaml_file import first_mistake


class DeskSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    host: str = "127.0.0.1"
    port: int = Field(default=8480, ge=1, le=65_535)
    names: tuple[Annotated[str, Field(pattern=r"^[a-z0-9.-]+$")], ...] = ()
    """What staff type in the address bar, if not `host`. A request for any other name is refused."""
    certificate: Path | None = None
    key: Path | None = None
    board_file: str | None = Field(default=None, pattern=r"\.(csv|xlsx)$")
    """The dispatch board, kept current. A relative path starts at this file's folder."""
    board_language: Literal["en", "nl", "fr"] = "en"

    @property
    def host_names(self) -> list[str]:
        return [*self.names, self.host, "localhost"]

    @property
    def address(self) -> str:
        return f"{'https' if self.certificate else 'http'}://{self.host_names[0]}:{self.port}"


class Config(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    database: str = Field(pattern="^postgres(ql)?://", repr=False)
    asterisk: AriSettings | None = None
    lines: tuple[str, ...] = ()
    agenda: AgendaSettings | None = None
    fleet: FleetSettings | None = None
    locks: LockSettings | None = None
    texts: TextGateway | None = None
    cargo: CargoSettings | None = None
    recording: RecordingSettings | None = None
    desk: DeskSettings = DeskSettings()
    keep_days: dict[str, Annotated[int, Field(ge=1, le=36_500)]] = {}
    """By line, in place of the line's own."""
    review_calls: int = Field(default=100, ge=1, le=1000)
    """How many of each day's first calls on a line are up for review."""


def read_config(path: Path) -> Config:
    if not path.exists():
        raise DutylineError(f"There is no {path}. Name the file with --config; a sandbox has one in its folder.")
    try:
        return Config.model_validate(tomllib.loads(read_staff_file(path)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise DutylineError(f"{path}: this is not valid TOML: {error}") from error
    except ValidationError as invalid:
        place, cause = first_mistake(invalid, Config.model_json_schema())
        raise DutylineError(f"{path}: {'.'.join(map(str, place))}: {cause}") from None  # it could quote a password
