"""Runs the processes of a site, and starts again whichever stops or freezes."""

import contextlib
import logging
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import httpx
from filelock import FileLock, Timeout

from dutyline.config import AgentSettings, Config, with_database
from dutyline.errors import DutylineError
from dutyline.processes import STOP_SECONDS, is_listening

LOOK_SECONDS = 0.2
PROBE_SECONDS = 2.0
PROBES_WHILE_FROZEN = 10
LONGEST_WAIT_SECONDS = 30.0

log = logging.getLogger(__name__)


class Child:
    def __init__(self, name: str, *arguments: str | Path) -> None:
        self.name = name
        self._command = ["setpriv", "--pdeathsig=TERM", "--", sys.executable, "-P", "-m", "dutyline", *arguments]
        self._wait = 0.0
        self._due: float | None = None
        self._start()

    def _start(self) -> None:
        # A group of its own, so that Ctrl-C reaches only this process, which stops its children in order. Not a
        # session: Linux may share the processor out by session first, and then `nice` would count for nothing.
        self.process = subprocess.Popen(self._command, stdin=subprocess.DEVNULL, process_group=0)
        self._began, self._due = time.monotonic(), None

    def keep_running(self) -> None:
        """One that keeps stopping is given longer and longer."""
        now = time.monotonic()
        if self.process.poll() is None:
            return
        if self._due is None:
            has_lasted = now - self._began > 2 * LONGEST_WAIT_SECONDS
            self._wait = 0 if has_lasted else min(2 * self._wait + 1, LONGEST_WAIT_SECONDS)
            self._due = now + self._wait
            log.error("%s stopped with status %d, and starts again in %g s", self.name, self.process.poll(), self._wait)
        if now >= self._due:
            self._start()


class AgentChild(Child):
    def __init__(self, number: int, settings: AgentSettings, config: Path, http: httpx.Client) -> None:
        self._health, self._http = f"http://{settings.health_host}:{settings.health_port}/healthz", http
        self._has_ever_run = False
        super().__init__(f"Agent {number}", "serve", "--agent", str(number), "--config", config)

    def _start(self) -> None:
        super()._start()
        self._probed_at, self._is_running, self._failed_probes = time.monotonic(), False, 0

    def keep_running(self) -> None:
        now = time.monotonic()
        if self.process.poll() is None and now - self._probed_at > PROBE_SECONDS:
            self._probed_at, self._failed_probes = now, self._failed_probes + 1
            with contextlib.suppress(httpx.HTTPError):
                self._is_running = self._http.get(self._health).raise_for_status().text == "running\n"
                self._has_ever_run, self._failed_probes = self._has_ever_run or self._is_running, 0
            if self._is_running and self._failed_probes >= PROBES_WHILE_FROZEN:
                log.error("%s is frozen, so it is killed", self.name)
                self.process.kill()
        if self.process.poll() == 1 and not self._has_ever_run:
            raise DutylineError(f"{self.name} could not start. Its reason is above.")
        super().keep_running()


def supervise(path: Path) -> None:
    """Until SIGTERM or Ctrl-C. The agents then finish their calls, unless Ctrl-C follows."""
    stops: list[int] = []
    for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(stop, lambda number, _: stops.append(number))
    with contextlib.ExitStack() as running:
        try:
            running.enter_context(FileLock(path.with_name("serve.lock"), timeout=0))
        except Timeout:
            raise DutylineError(f"Another `dutyline serve` is running {path}.") from None
        except OSError as error:
            raise DutylineError(f"Cannot write in {path.absolute().parent}: {error.strerror}.") from error
        database = running.enter_context(contextlib.ExitStack())
        config = database.enter_context(with_database(path))
        http = running.enter_context(httpx.Client(timeout=PROBE_SECONDS, trust_env=False))
        others: list[Child] = []
        running.callback(_stop, others, 0, [])
        others.append(Child("The desk", "desk", "--config", path))
        if config.agenda and config.agenda.caldav:  # the typist's runs on the desktop that shows the agenda
            others.append(Child("The agenda bridge", "agenda-bridge", "--config", path))
        agents = [AgentChild(number, each, path, http) for number, each in enumerate(config.agents, 1)]
        running.callback(_stop, agents, config.drain_seconds, stops)
        looked_at = time.monotonic()
        while not stops:
            for child in (*agents, *others):
                child.keep_running()
            if time.monotonic() - looked_at > PROBE_SECONDS:
                _keep_database_running(path, config, database)
                looked_at = time.monotonic()
            time.sleep(LOOK_SECONDS)


def _keep_database_running(path: Path, config: Config, database: contextlib.ExitStack) -> None:
    if config.database_port and not is_listening(config.database_port):
        log.error("The embedded database has stopped, and starts again")
        database.close()
        try:
            database.enter_context(with_database(path))
        except (DutylineError, OSError) as error:
            log.error("%s", error)


def _stop(children: Sequence[Child], seconds: float, stops: list[int]) -> None:
    """`stops` are the signals that have come, and grows meanwhile."""
    deadline = time.monotonic() + seconds + 2 * STOP_SECONDS
    for child in children:
        child.process.terminate()
    while (left := [each.process for each in children if each.process.poll() is None]) and time.monotonic() < deadline:
        time.sleep(LOOK_SECONDS)
        if signal.SIGINT in stops[1:]:
            del stops[1:]
            for process in left:
                process.send_signal(signal.SIGINT)
    for process in left:
        process.kill()
        process.wait()
