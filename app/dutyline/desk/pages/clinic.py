"""The clinic's morning: what callers changed in the agenda, what needs a decision, and who turned up."""

import datetime as dt

from starlette.exceptions import HTTPException
from starlette.responses import Response

from dutyline.backends.agenda import decisions
from dutyline.desk.fields import day_in, skip_in, today
from dutyline.desk.pages.call_backs import waiting
from dutyline.desk.routing import Pages, on_line
from dutyline.desk.visit import Visit
from dutyline.errors import DutylineError
from dutyline.store import morning
from dutyline.store.figures import Period
from dutyline.store.intents import settle

LINE = "clinic"
_DAY = dt.timedelta(days=1)
# What to do, then the words for the record, for success and for a refusal.
_DECISIONS = {
    "release": (
        decisions.release,
        "Released a change",
        "Change {number} is on its way to the agenda.",
        "Change {number} cannot be released: it has moved on, or its slot is reserved for someone else.",
    ),
    "withdraw": (
        decisions.withdraw,
        "Withdrew a change",
        "Change {number} is withdrawn.",
        "Change {number} cannot be withdrawn: it has moved on.",
    ),
    "reverse": (
        decisions.reverse,
        "Reversed a change",
        "Change {number} is being reversed.",
        "Change {number} cannot be reversed: that was done already, or its old slot is reserved for someone else.",
    ),
}

pages = Pages()


@pages.get("/clinic", on_line(LINE), menu="Clinic morning")
def clinic_morning(visit: Visit) -> Response:
    day, timezone = day_in(visit, "day", today(visit) - _DAY), visit.desk.lines[LINE].timezone
    span = Period(day, day, timezone).span
    settle(visit.db)
    return visit.page(
        "clinic.html",
        **{"day": day, "today": today(visit), "one_day": _DAY, "page": morning.PAGE},
        counts=morning.counts(visit.db, span),
        waiting=morning.waiting_changes(visit.db, skip_in(visit, "waiting")),
        changes=morning.changes_asked(visit.db, span, skip_in(visit, "changes")),
        appointments=morning.appointments(visit.db, span, skip_in(visit, "appointments")),
        unmarked=morning.last_unmarked(visit.db, span[0]),
        call_backs=waiting(visit),
        is_clinician=_is_clinician(visit),
    )


@pages.post("/clinic/changes/{number:int}/attendance", on_line(LINE))
def attendance(visit: Visit, number: int) -> Response:
    change, answer = _change(visit, number), visit.field("attended")
    if answer not in ("yes", "no"):
        raise HTTPException(422)
    morning.mark_attendance(visit.db, number, answer == "yes", visit.account.staff)
    visit.record("Marked attendance", number, line=LINE, call=change.call_id)
    response = visit.back()
    response.headers["location"] += f"#appointment-{number}"
    return response


@pages.post("/clinic/changes/{number:int}/{decision}", on_line(LINE))
def decide(visit: Visit, number: int, decision: str) -> Response:
    if decision not in _DECISIONS:
        raise HTTPException(404)
    change, (carry_out, action, done, refused) = _change(visit, number), _DECISIONS[decision]
    if change.after_crisis and not _is_clinician(visit):
        raise DutylineError("After a crisis call, only a clinician decides.")
    try:
        carry_out(visit.db, number, visit.account.staff)
    except DutylineError:
        raise DutylineError(visit.t(refused, number=number)) from None
    visit.record(action, number, line=LINE, call=change.call_id)
    return visit.back(visit.t(done, number=number))


def _change(visit: Visit, number: int) -> morning.Change:
    if change := morning.change_numbered(visit.db, number):
        return change
    raise HTTPException(404)


def _is_clinician(visit: Visit) -> bool:
    """By the account too, or whoever may change the rota could make themselves one."""
    return visit.account.has(LINE, decisions.CLINICIAN) and decisions.is_clinician(visit.db, visit.account.staff)
