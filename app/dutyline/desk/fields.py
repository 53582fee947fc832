"""Reading dates, times and positions from a form or a query, and sending a file back."""

import contextlib
import datetime as dt

from starlette.responses import Response

from dutyline.desk.visit import Visit
from dutyline.errors import DutylineError
from dutyline.spreadsheet.writing import Rows, csv_file
from dutyline.store.schedule import when_the_clock_reaches

YEARS = range(2000, 2100)


def today(visit: Visit) -> dt.date:
    return dt.datetime.now(visit.timezone).date()


def day_in(visit: Visit, name: str, default: dt.date) -> dt.date:
    return _local(visit.field(name)).date() if visit.field(name) else default


def moment_in(visit: Visit, name: str) -> dt.datetime:
    return when_the_clock_reaches(_local(visit.field(name)), visit.timezone)


def time_in(visit: Visit, name: str) -> dt.time:
    return _local(f"2000-01-01T{visit.field(name)}").time()


def skip_in(visit: Visit, name: str) -> int:
    """How many rows of a list come before those that are shown."""
    written = visit.field(name)
    return int(written) if written.isdecimal() and len(written) < 9 else 0


def csv_in(language: str, rows: Rows) -> bytes:
    """A Dutch or French Excel expects semicolons."""
    return csv_file(rows, "," if language == "en" else ";")


def download(name: str, content: bytes) -> Response:
    kind = "text/csv" if name.endswith(".csv") else "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    return Response(content, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def _local(written: str) -> dt.datetime:
    with contextlib.suppress(ValueError):
        found = dt.datetime.fromisoformat(written)
        if found.year in YEARS and not found.tzinfo:
            return found.replace(second=0, microsecond=0)
    raise DutylineError("Give a date and time between the years 2000 and 2099.")
