"""A sandbox whose processes can be killed and started again."""

import asyncio
import contextlib
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from dutyline.agent.settings import READY, Settings
from dutyline.processes import LOOPBACK, Server, free_port, serving
from dutyline.sandbox.agenda import running_bridge
from dutyline.sandbox.asterisk import installation
from dutyline.sandbox.site import AGENT_START_SECONDS, Site, write_private
from dutyline.store.database import connect
from dutyline.store.embedded import embedded_postgres

from .wires import Relay

MOST_CALLS = 50  # so that a slow machine's agent takes them all, and every stage is reached

T = TypeVar("T")


async def until(condition: Callable[[], object], seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    return bool(condition())


def children(pid: int) -> list[int]:
    return [int(child) for task in Path(f"/proc/{pid}/task").glob("*/children") for child in task.read_text().split()]


class Rig:
    def __init__(self, site: Site, witness_port: int) -> None:
        assert site.config.agenda
        self.site, self.agenda = site, site.config.agenda
        self.agents: dict[str, Server] = {}
        self.bridge = site.bridge
        self._calendars = urlsplit(next(iter(self.agenda.clinicians.values())).calendar or "")
        self.ari_link, self.agenda_link = Relay(site.pbx.ari_port), Relay(self._calendars.port or 0)
        self._witness_port = witness_port
        self._running = contextlib.ExitStack()
        self._parent = ThreadPoolExecutor(1)  # a server ends with the thread that started it

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.ari_link.listening(), self.agenda_link.listening():
            with self._parent, self._running:
                await self.query("INSERT INTO jobs VALUES ('audit', now())")  # this week's would slow the first round
                self.bridge.process.kill()
                await self.start_bridge()
                if not await self.start_agent():
                    raise SystemExit(self.agents["dutyline"].output())
                yield

    async def start_agent(self, app: str = "dutyline") -> bool:
        """False if it stopped before it was ready."""
        site, url = self.site, f"http://{LOOPBACK}:{self.ari_link.port}"
        settings = Settings(
            ari=site.pbx.ari.model_copy(update={"url": url, "app": app}),
            agi=(LOOPBACK, site.pbx.agi_port if app == "dutyline" else free_port()),
            config=site.state / "dutyline.toml",
            lines=tuple(site.world.lines),
            most_calls=MOST_CALLS,
            rings_when_closed=True,
        )
        file = write_private(site.state / f"{app}.json", settings.model_dump_json())
        command: list[str | Path] = [sys.executable, "-P", Path(__file__).with_name("witness.py"), file]
        starting = serving(app, [*command, str(self._witness_port)], file.with_suffix(".log"), stop=signal.SIGTERM)
        agent = self.agents[app] = await self._enter(starting)
        await until(lambda: READY in agent.output() or agent.process.poll() is not None, AGENT_START_SECONDS)
        return agent.process.poll() is None

    async def stop_agent(self, how: signal.Signals, app: str = "dutyline") -> None:
        process = self.agents[app].process
        process.send_signal(how)
        await until(lambda: process.poll() is not None, 30)

    async def start_bridge(self) -> None:
        written = (self.site.state / "dutyline.toml").read_text()
        relayed = written.replace(f"{self._calendars.netloc}/", f"{LOOPBACK}:{self.agenda_link.port}/")
        self.bridge = await self._enter(running_bridge(write_private(self.site.state / "bridge.toml", relayed)))

    def asterisk(self) -> int:
        return int((self.site.pbx.home / "var/asterisk.pid").read_text())

    async def start_asterisk(self) -> None:
        home = self.site.pbx.home
        command: list[str | Path] = [installation().program, "-C", home / "etc/asterisk.conf", "-f", "-n", "-q"]
        await self._enter(serving("Asterisk", command, home / "log/console.log", stop=signal.SIGTERM))
        while "fully booted" not in await self.command("core waitfullybooted"):  # noqa: ASYNC110
            await asyncio.sleep(0.2)

    async def command(self, line: str) -> str:
        return await asyncio.to_thread(self.site.pbx.command, line)

    def database(self) -> list[int]:
        """The server's processes, the first one first. Empty if it has stopped."""
        with contextlib.suppress(FileNotFoundError):
            first = int((self.site.state / "postgres/data/postmaster.pid").read_text().split()[0])
            return [first, *children(first)]
        return []

    def signal_database(self, how: signal.Signals) -> None:
        for pid in self.database():
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, how)

    async def stop_database(self) -> None:
        """As in a crash, so that it has to recover."""
        for pid in self.database()[:1]:
            os.kill(pid, signal.SIGQUIT)
        await until(lambda: not self.database(), 10)

    async def start_database(self) -> None:
        await self._enter(embedded_postgres(self.site.state / "postgres", urlsplit(self.site.database).port))

    async def query(self, text: str, *values: object) -> list[tuple[Any, ...]]:
        def ask() -> list[tuple[Any, ...]]:
            with connect(self.site.database) as connection:
                cursor = connection.execute(text, values)
                return cursor.fetchall() if cursor.description else []

        return await asyncio.to_thread(ask)

    async def _enter(self, server: contextlib.AbstractContextManager[T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._parent, self._running.enter_context, server)
