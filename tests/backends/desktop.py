"""The stand-in desktop agenda on an X server of its own."""

import contextlib
import os
import re
import signal
import sqlite3
import sys
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest import mock
from zoneinfo import ZoneInfo

from dutyline.processes import serving
from dutyline.sandbox.desktop_agenda import READY, RECIPE

BRUSSELS = ZoneInfo("Europe/Brussels")


class Desktop:
    recipe = RECIPE

    def __init__(self, folder: Path) -> None:
        self.file = folder / "desktop-agenda.sqlite"
        self._running = contextlib.ExitStack()

    def start(self) -> None:
        command = [sys.executable, "-m", "dutyline.sandbox.desktop_agenda", str(self.file)]
        log = self.file.with_suffix(".log")
        agenda = self._running.enter_context(serving("The desktop agenda", command, log, stop=signal.SIGKILL))
        agenda.wait_until(lambda: READY in agenda.output())

    def stop(self) -> None:
        self._running.close()

    def by_hand(self, statement: str, *values: object) -> list[Any]:
        """Runs SQL on the agenda's own tables, as a change or a look from another desk."""
        with contextlib.closing(sqlite3.connect(self.file, isolation_level=None)) as database:
            return database.execute(statement, values).fetchall()

    def book_by_hand(self, clinician: str, start: datetime, end: datetime, patient: str = "", note: str = "") -> str:
        """Returns the entry's id."""
        times = (f"{moment.astimezone(BRUSSELS):%Y-%m-%d %H:%M}" for moment in (start, end))
        insert = "INSERT INTO entries (clinician, starts, ends, patient, note) VALUES (?, ?, ?, ?, ?) RETURNING number"
        return str(self.by_hand(insert, clinician, *times, patient, note)[0][0])


@contextlib.contextmanager
def running_desktop(folder: Path) -> Iterator[Desktop]:
    """Sets DISPLAY while it lasts, for this process and those that it starts."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x768x24"]
    with serving("Xvfb", command, folder / "xvfb.log", stop=signal.SIGTERM) as xvfb:

        def numbers() -> list[str]:
            return re.findall(r"^(\d+)\n", xvfb.output(), re.MULTILINE)

        xvfb.wait_until(lambda: bool(numbers()))
        with mock.patch.dict(os.environ, DISPLAY=f":{numbers()[0]}"):
            desktop = Desktop(folder)
            try:
                desktop.start()
                yield desktop
            finally:
                desktop.stop()
