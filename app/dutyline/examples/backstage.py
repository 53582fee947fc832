"""The demo world's back ends, made fresh for each example call. The database and the clients are the real ones."""

import contextlib
import datetime as dt
import tempfile
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from psycopg_pool import ConnectionPool

from dutyline.backends.adn.edition import starter
from dutyline.backends.agenda.mirror import write_mirror
from dutyline.backends.context import Backends
from dutyline.backends.fleet.fleet import Fleet, keep
from dutyline.backends.fleet.manifest import Manifest
from dutyline.backends.locks.locks import Locks, LockSettings, ReadPlan
from dutyline.privacy.gate import Entry
from dutyline.sandbox.barges import fleet_settings
from dutyline.sandbox.stand_ins.cargo import CargoStandIn
from dutyline.sandbox.stand_ins.fleet import FleetStandIn
from dutyline.sandbox.stand_ins.locks import LocksStandIn
from dutyline.sandbox.world import World
from dutyline.store import journal
from dutyline.store.database import Connection, opened, pool
from dutyline.store.embedded import embedded_postgres
from dutyline.store.intents import intents
from dutyline.store.patients import replace_patients
from dutyline.store.rota import put_on_duty
from dutyline.store.vessels import replace_vessels

_DAYS_AHEAD = 180
_TABLES = (
    "calls",
    "agenda_intent",
    "call_backs",
    "wrong_birth_dates",
    "board",
    "incidents",
    "open_alarms",
    "texts",
    "manifests",
    "adn_editions",
    "consignments",
)


class Backstage:
    def __init__(self, world: World, connections: ConnectionPool[Connection], running: contextlib.ExitStack) -> None:
        self.world, self.backends, self._running = world, Backends(connections), running

    def reset(self, now: dt.datetime, line: str = "clinic", down: Collection[str] = ()) -> None:
        with self.backends.pool.connection() as connection:
            for table in _TABLES:
                connection.execute(f"DELETE FROM {table}")
            if set_up := {"clinic": self._clinic, "barge": self._barge, "port": self._port}.get(line):
                set_up(connection, now, down)

    def left_behind(self, last: Entry) -> dict[str, Any]:
        """What the call has written, once its last step is in the journal."""
        with self.backends.pool.connection() as connection:
            journal.save(connection, [last])
            released, board = (
                intents(connection, "state = 'released'"),
                connection.execute("SELECT FROM board").rowcount,
            )
        starts = [(each.kind, each.slot_start.astimezone(self.world.clinic.slots.timezone)) for each in released]
        return {
            "agenda": [{"kind": kind, "start": f"{start:%Y-%m-%d %H:%M}"} for kind, start in starts],
            "board": board,
        }

    def _clinic(self, connection: Connection, now: dt.datetime, down: Collection[str]) -> None:
        """An agenda that is down looks no different to a call, which reads only the mirror."""
        clinic, read = self.world.clinic, (now, now + dt.timedelta(_DAYS_AHEAD))
        replace_patients(connection, clinic.records)
        for name in clinic.clinicians:
            entries = [each for each in clinic.entries(now) if each.clinician == name]
            write_mirror(connection, name, clinic.slots, read, entries)

    def _barge(self, connection: Connection, now: dt.datetime, down: Collection[str]) -> None:
        barges, (fetch, lock_settings, read_plan) = self.world.barge, self._barge_clients
        replace_vessels(connection, barges.records)
        for vessel, cargoes in barges.cargoes.items():
            keep(connection, Manifest(vessel, tuple(cargoes), now - dt.timedelta(1)))
        self.fleet.fault = "down" if "fleet" in down else None
        self.fleet.cargoes = {vessel: list(load) for vessel, load in barges.cargoes.items()}
        self.locks.items = barges.calendar(now)
        locks = Locks(read_plan, lock_settings.names)
        if "locks" not in down:
            locks.poll(now, starter())
        if self.backends.fleet:
            self.backends.fleet.cache.close()
        self.backends = replace(self.backends, fleet=Fleet(fetch, self.backends.pool), locks=locks)

    def _port(self, connection: Connection, now: dt.datetime, down: Collection[str]) -> None:
        self.world.port.store(connection)
        self.world.port.feed(self.cargo, now)
        self.cargo.fault = "down" if "cargo" in down else None
        if not self.backends.cargo:
            feed = self.cargo.settings().feed(Path(), self.world.lines["port"].timezone)
            self.backends = replace(self.backends, cargo=feed)

    @cached_property
    def cargo(self) -> CargoStandIn:
        return self._running.enter_context(CargoStandIn())

    @cached_property
    def _barge_clients(self) -> tuple[Callable[[str], Manifest], LockSettings, ReadPlan]:
        self.fleet = self._running.enter_context(FleetStandIn({}))
        self.locks = self._running.enter_context(LocksStandIn([]))
        settings = self.world.barge.lock_settings(self.locks, self.world.lines["barge"].timezone)
        return fleet_settings(self.fleet).client(), settings, settings.client()


@contextlib.contextmanager
def backstage(world: World) -> Iterator[Backstage]:
    with (
        tempfile.TemporaryDirectory(prefix="dutyline-") as folder,
        embedded_postgres(Path(folder), durable=False) as url,
        opened(url) as connection,
        pool(url, 4) as connections,
        contextlib.ExitStack() as running,
    ):
        put_on_duty(connection, world.on_duty)
        yield Backstage(world, connections, running)
