"""The sandbox's agenda: a real CalDAV server with the demo world's appointments, and the bridge in front of it."""

import contextlib
import datetime as dt
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

from dutyline.backends.agenda.settings import AgendaSettings, CalDavAccount, Clinician
from dutyline.processes import Server, serving
from dutyline.sandbox.radicale import running_radicale
from dutyline.sandbox.world import World


@contextlib.contextmanager
def demo_agenda(folder: Path, world: World) -> Iterator[AgendaSettings]:
    with running_radicale(folder, world.clinic.clinicians) as radicale:
        settings = AgendaSettings(
            **dict(world.clinic.slots),
            clinicians={name: Clinician(calendar=url) for name, url in radicale.calendars.items()},
            caldav=CalDavAccount(user=radicale.user, password=radicale.password),
        )
        if not (folder / "filled").exists():
            (folder / "filled").touch()
            agenda = settings.driver(folder)
            for entry in world.clinic.entries(dt.datetime.now(dt.UTC)):
                agenda.add(entry)
        yield settings


def running_bridge(config: Path) -> contextlib.AbstractContextManager[Server]:
    command: list[str | Path] = [sys.executable, "-P", "-m", "dutyline", "agenda-bridge", "--config", config]
    return serving("The agenda bridge", command, config.with_name("agenda-bridge.log"), stop=signal.SIGTERM)
