"""Figures about the viewer's lines, for a period."""

import datetime as dt
from dataclasses import dataclass

from starlette.exceptions import HTTPException
from starlette.responses import Response

from dutyline.desk.charts import Chart, call_charts, no_show_chart
from dutyline.desk.fields import csv_in, day_in, download, skip_in, today
from dutyline.desk.pages.clinic import LINE as CLINIC
from dutyline.desk.routing import Pages, any_line
from dutyline.desk.visit import Visit
from dutyline.errors import DutylineError
from dutyline.spreadsheet.writing import Value
from dutyline.store import figures

PAGE = 25
PERIODS = {1: "Today", 7: "Last 7 days", 30: "Last 30 days", 365: "Last 12 months"}
USUAL_DAYS = 30

pages = Pages()


@dataclass(frozen=True)
class Headline:
    label: str
    value: int | None
    unit: str = ""
    is_bad: bool = False


@pages.get("/figures", any_line, menu="Figures")
def show(visit: Visit) -> Response:
    lines, period = _chosen(visit)
    headlines, charts = _figures(visit, lines, period)
    return visit.page(
        "figures.html",
        **{"period": period, "headlines": headlines, "charts": charts, "page": PAGE, "today": today(visit)},
        periods={today(visit) - dt.timedelta(days - 1): label for days, label in PERIODS.items()},
        missed=figures.missed_deadlines(visit.db, lines, period, PAGE + 1, skip_in(visit, "missed")),
    )


@pages.get("/figures/export.csv", any_line)
def export(visit: Visit) -> Response:
    (lines, period), t = _chosen(visit), visit.t
    headlines, charts = _figures(visit, lines, period)
    rows: list[list[Value]] = [[t("Figure"), t("Item"), t("Value"), t("Out of"), t("Unit")]]
    rows += [[t("Summary"), each.label, each.value, None, each.unit] for each in headlines]
    rows += [[chart.title, bar.label, bar.count, bar.out_of, None] for chart in charts for bar in chart.bars]
    for each in figures.missed_deadlines(visit.db, lines, period):
        call = f"{visit.local(each.at)} {t(each.line)} {each.call_id}"
        took, allowed = (None if seconds is None else round(seconds) for seconds in (each.to_person, each.deadline))
        rows.append([t("Missed deadline"), call, took, allowed, "s"])
    visit.record("Exported the figures", ", ".join(lines))
    return download(f"figures-{period.first}-{period.last}.csv", csv_in(visit.language, rows))


def _chosen(visit: Visit) -> tuple[list[str], figures.Period]:
    line, last = visit.field("line"), day_in(visit, "to", today(visit))
    first = day_in(visit, "from", last - dt.timedelta(USUAL_DAYS - 1))
    if line and line not in visit.lines:
        raise HTTPException(403)
    if first > last:
        raise DutylineError("The period ends before it starts.")
    timezone = visit.desk.lines[line].timezone if line else visit.timezone
    return [line] if line else visit.lines, figures.Period(first, last, timezone)


def _figures(visit: Visit, lines: list[str], period: figures.Period) -> tuple[list[Headline], list[Chart]]:
    facets, t = figures.facets(visit.db, lines, period), visit.t
    missed, cut_off = figures.odd_calls(visit.db, lines, period)

    def share(facet: str, value: str) -> int | None:
        return round(100 * facets[facet][value] / facets[facet].total()) if facets[facet] else None

    headlines = [
        Headline(t("Calls"), facets["hour"].total()),
        Headline(t("Handled by the agent"), share("outcome", "handled"), "%"),
        Headline(t("Greeted in their language"), share("greeting", "true"), "%"),
        Headline(t("Missed deadlines"), missed, is_bad=missed > 0),
        Headline(t("Time to a person, median"), figures.percentile(facets["to_person"], 0.5), "s"),
        Headline(t("Time to a person, p95"), figures.percentile(facets["to_person"], 0.95), "s"),
        Headline(t("Wait, median"), figures.percentile(facets["wait"], 0.5), "s"),
        Headline(t("Wait, p95"), figures.percentile(facets["wait"], 0.95), "s"),
    ]
    if cut_off:
        headlines.append(Headline(t("Cut off by a failure, and not counted"), cut_off, is_bad=True))
    charts = call_charts(facets, t)
    if CLINIC in lines:
        charts.append(no_show_chart(figures.no_shows(visit.db, period), t))
    return headlines, charts
