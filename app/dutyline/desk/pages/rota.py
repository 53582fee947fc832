"""The rota. Everyone sees the roles of their own lines; an admin sees all, and changes them."""

import datetime as dt
from collections import defaultdict

from starlette.exceptions import HTTPException
from starlette.responses import Response

from dutyline.desk.fields import day_in, moment_in, time_in, today
from dutyline.desk.routing import Pages, admin, signed_in
from dutyline.desk.visit import Visit
from dutyline.errors import DutylineError
from dutyline.store import staffing
from dutyline.store.ring_tests import ask_for_ring, last_rings
from dutyline.store.rota import read_schedule
from dutyline.store.schedule import ALWAYS, FOR_EVER, Schedule, WeeklyShift, midnight

GAPS_AHEAD = dt.timedelta(days=28)
_DAY = dt.timedelta(days=1)
_KINDS: dict[str, staffing.Kind] = {"shifts": "shifts", "weekly": "weekly_shifts", "overrides": "overrides"}

pages = Pages()


@pages.get("/rota", signed_in, menu="Rota")
def rota(visit: Visit) -> Response:
    now, first = dt.datetime.now(dt.UTC), day_in(visit, "from", today(visit))
    days = [first + number * _DAY for number in range(7)]
    spans = [(midnight(day, visit.timezone), midnight(day + _DAY, visit.timezone)) for day in days]
    schedule, roles = read_schedule(visit.db, min(now, spans[0][0])), _roles(visit)
    shown = _people(visit, schedule)
    shifts = [each for each in schedule.shifts if each.end > now]
    staffed = {each.role for each in shifts} | {each.role for each in schedule.weekly}
    patterns: dict[object, list[WeeklyShift]] = defaultdict(list)
    for each in sorted(schedule.weekly, key=lambda each: (each.role, each.staff, each.weekday)):
        if each.staff in shown:
            patterns[each.staff, each.role, each.starts, each.ends, each.timezone].append(each)
    return visit.page(
        "rota.html",
        **{"days": days, "today": today(visit), "week": 7 * _DAY, "open_ends": (ALWAYS, FOR_EVER), "roles": roles},
        grid={role: [schedule.stretches(role, *span) for span in spans] for role in roles},
        gaps={
            role: [each for each in schedule.stretches(role, now, now + GAPS_AHEAD) if not each.staff] for role in roles
        },
        horizon=now + GAPS_AHEAD,
        staffed=staffed,
        people=[person for person in staffing.people(visit.db) if person.id in shown],
        rings=last_rings(visit.db),
        patterns=list(patterns.values()),
        shifts=[each for each in shifts if each.staff in shown],
        overrides=[each for each in schedule.overrides if each.end > now and each.staff in shown],
    )


@pages.post("/rota/ring", signed_in)
def ring(visit: Visit) -> Response:
    staff = visit.field("staff")
    if staff not in _people(visit, read_schedule(visit.db)):
        raise HTTPException(404)
    ask_for_ring(visit.db, staff)
    visit.record("Rang a phone as a test", staff)
    response = visit.back()
    response.headers["location"] += "#people"
    return response


@pages.post("/rota/people/add", admin)
def add_person(visit: Visit) -> Response:
    staffing.add_person(visit.db, visit.field("staff"), visit.field("phone"), visit.field("mobile"))
    return _saved(visit, "Added a person", visit.field("staff"))


@pages.post("/rota/people/change", admin)
def change_person(visit: Visit) -> Response:
    staffing.change_person(visit.db, visit.field("staff"), visit.field("phone"), visit.field("mobile"))
    return _saved(visit, "Changed a person's phones", visit.field("staff"))


@pages.post("/rota/people/remove", admin)
def remove_person(visit: Visit) -> Response:
    staffing.remove_person(visit.db, visit.field("staff"))
    return _saved(visit, "Removed a person", visit.field("staff"))


@pages.post("/rota/weekly/add", admin)
def add_weekly(visit: Visit) -> Response:
    staff, times = visit.field("staff"), (time_in(visit, "starts"), time_in(visit, "ends"))
    weekdays = [day for day in range(7) if str(day) in visit.form.getlist("weekday")]
    role = _role(visit)
    staffing.add_weekly_shifts(visit.db, staff, role, weekdays, times, visit.timezone)
    return _saved(visit, "Added a weekly shift", f"{staff}, {role}")


@pages.post("/rota/shifts/add", admin)
def add_shift(visit: Visit) -> Response:
    staff, role = visit.field("staff"), _role(visit)
    staffing.add_shift(visit.db, staff, role, moment_in(visit, "start"), moment_in(visit, "end"))
    return _saved(visit, "Added a single shift", f"{staff}, {role}")


@pages.post("/rota/overrides/add", admin)
def add_override(visit: Visit) -> Response:
    staff, cover = visit.field("staff"), visit.field("cover") or None
    staffing.add_override(visit.db, staff, cover, moment_in(visit, "start"), moment_in(visit, "end"))
    return _saved(visit, "Added an override", f"{staff}, {cover or '-'}")


@pages.post("/rota/{kind}/remove", admin)
def remove(visit: Visit, kind: str) -> Response:
    keys = visit.field("ids").split(",")
    if kind not in _KINDS or not all(key.isdecimal() and len(key) < 19 for key in keys):
        raise HTTPException(404)
    staff = staffing.remove(visit.db, _KINDS[kind], [int(key) for key in keys])
    return _saved(visit, "Removed an override" if kind == "overrides" else "Removed a shift", staff)


def _saved(visit: Visit, action: str, subject: str) -> Response:
    visit.record(action, subject)
    return visit.back(visit.t("The rota is saved. The agent follows it within seconds."))


def _roles(visit: Visit) -> dict[str, list[str]]:
    """Each role that a ladder rings or texts, with its lines."""
    roles: dict[str, list[str]] = {}
    for name in visit.desk.lines if visit.account.is_admin else visit.lines:
        for role in sorted({role for ladder in visit.desk.lines[name].ladders.values() for role in ladder.roles}):
            roles.setdefault(role, []).append(name)
    return roles


def _role(visit: Visit) -> str:
    role = visit.field("role")
    if role not in _roles(visit):
        raise DutylineError("No line rings that role.")
    return role


def _people(visit: Visit, schedule: Schedule) -> set[str]:
    if visit.account.is_admin:
        return set(schedule.phones)
    roles = _roles(visit)
    staff = {each.staff for each in schedule.shifts if each.role in roles}
    staff |= {each.staff for each in schedule.weekly if each.role in roles}
    return staff | {each.cover for each in schedule.overrides if each.cover and each.staff in staff}
