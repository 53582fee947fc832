"""Servers that run as children of this process, and never outlive it."""

import contextlib
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dutyline.errors import DutylineError

LOOPBACK = "127.0.0.1"
STOP_SECONDS = 5.0


def free_port(kind: socket.SocketKind = socket.SOCK_STREAM) -> int:
    with socket.socket(socket.AF_INET, kind) as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def at_leisure(module: str, *arguments: str) -> list[str]:
    """The command that runs a module on the processor time that calls leave. It ends with the thread that starts it."""
    return ["setpriv", "--pdeathsig=TERM", "nice", "-n", "19", sys.executable, "-P", "-m", module, *arguments]


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(2)
        return probe.connect_ex((LOOPBACK, port)) == 0


@dataclass(frozen=True)
class Server:
    name: str
    process: subprocess.Popen[bytes]
    log: Path
    log_start: int

    def wait_until(self, ready: Callable[[], bool], seconds: float = 30) -> None:
        deadline = time.monotonic() + seconds
        while not ready():
            if self.process.poll() is not None:
                raise DutylineError(f"{self.name} stopped while starting. From {self.log}:\n{self._last_lines()}")
            if time.monotonic() > deadline:
                raise DutylineError(
                    f"{self.name} was not ready in {seconds:g} s. From {self.log}:\n{self._last_lines()}"
                )
            time.sleep(0.03)

    def output(self) -> str:
        """What this run of the server has printed."""
        return self.log.read_bytes()[self.log_start :].decode(errors="replace")

    def _last_lines(self) -> str:
        return "\n".join(self.output().splitlines()[-8:])


@contextlib.contextmanager
def serving(
    name: str, command: Sequence[str | Path], log: Path, *, stop: signal.Signals, privileges: Sequence[str] = ()
) -> Iterator[Server]:
    """Runs `command` until the block ends. It also gets the signal `stop` if the thread that started it is killed.

    `privileges` are options for setpriv.
    """
    wrapper = ["prlimit", "--core=0", "setpriv", *privileges, f"--pdeathsig={stop.name}", "--"]
    with log.open("ab") as output:
        log_start = output.tell()
        # In a session of its own, so that Ctrl-C reaches only this process, which stops its servers in order.
        process = subprocess.Popen(
            [*wrapper, *command], stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
        )
    try:
        yield Server(name, process, log, log_start)
    finally:
        process.send_signal(stop)
        try:
            process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
