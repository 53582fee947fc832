"""Whether every ladder has somebody to ring, in the weeks to come."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from dutyline.call.line import Line
from dutyline.config import Config
from dutyline.setup.finding import Finding, fault, ok, or_else, warning
from dutyline.store.accounts import all_accounts
from dutyline.store.database import Connection
from dutyline.store.schedule import Schedule
from dutyline.store.staffing import people

DAYS_AHEAD = 28
_FILL = "Add a shift with `dutyline staff shift NAME {} DAYS HOURS`, or on the desk's Rota page."


def check_rota(config: Config, lines: Sequence[Line], schedule: Schedule, connection: Connection) -> Iterator[Finding]:
    now = dt.datetime.now(dt.UTC)
    gaps = (finding for line in lines for finding in check_gaps(line, schedule, now))
    yield from or_else(gaps, ok("rota", f"Every ladder has somebody to ring for the next {DAYS_AHEAD} days"))

    ladders = [ladder for line in lines for ladder in line.ladders.values()]
    texted = {role for ladder in ladders for rung in ladder.rungs for role in rung.text}
    texted |= {role for ladder in ladders if ladder.remind for role in ladder.remind.roles}
    if texted and not config.texts:
        state = f"Ladders text {', '.join(sorted(texted))}, but no gateway is set up."
        yield warning("texts", state, "Add a [texts] table to dutyline.toml.")
    for person in people(connection):
        if not person.mobile and person.id in schedule.staff_in(texted):
            fix = "Enter it on the desk's Rota page."
            yield warning("texts", f"{person.id} is sent texts, but has no mobile number.", fix)

    if any(each.is_admin for each in all_accounts(connection)):
        yield ok("desk", f"An admin can sign in at {config.desk.address}")
    else:
        yield warning("desk", "No account can change the rota.", "`dutyline accounts add NAME --admin`")


def check_gaps(line: Line, schedule: Schedule, now: dt.datetime) -> Iterator[Finding]:
    for name, ladder in line.ladders.items():
        if unstaffed := sorted(ladder.roles - schedule.roles()):
            for role in unstaffed:
                state = f"No shift has the role {role}, so the agent will not start the {line.name} line."
                yield fault("rota", state, f"`dutyline staff add NAME --phone PHONE --role {role}`")
            continue
        subject, fix = f"The {line.name} line's {name} ladder", _FILL.format(ladder.first_role)
        rung = {role for each in ladder.rungs for role in each.roles}
        if when := _gaps(line, schedule, rung, now, while_open=not ladder.is_alarm):
            state = f"{subject} has nobody {when}. Only the dialplan's phones would ring."
            yield (fault if ladder.is_alarm else warning)("rota", state, fix)
        elif ladder.is_alarm and (when := _gaps(line, schedule, ladder.rungs[0].roles, now, while_open=False)):
            yield warning("rota", f"{subject} has no {ladder.first_role} {when}, and moves on to its next rung.", fix)


def _gaps(line: Line, schedule: Schedule, roles: Collection[str], now: dt.datetime, *, while_open: bool) -> str:
    """In words, or empty if at all times somebody has one of these roles."""
    as_one = replace(
        schedule,
        shifts=tuple(replace(each, role="") for each in schedule.shifts if each.role in roles),
        weekly=tuple(replace(each, role="") for each in schedule.weekly if each.role in roles),
    )
    spans = [(now, now + dt.timedelta(DAYS_AHEAD))]
    if while_open and line.opening_hours and not line.rings_when_closed:
        days = (now.astimezone(line.timezone).date() + dt.timedelta(ahead) for ahead in range(DAYS_AHEAD))
        opened = (span for day in days for span in line.opening_hours.on(day, line.timezone))
        spans = [(max(now, start.astimezone(dt.UTC)), end.astimezone(dt.UTC)) for start, end in opened if end > now]
    gaps = [each for span in spans for each in as_one.stretches("", *span) if not each.staff]
    if not gaps:
        return ""
    start, end = (f"{moment.astimezone(line.timezone):%a %d %b %H:%M}" for moment in (gaps[0].start, gaps[0].end))
    return f"from {start} to {end}" + (f" (the first of {len(gaps)} gaps in {DAYS_AHEAD} days)" if gaps[1:] else "")
