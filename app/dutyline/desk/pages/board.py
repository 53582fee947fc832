"""The planners' board: incidents to close, requests to tick off, and the day's reports."""

import datetime as dt
from collections.abc import Callable
from typing import LiteralString

from starlette.exceptions import HTTPException
from starlette.responses import Response

from dutyline.desk.board_export import REPORTS, SHOWN_FOR, board_file, board_rows
from dutyline.desk.fields import download, skip_in, today
from dutyline.desk.routing import Pages, on_line
from dutyline.desk.visit import Visit
from dutyline.errors import DutylineError
from dutyline.store import dispatch_board
from dutyline.store.board import tick_off
from dutyline.store.database import Connection
from dutyline.store.dispatch_board import LINE
from dutyline.store.incidents import close_incident

PAGE = 50
PERIODS = {"1": "Last 24 hours", "7": "Last 7 days", "30": "Last 30 days"}

pages = Pages()


@pages.get("/board", on_line(LINE), menu="Dispatch board")
def board(visit: Visit) -> Response:
    since = dt.datetime.now(dt.UTC) - SHOWN_FOR
    return visit.page(
        "board.html",
        **{"page": PAGE, "periods": PERIODS, "kinds": REPORTS},
        incidents=dispatch_board.incidents(visit.db, visit.lines),
        requests=dispatch_board.requests(visit.db, visit.lines, PAGE + 1, skip_in(visit, "requests")),
        reports=dispatch_board.reports(visit.db, visit.lines, since, PAGE + 1, skip_in(visit, "reports")),
    )


@pages.get("/board/export.{kind}", on_line(LINE))
def export(visit: Visit, kind: str) -> Response:
    days = visit.field("days", "1")
    if kind not in ("csv", "xlsx") or days not in PERIODS:
        raise HTTPException(404)
    name = f"board-{today(visit)}.{kind}"
    rows = board_rows(visit.desk, visit.db, visit.lines, visit.language, dt.timedelta(int(days)))
    visit.record("Exported the board", f"{kind}, {days} d", line=LINE)
    return download(name, board_file(name, rows, visit.language))


@pages.post("/board/requests/{number:int}/done", on_line(LINE))
def done(visit: Visit, number: int) -> Response:
    _finish(visit, "board", number, tick_off, "Ticked off a request")
    return visit.back(visit.t("Request {number} is done.", number=number))


@pages.post("/board/incidents/{number:int}/close", on_line(LINE))
def close(visit: Visit, number: int) -> Response:
    _finish(visit, "incidents", number, close_incident, "Closed an incident")
    return visit.back(visit.t("Incident {number} is closed.", number=number))


def _finish(
    visit: Visit, table: LiteralString, number: int, finish: Callable[[Connection, int, str], None], action: str
) -> None:
    call = dispatch_board.call_behind(visit.db, table, number, visit.lines)
    if not call:
        raise HTTPException(404)
    try:
        finish(visit.db, number, visit.account.staff)
    except DutylineError:
        raise DutylineError("Somebody has done that already.") from None
    visit.record(action, number, call=call)
