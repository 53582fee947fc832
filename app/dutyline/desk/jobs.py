"""Work that needs a model runs in a process of its own, at the lowest priority, so that pages and calls stay quick."""

import datetime as dt
import json
import subprocess
import threading
from dataclasses import dataclass, field
from typing import Any

from dutyline.errors import DutylineError
from dutyline.processes import at_leisure

_COMMAND = at_leisure("dutyline.learning.job")
_STOPPED = "The work stopped unexpectedly. The server's log may say why."


@dataclass
class Job:
    request: dict[str, Any]
    subject: object
    began: dt.datetime = field(default_factory=lambda: dt.datetime.now(dt.UTC))
    done: int = 0
    total: int = 0
    result: dict[str, Any] | None = None
    failure: str | None = None
    is_running: bool = True


class Jobs:
    """One of each kind for each line. The last is remembered until the desk stops."""

    def __init__(self) -> None:
        self._latest: dict[tuple[str, str], Job] = {}
        self._starting = threading.Lock()

    def latest(self, kind: str, line: str) -> Job | None:
        return self._latest.get((kind, line))

    def start(self, database: str, kind: str, line: str, subject: object = None, **request: object) -> None:
        with self._starting:
            if (earlier := self.latest(kind, line)) and earlier.is_running:
                raise DutylineError("This is already running for this line. Try again when it is done.")
            job = self._latest[kind, line] = Job({"kind": kind, "line": line, **request}, subject)
        threading.Thread(target=_run, args=(job, database), name=kind, daemon=True).start()


def _run(job: Job, database: str) -> None:
    try:
        with subprocess.Popen(_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdin and process.stdout
            with process.stdin:  # not as an argument, where every user could read the password
                json.dump(job.request | {"database": database}, process.stdin)
            for news in process.stdout:
                vars(job).update(json.loads(news))
    finally:
        job.failure = job.failure or (None if job.result else _STOPPED)
        job.is_running = False


jobs = Jobs()
