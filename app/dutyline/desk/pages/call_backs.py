"""Callers to ring back, on the viewer's lines."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from dutyline.desk.fields import skip_in
from dutyline.desk.routing import Pages, any_line
from dutyline.desk.visit import Visit
from dutyline.errors import DutylineError
from dutyline.store.call_backs import Waiting, mark_done, waiting_call_backs
from dutyline.store.morning import PAGE

pages = Pages()


def waiting(visit: Visit) -> list[Waiting]:
    return waiting_call_backs(visit.db, visit.lines, PAGE + 1, skip_in(visit, "call_backs"))


@pages.get("/call-backs", any_line, menu="Call-backs")
def call_backs(visit: Visit) -> Response:
    return visit.page("call_backs.html", call_backs=waiting(visit), page=PAGE)


@pages.post("/call-backs/{number:int}/done", any_line)
def done(visit: Visit, number: int) -> Response:
    query = "SELECT call_id, line FROM call_backs WHERE id = %s AND line = ANY(%s)"
    for call, line in visit.db.execute(query, [number, visit.lines]):
        try:
            mark_done(visit.db, number, visit.account.staff)
        except DutylineError:
            raise DutylineError("Somebody has done that already.") from None
        visit.record("Ticked off a call-back", number, line=line, call=call)
        return visit.back(visit.t("The call-back is done."))
    raise HTTPException(404)
