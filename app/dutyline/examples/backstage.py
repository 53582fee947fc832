"""The demo world's back ends, made fresh for each example call. The database and the code on it are the real ones."""

import contextlib
import datetime as dt
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dutyline.backends.agenda.mirror import write_mirror
from dutyline.backends.context import Backends
from dutyline.privacy.gate import Entry
from dutyline.sandbox.world import World
from dutyline.store import journal
from dutyline.store.database import opened, pool
from dutyline.store.embedded import embedded_postgres
from dutyline.store.intents import intents
from dutyline.store.patients import replace_patients
from dutyline.store.rota import put_on_duty

_DAYS_AHEAD = 180
_TABLES = ("calls", "agenda_intent", "call_backs", "wrong_birth_dates")


class Backstage:
    def __init__(self, world: World, backends: Backends) -> None:
        self.world, self.backends = world, backends

    def reset(self, now: dt.datetime) -> None:
        """An agenda that is down looks no different to a call, which reads only the mirror."""
        clinic, read = self.world.clinic, (now, now + dt.timedelta(_DAYS_AHEAD))
        with self.backends.pool.connection() as connection, connection.transaction():
            for table in _TABLES:
                connection.execute(f"DELETE FROM {table}")
            replace_patients(connection, clinic.records)
            for name in clinic.clinicians:
                entries = [each for each in clinic.entries(now) if each.clinician == name]
                write_mirror(connection, name, clinic.slots, read, entries)

    def left_behind(self, last: Entry) -> dict[str, Any]:
        """What the call has written, once its last step is in the journal."""
        with self.backends.pool.connection() as connection:
            journal.save(connection, [last])
            released = intents(connection, "state = 'released'")
        starts = [(each.kind, each.slot_start.astimezone(self.world.clinic.slots.timezone)) for each in released]
        return {"agenda": [{"kind": kind, "start": f"{start:%Y-%m-%d %H:%M}"} for kind, start in starts], "board": 0}


@contextlib.contextmanager
def backstage(world: World) -> Iterator[Backstage]:
    with (
        tempfile.TemporaryDirectory(prefix="dutyline-") as folder,
        embedded_postgres(Path(folder), durable=False) as url,
        opened(url) as connection,
        pool(url, 4) as connections,
    ):
        put_on_duty(connection, world.on_duty)
        yield Backstage(world, Backends(connections))
