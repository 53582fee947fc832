"""Backtest: which past calls would go elsewhere today."""

import datetime as dt
from functools import partial

from starlette.responses import Response

from dutyline.desk.jobs import jobs
from dutyline.desk.pages.review import chosen_day, chosen_line
from dutyline.desk.routing import Pages, any_line
from dutyline.desk.visit import Visit
from dutyline.learning.reasons import worded

USUAL_DAYS = 30

pages = Pages()


@pages.get("/backtest", any_line, menu="Backtest")
def backtest(visit: Visit) -> Response:
    line = chosen_line(visit)
    job, findings = jobs.latest("backtest", line), []
    if job and job.result:
        wanted = [each["call"] for each in job.result["findings"]]
        # A call may have been erased since.
        rows = visit.db.execute("SELECT id::text, connected_at FROM calls WHERE id = ANY(%s::uuid[])", [wanted])
        kept: dict[str, dt.datetime] = dict(rows)
        findings = [each | {"at": kept[each["call"]]} for each in job.result["findings"] if each["call"] in kept]
    since = job.request["since"] if job else dt.datetime.now(visit.timezone).date() - dt.timedelta(USUAL_DAYS)
    visit.record("Opened", "/backtest", line=line)
    say = partial(worded, translate=visit.t)
    return visit.page("backtest.html", line=line, job=job, findings=findings, since=since, worded=say)


@pages.post("/backtest", any_line)
def start(visit: Visit) -> Response:
    line, since = chosen_line(visit), chosen_day(visit, "since")
    jobs.start(visit.desk.config.database, "backtest", line, since=str(since))
    visit.record("Started a backtest", since, line=line)
    return visit.back(to=f"/backtest?line={line}")
