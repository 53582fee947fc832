"""The dispatch board as a spreadsheet: to download, and as a file that is kept current."""

import datetime as dt
import logging
import os
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from dutyline.desk.fields import csv_in
from dutyline.desk.visit import Desk
from dutyline.errors import DutylineError
from dutyline.spreadsheet.writing import Rows, Value, xlsx_file
from dutyline.store import dispatch_board
from dutyline.store.database import Connection
from dutyline.store.dispatch_board import LINE

KEEP_SECONDS = 5.0
MOST_LINES = 20_000
SHOWN_FOR = dt.timedelta(hours=24)
REPORTS = {
    "eta": "Expected",
    "plan": "Was told the plan",
    "rebook": "Asks to rebook",
    "cargo": "Confirms the cargo",
    "availability": "Available",
}
_HEADINGS = ("Number", "Time", "Vessel", "Report", "Lock", "Reported time", "Planned", "Status", "Done by", "Said")

log = logging.getLogger(__name__)


def board_rows(desk: Desk, connection: Connection, lines: Sequence[str], language: str, period: dt.timedelta) -> Rows:
    """Open incidents, then open requests, then the period's other reports."""
    t, timezone = partial(desk.catalogue.translate, language), desk.lines[LINE].timezone
    posted = [
        *dispatch_board.requests(connection, lines, MOST_LINES + 1),
        *dispatch_board.reports(connection, lines, dt.datetime.now(dt.UTC) - period, MOST_LINES + 1),
    ]
    if len(posted) > MOST_LINES:
        raise DutylineError("That is more than 20,000 lines. Choose a shorter period.")
    rows: list[list[Value]] = [[t(heading) for heading in _HEADINGS]]
    for alarm in dispatch_board.incidents(connection, lines):
        who = alarm.vessel or alarm.caller
        rows.append([alarm.number, alarm.began_at, who, t("Incident"), None, None, None, t("To do"), None, alarm.said])
    for each in posted:
        status = t("To do") if each.is_open else t("Done") if each.done_by else None
        for report in each.reports:
            what: list[Value] = [t(REPORTS[report.kind]), report.lock, report.at, report.planned]
            rows.append([each.number, each.at, each.vessel, *what, status, each.done_by, each.said])
    return [[cell.astimezone(timezone) if isinstance(cell, dt.datetime) else cell for cell in row] for row in rows]


def board_file(name: str, rows: Rows, language: str) -> bytes:
    return csv_in(language, rows) if name.endswith(".csv") else xlsx_file({"Dutyline": rows})


class KeptBoard:
    def __init__(self, desk: Desk, name: str) -> None:
        self._desk, self._path = desk, desk.config_file.parent / name
        self._written: Rows | None = None

    def refresh(self) -> None:
        desk, language = self._desk, self._desk.config.desk.board_language
        with desk.pool.connection() as connection:
            rows = board_rows(desk, connection, [LINE], language, SHOWN_FOR)
        if rows == self._written and self._path.exists():
            return
        try:
            _replace(self._path, board_file(self._path.name, rows, language))
        except OSError as error:
            if "board_file" not in desk.faults:
                log.error("Cannot write %s: %s", self._path, error.strerror)
            desk.faults.add("board_file")
        else:
            self._written = rows
            desk.faults.discard("board_file")


def _replace(path: Path, content: bytes) -> None:
    """A reader gets the old file or the new one, whole. It keeps the permissions that the old one was given."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".dutyline-") as folder:
        fresh = Path(folder, "board")
        with fresh.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        fresh.chmod(path.stat().st_mode if path.exists() else 0o640)
        fresh.replace(path)
