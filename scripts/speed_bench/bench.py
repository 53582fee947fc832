"""The sandbox as the benchmark needs it: a known number for every caller, and the journal to tell what was said."""

import contextlib
import datetime as dt
import itertools
import os
import socket
import tempfile
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psycopg

from dutyline.agent.line_folder import fixed_sentences, installed_line, read_line
from dutyline.backends.agenda.driver import Entry
from dutyline.processes import LOOPBACK, Server, free_port
from dutyline.sandbox.site import Site, running_site
from dutyline.sandbox.world import LINES
from speed_bench.material import BORN
from speed_bench.sip import Exchange, Leg, until

_APPOINTMENTS = 40  # each with a patient of its own, more than call about one at the same time
_PREFIXES = {"clinic nl": "+32112", "clinic fr": "+32422", "barge nl": "+316200", "port nl": "+311020"}
_PREFIXES |= {"port de": "+4942120", "port en": "+4420720"}
_CUSTOMERS = {"nl": "C-NL", "de": "C-DE", "en": "C-UK"}
_STEPS = """
SELECT extract(epoch FROM connected_at)::float8 + at, event, commands FROM calls JOIN journal ON call = id
WHERE caller = %s AND connected_at > to_timestamp(%s) ORDER BY step OFFSET %s
"""


@dataclass(frozen=True)
class Step:
    at: float
    event: dict[str, Any]
    commands: list[dict[str, Any]]


class Bench:
    def __init__(self, site: Site, port: int) -> None:
        self.site, self._port = site, port
        lines = [read_line(name, *installed_line(name)) for name in LINES]
        self.fixed = {text for line in lines for language in line.languages for text in fixed_sentences(line, language)}
        self._serials, self._with_appointment = itertools.count(), itertools.cycle(range(_APPOINTMENTS))

    @contextlib.contextmanager
    def agent(self, cores: int | None = None) -> Iterator[Server]:
        """With `cores`, the agent is held to that many from its start."""
        own = os.sched_getaffinity(0)
        os.sched_setaffinity(0, sorted(own)[:cores])
        with self.site.agent() as agent:
            os.sched_setaffinity(0, own)
            yield agent

    @contextlib.asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        async with (
            await psycopg.AsyncConnection.connect(self.site.database, autocommit=True) as self._database,
            Exchange(self._port, self.site.pbx.sip_port).running() as self.exchange,
        ):
            await self._database.execute("SET synchronous_commit = off")
            yield
            await self.settle()

    async def settle(self) -> None:
        """Staff finish what the last calls began, since an alarm that nobody takes rings on."""
        while await until(lambda: self.exchange.legs, 0.5) and await until(lambda: not self.exchange.legs, 10):
            pass

    async def dial(self, line: str, language: str, born: dt.date = BORN, has_appointment: bool = False) -> Leg:
        """From a new number, which the line knows."""
        number, execute = f"{_PREFIXES[f'{line} {language}']}{next(self._serials):05}", self._database.execute
        if line == "clinic":
            patient = f"S-{next(self._with_appointment)}" if has_appointment else f"N-{number[-5:]}"
            await execute(
                "INSERT INTO patients VALUES (%s, %s, %s) ON CONFLICT (ref) DO UPDATE SET born = excluded.born",
                [patient, born, self._clinician(int(patient[2:]))],
            )
            await execute("INSERT INTO patient_phones VALUES (%s, %s)", [number, patient])
        elif line == "barge":
            await execute("INSERT INTO vessel_phones VALUES (%s, 'ZMW')", [number])
        else:
            await execute("INSERT INTO customer_phones VALUES (%s, %s)", [number, _CUSTOMERS[language]])
        return self.exchange.dial(self.site.world.lines[line].number, number)

    async def steps(self, leg: Leg, first: int = 0) -> list[Step]:
        rows = await self._database.execute(_STEPS, [leg.caller, leg.began - 1, first])
        return [Step(*row) for row in await rows.fetchall()]

    def fill_agenda(self) -> None:
        assert self.site.config.agenda
        agenda, zone = self.site.config.agenda.driver(self.site.state), self.site.world.lines["clinic"].timezone
        now = dt.datetime.now(zone).replace(hour=9, minute=0, second=0, microsecond=0)
        for number in range(_APPOINTMENTS):
            start = now + dt.timedelta(days=21 - now.weekday() + number % 5, hours=number // 5)
            end = start + dt.timedelta(hours=1)
            agenda.add(Entry(f"S-{number}-0", self._clinician(number), start, end, f"S-{number}"))

    def _clinician(self, number: int) -> str:
        clinicians = self.site.world.clinic.clinicians
        return clinicians[number % len(clinicians)]


@contextlib.contextmanager
def running_bench() -> Iterator[Bench]:
    port = free_port(socket.SOCK_DGRAM)
    with tempfile.TemporaryDirectory() as state, running_site(Path(state), f"{LOOPBACK}:{port}") as site:
        bench = Bench(site, port)
        bench.fill_agenda()
        yield bench
