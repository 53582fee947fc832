"""Asterisk, PostgreSQL, the back ends and the agent, started in a folder and stopped again."""

import contextlib
import signal
import socket
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import tomli_w
from filelock import FileLock, Timeout

from dutyline.agent.settings import READY, Settings
from dutyline.agent.site_backends import every
from dutyline.backends.agenda.bridge import READY as BRIDGE_READY
from dutyline.config import Config, DeskSettings, read_config
from dutyline.errors import DutylineError
from dutyline.paths import shipped
from dutyline.processes import LOOPBACK, Server, free_port, serving
from dutyline.sandbox.agenda import demo_agenda, running_bridge
from dutyline.sandbox.asterisk import Pbx
from dutyline.sandbox.barges import fleet_settings
from dutyline.sandbox.kept_port import kept_port
from dutyline.sandbox.stand_ins.base import HttpStandIn
from dutyline.sandbox.stand_ins.cargo import CargoStandIn
from dutyline.sandbox.stand_ins.fleet import FleetStandIn
from dutyline.sandbox.stand_ins.locks import LocksStandIn
from dutyline.sandbox.stand_ins.texts import text_gateway
from dutyline.sandbox.world import World, demo_world
from dutyline.speech.recogniser import RecogniserName
from dutyline.store.database import connect, migrate
from dutyline.store.embedded import embedded_postgres
from dutyline.store.patients import replace_patients
from dutyline.store.rota import put_on_duty
from dutyline.store.vessels import replace_vessels

AGENT_START_SECONDS = 600  # it may have a classifier to train
OUTSIDE_DIALPLAN = Path(__file__).with_name("outside_dialplan") / "outside.conf"


@dataclass(frozen=True)
class Site:
    """Everything but the agent."""

    state: Path
    world: World
    pbx: Pbx
    outside: Pbx | None  # where the stand-in phones are, unless the user has their own
    database: str
    config: Config
    bridge: Server
    stand_ins: dict[str, HttpStandIn[Any]]

    @contextlib.contextmanager
    def agent(self, recogniser: RecogniserName = RecogniserName.PARAKEET) -> Iterator[Server]:
        settings = Settings(
            ari=self.pbx.ari,
            agi=(LOOPBACK, self.pbx.agi_port),
            config=self.state / "dutyline.toml",
            lines=tuple(self.world.lines),
            recogniser=recogniser,
            rings_when_closed=True,  # the demo world's staff are on duty at all hours
        )
        file = write_private(self.state / "agent.json", settings.model_dump_json(indent=2))
        command: list[str | Path] = [sys.executable, "-P", "-m", "dutyline.agent", file]
        with serving("The agent", command, self.state / "agent.log", stop=signal.SIGTERM) as agent:
            agent.wait_until(lambda: READY in agent.output(), AGENT_START_SECONDS)
            self.bridge.wait_until(lambda: BRIDGE_READY in self.bridge.output())
            yield agent


@contextlib.contextmanager
def running_site(state: Path, staff_phones: str | None = None) -> Iterator[Site]:
    state, world = state.absolute(), demo_world()
    with contextlib.ExitStack() as running:
        try:
            state.mkdir(mode=0o700, parents=True, exist_ok=True)
            running.enter_context(FileLock(state / "sandbox.lock", timeout=0))
        except Timeout as error:
            raise DutylineError(f"Another sandbox is running in {state}.") from error
        except OSError as error:
            raise DutylineError(f"Cannot keep the sandbox in {state}: {error.strerror}.") from error
        (state / "sandbox.json").unlink(missing_ok=True)
        pbx = Pbx(state / "asterisk", sip_port=kept_port(state / "sip-port", socket.SOCK_DGRAM))
        outside = Pbx(state / "outside")
        database = running.enter_context(embedded_postgres(state / "postgres"))
        with connect(database) as connection:
            migrate(connection)
            if not connection.execute("SELECT FROM staff").rowcount:
                put_on_duty(connection, world.on_duty)
                world.port.store(connection)
                replace_patients(connection, world.clinic.records)
                replace_vessels(connection, world.barge.records)
                for person, mobile in world.mobiles.items():
                    connection.execute("UPDATE staff SET mobile = %s WHERE id = %s", [mobile, person])
            known = {staff for (staff,) in connection.execute("SELECT id FROM staff")}
            put_on_duty(connection, (each for each in world.added_staff if each.staff not in known))
        zone = world.lines["barge"].timezone
        fleet = running.enter_context(FleetStandIn(world.barge.cargoes))
        locks = running.enter_context(LocksStandIn(world.barge.calendar(datetime.now(zone))))
        cargo = running.enter_context(CargoStandIn())
        running.enter_context(
            every(3600, "Renewing the cargo feed", lambda: world.port.feed(cargo, datetime.now(zone)))
        )
        config = Config(
            database=database,
            agenda=running.enter_context(demo_agenda(state / "radicale", world)),
            fleet=fleet_settings(fleet),
            locks=world.barge.lock_settings(locks, zone),
            cargo=cargo.settings(),
            texts=running.enter_context(text_gateway(state / "texts.jsonl")),
            desk=DeskSettings(port=free_port()),
        )
        if (state / "dutyline.toml").exists():  # the stand-ins have moved, but these are the user's own
            earlier = read_config(state / "dutyline.toml")
            config = config.model_copy(
                update={name: getattr(earlier, name) for name in ("recording", "keep_days", "desk")}
            )
        written = tomli_w.dumps(config.model_dump(mode="json", exclude_none=True, by_alias=True))
        bridge = running.enter_context(running_bridge(write_private(state / "dutyline.toml", written)))
        staff = list(dict.fromkeys(person.staff for person in world.on_duty))
        dialplan = shipped("dialplan") / "dutyline.conf"
        running.enter_context(pbx.running(dialplan, "dutyline-in", staff_phones or outside.sip, staff, world))
        if not staff_phones:
            running.enter_context(outside.running(OUTSIDE_DIALPLAN, "outside", pbx.sip))
        yield Site(
            state,
            world,
            pbx,
            None if staff_phones else outside,
            database,
            config,
            bridge,
            {"fleet": fleet, "locks": locks, "cargo": cargo},
        )


def write_private(path: Path, text: str) -> Path:
    partial = path.with_suffix(".partial")
    partial.touch(mode=0o600)
    partial.write_text(text + "\n")
    return partial.replace(path)
