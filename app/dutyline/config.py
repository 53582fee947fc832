"""dutyline.toml: where a site's own systems are."""

import contextlib
import tomllib
from collections.abc import Iterator
from importlib.metadata import entry_points
from pathlib import Path
from typing import Annotated, Any, Literal

import psycopg
from psycopg.conninfo import conninfo_to_dict
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from dutyline.backends.agenda.settings import AgendaSettings
from dutyline.backends.cargo.settings import CargoSettings
from dutyline.backends.fleet.fleet import FleetSettings
from dutyline.backends.locks.locks import LockSettings
from dutyline.backends.texts import TextGateway
from dutyline.errors import DutylineError
from dutyline.processes import LOOPBACK, is_listening
from dutyline.speech.recogniser import RecogniserName
from dutyline.staff_file import read_staff_file
from dutyline.store.recordings import RecordingSettings
from dutyline.telephony.ari import AriSettings
from dutyline.yaml_file import first_mistake, unknown

Port = Annotated[int, Field(ge=1, le=65_535)]
DATABASE_FOLDER = "postgres"


class AgentSettings(BaseModel):
    """One `[[agents]]` table. The second one's defaults are dutyline-2 and the next ports up, and so on."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    app: str = Field(default="dutyline", pattern="^[a-z][a-z0-9-]{0,39}$")
    agi_host: str = Field(default=LOOPBACK, pattern=r"^[A-Za-z0-9.-]+$")
    agi_port: Port = 4573
    health_host: str = LOOPBACK
    health_port: Port = 8481
    recogniser: RecogniserName = RecogniserName.PARAKEET
    most_calls: int | None = Field(default=None, ge=1, le=1000)
    """In place of what the host is measured to take."""


class DeskSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    host: str = "127.0.0.1"
    port: Port = 8480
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
    """Where the file has none, `read_config` gives the embedded one's."""
    database_port: Port | None = None
    """The embedded database's, and otherwise None."""
    asterisk: AriSettings | None = None
    agents: tuple[AgentSettings, ...] = Field(default=(AgentSettings(),), min_length=1, max_length=16)
    drain_seconds: int = Field(default=300, ge=0, le=3600)
    """How long calls get to finish after SIGTERM."""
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

    @field_validator("database")
    @classmethod
    def _keeps_its_password_apart(cls, database: str) -> str:
        """Otherwise libpq's errors would quote the password, or the part of it that it took for a host."""
        with contextlib.suppress(psycopg.ProgrammingError):
            parts = conninfo_to_dict(database)
            if not any("@" in str(parts.get(name, "")) for name in ("host", "port", "dbname")):
                return database
        raise ValueError("this is no PostgreSQL URL; in a password, write @ as %40, / as %2F, % as %25, a space as %20")

    @field_validator("lines")
    @classmethod
    def _installed(cls, lines: tuple[str, ...]) -> tuple[str, ...]:
        installed = sorted(entry_points(group="dutyline.lines").names)
        for name in (name for name in lines if name not in installed):
            raise ValueError(unknown(name, installed))
        return tuple(dict.fromkeys(lines))

    @field_validator("agents", mode="before")
    @classmethod
    def _numbered(cls, agents: Any) -> Any:
        def defaults(place: int) -> dict[str, object]:
            first = AgentSettings()
            ports = {"agi_port": first.agi_port + place, "health_port": first.health_port + place}
            return ports | {"app": f"{first.app}-{place + 1}" if place else first.app}

        if not isinstance(agents, list):
            raise ValueError("write [[agents]], with two brackets, above each agent's settings")
        return [defaults(place) | each if isinstance(each, dict) else each for place, each in enumerate(agents)]

    @field_validator("agents")
    @classmethod
    def _apart(cls, agents: tuple[AgentSettings, ...]) -> tuple[AgentSettings, ...]:
        taken = [
            thing
            for each in agents
            for thing in (each.app, f"{each.agi_host}:{each.agi_port}", f"{each.health_host}:{each.health_port}")
        ]
        for thing in (thing for thing in taken if taken.count(thing) > 1):
            raise ValueError(f"{thing} is used twice; each agent needs its own app and ports")
        return agents

    @field_validator("asterisk")
    @classmethod
    def _names_no_app(cls, asterisk: AriSettings | None) -> AriSettings | None:
        if asterisk and asterisk.app != AgentSettings().app:
            raise ValueError("app belongs under [[agents]]")
        return asterisk

    @property
    def dialplan_globals(self) -> dict[str, str]:
        """What tells the dialplan about these agents."""
        return {
            "DUTYLINE_AGENTS": "&".join(each.app for each in self.agents),
            "DUTYLINE_AGI": "&".join(f"{each.agi_host}:{each.agi_port}" for each in self.agents),
        }


def read_config(path: Path) -> Config:
    if not path.exists():
        raise DutylineError(f"There is no {path}. Name the file with --config; a sandbox has one in its folder.")
    try:
        written = tomllib.loads(read_staff_file(path))
        if "database" in written and "database_port" in written:
            raise DutylineError(f"{path}: database_port: this is for the embedded database; leave out one of the two")
        return Config.model_validate(written if "database" in written else _with_embedded_database(path, written))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise DutylineError(f"{path}: this is not valid TOML: {error}") from error
    except ValidationError as invalid:
        place, cause = first_mistake(invalid, Config.model_json_schema())
        raise DutylineError(f"{path}: {'.'.join(map(str, place))}: {cause}") from None  # it could quote a password


@contextlib.contextmanager
def with_database(path: Path) -> Iterator[Config]:
    """For a command. If the site's database is the embedded one and is not running, it runs until the block ends."""
    config = read_config(path)
    folder = path.absolute().with_name(DATABASE_FOLDER)
    if not config.database_port or is_listening(config.database_port):
        if config.database_port and not (folder / "data/postmaster.pid").exists():
            raise DutylineError(f"{path}: database_port: another program has {config.database_port}; choose another")
        yield config
        return
    from dutyline.store.embedded import embedded_postgres  # not on Windows, where a typist's bridge reads the settings

    with embedded_postgres(folder, config.database_port):
        yield read_config(path)  # the first start makes the password


def _with_embedded_database(path: Path, written: dict[str, Any]) -> dict[str, Any]:
    port, file = written.get("database_port", 5480), path.with_name(DATABASE_FOLDER) / "password"
    try:
        password = file.read_text() if file.exists() else ""
    except OSError as error:
        raise DutylineError(f"Cannot read {file}: {error.strerror}. Run this as the site's own user.") from error
    return written | {"database": f"postgresql://dutyline:{password}@{LOOPBACK}:{port}/dutyline", "database_port": port}
