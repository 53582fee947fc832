"""Calls in progress, and alarms that nobody took."""

import datetime as dt
from dataclasses import dataclass
from uuid import UUID

from starlette.responses import Response

from dutyline.desk.health import health
from dutyline.desk.routing import Pages, any_line, signed_in
from dutyline.desk.visit import Visit
from dutyline.store.calls import CallRow, Search, acknowledge, live_calls, search_calls, telling_steps
from dutyline.store.progress import Progress, progress_of
from dutyline.store.timeline import Moment, moments

LAST_SENTENCES = 5
LATEST_CALLS = 6

pages = Pages()


@dataclass(frozen=True)
class LiveCall:
    row: CallRow
    progress: Progress
    transcript: list[Moment]

    @property
    def order(self) -> tuple[bool, int, dt.datetime]:
        """Those who wait for a person first, by urgency and then by deadline."""
        climb = self.progress.climb
        if not climb or self.row.human_at is not None:
            return True, 0, self.row.connected_at
        return False, -climb.urgency, self.row.moment(climb.due or 0)


@pages.get("/", signed_in, menu="Now")
def now(visit: Visit) -> Response:
    rows = live_calls(visit.db, visit.lines)
    steps = telling_steps(visit.db, rows)
    calls = [
        LiveCall(row, progress_of(steps[row.id], visit.desk.lines[row.line]), _transcript(moments(steps[row.id])))
        for row in rows
    ]
    latest = search_calls(visit.db, visit.lines, Search(), LATEST_CALLS + len(rows))
    return visit.page(
        "now.html",
        calls=sorted(calls, key=lambda call: call.order),
        latest=[each for each in latest if not each.is_live][:LATEST_CALLS],
        health=list(health(visit)),
    )


@pages.get("/alarms", any_line)
def alarms(visit: Visit) -> Response:
    """Every page asks for this."""
    visit.is_recorded = True
    return visit.page("alarms.html")


@pages.post("/alarms/{call:uuid}/acknowledge", any_line)
def acknowledge_alarm(visit: Visit, call: UUID) -> Response:
    visit.require_call(call)
    if not acknowledge(visit.db, visit.lines, call, visit.account.staff):
        return visit.back(visit.t("Someone has already taken or acknowledged that alarm."), tone="info")
    visit.record("Acknowledged an alarm", call=call)
    return visit.back(visit.t("Acknowledged. Make sure that someone reaches this caller."), to=f"/calls/{call}")


def _transcript(happened: list[Moment]) -> list[Moment]:
    """The last sentences, and any alarm however long ago."""
    said = [each for each in happened if each.kind in ("caller", "agent")][-LAST_SENTENCES:]
    return [each for each in happened if each.kind == "alarm" or any(each is one for one in said)]
