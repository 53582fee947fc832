"""What the Now page says about the agent and the back ends of a person's lines."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from dutyline.backends.agenda.mirror import FRESH
from dutyline.backends.locks.locks import STALE
from dutyline.desk.visit import Visit
from dutyline.store.health import DEAD_AFTER, Check, agenda_read_at, count_unsent_texts, read_checks
from dutyline.store.wording import Wording, duration

AGENDA_BEHIND = dt.timedelta(minutes=1)


@dataclass(frozen=True)
class Part:
    name: Wording
    tone: Literal["good", "warn", "bad", ""]
    state: Wording


def health(visit: Visit) -> Iterator[Part]:
    config, lines, checks, now = visit.desk.config, visit.lines, read_checks(visit.db), dt.datetime.now(dt.UTC)
    is_running = "agent" in checks and now - checks["agent"].checked_at < DEAD_AFTER
    if is_running:
        yield Part(Wording("Agent"), "good", Wording("running"))
    else:
        yield Part(Wording("Agent"), "bad", Wording("not running: calls go straight to people"))
    yield Part(Wording("Database"), "good", Wording("answers"))
    if "clinic" in lines:
        yield _agenda(agenda_read_at(visit.db), bool(config.agenda), now)
    for line, part, name, settings in (
        ("barge", "fleet", Wording("Fleet system"), config.fleet),
        ("barge", "locks", Wording("Lock plan"), config.locks),
        ("port", "cargo", Wording("Cargo feed"), config.cargo),
    ):
        if line in lines:
            state = _back_end(name, checks.get(part), now) if settings else Part(name, "", Wording("not set up"))
            yield state if is_running else replace(state, tone="")  # nobody has asked since
    if unsent := count_unsent_texts(visit.db, lines):
        yield Part(Wording("Texts"), "bad", Wording("{count} not sent", count=unsent))
    elif config.texts:
        yield Part(Wording("Texts"), "good", Wording("none waiting"))


def _agenda(read_at: dt.datetime | None, is_set_up: bool, now: dt.datetime) -> Part:
    name = Wording("Agenda")
    if not is_set_up:
        return Part(name, "", Wording("not set up"))
    if not read_at:
        return Part(name, "bad", Wording("never read"))
    age = now - read_at
    state = Wording("read {age} ago", age=duration(age.total_seconds()))
    return Part(name, "bad" if age > FRESH else "warn" if age > AGENDA_BEHIND else "good", state)


def _back_end(name: Wording, check: Check | None, now: dt.datetime) -> Part:
    if not check:
        return Part(name, "", Wording("not asked yet"))
    if not check.well_at:
        return Part(name, "bad", Wording("does not answer"))
    age = duration((now - check.well_at).total_seconds())
    if check.well_at >= check.checked_at:
        return Part(name, "good", Wording("answered {age} ago", age=age))
    tone: Literal["warn", "bad"] = "bad" if now - check.well_at > STALE else "warn"
    return Part(name, tone, Wording("failing; last answered {age} ago", age=age))
