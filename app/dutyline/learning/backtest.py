"""Deciding many past calls again, on every core, with a database connection that cannot write."""

import contextlib
import datetime as dt
import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from uuid import UUID

import psycopg

from dutyline.agent.line_folder import LoadedLine
from dutyline.backends.adn.edition import Edition, current_edition
from dutyline.errors import DutylineError
from dutyline.language.training_text import Example
from dutyline.learning.second_decision import Elsewhere, SecondDecision
from dutyline.learning.second_hearing import SecondHearing
from dutyline.learning.second_manifest import SecondManifest
from dutyline.privacy.digits import MASK
from dutyline.privacy.gate import Step
from dutyline.store.database import Connection, connect
from dutyline.store.lessons import live_text

MOST_WORKERS = 4
_BATCH = 50
_FEWEST_TO_SHARE = 400  # calls

Progress = Callable[[int, int], None]
_Call = tuple[UUID, dt.datetime, bool]


@dataclass(frozen=True)
class Finding:
    call: UUID
    line: str
    connected_at: dt.datetime
    elsewhere: Elsewhere


@dataclass
class Tally:
    calls: int = 0
    findings: list[Finding] = field(default_factory=list)
    partly_masked: int = 0
    """Calls with masked turns, which a new classifier cannot score."""
    unreadable: list[UUID] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.calls += other.calls
        self.findings += other.findings
        self.partly_masked += other.partly_masked
        self.unreadable += other.unreadable


@contextlib.contextmanager
def read_only(url: str) -> Iterator[Connection]:
    try:
        with connect(url) as connection:
            connection.execute("SET default_transaction_read_only = on")
            yield connection
    except psycopg.OperationalError as error:
        raise DutylineError(f"Cannot reach the database: {error}") from error
    except psycopg.errors.UndefinedTable as error:
        raise DutylineError("The database is empty or from an older Dutyline. Start the agent once.") from error


def lines_to_test(url: str, only: str | None) -> dict[str, list[Example]]:
    """Each line that has had calls, with the site's training text that is live."""
    with read_only(url) as connection:
        names = (
            [only] if only else [name for (name,) in connection.execute("SELECT DISTINCT line FROM calls ORDER BY 1")]
        )
        return {name: live_text(connection, name) for name in names}


def backtest(
    url: str,
    loaded: LoadedLine,
    since: dt.date | None = None,
    adn: Edition | None = None,
    progress: Progress = lambda done, total: None,
    *,
    every_window: bool = False,
) -> Tally:
    """The line's calls that have ended, newest first."""
    start = dt.datetime.combine(since or dt.date(1970, 1, 2), dt.time(), loaded.line.timezone)
    with read_only(url) as connection:
        manifest = SecondManifest(adn or current_edition(connection), is_a_draft=adn is not None)
        calls: list[_Call] = connection.execute(
            "SELECT id, connected_at, alarm_at IS NOT NULL FROM calls "
            "WHERE line = %s AND connected_at >= %s AND outcome IS NOT NULL ORDER BY connected_at DESC",
            [loaded.line.name, start],
        ).fetchall()
    worker, tally = _Worker(url, loaded, SecondHearing(loaded, every_window=every_window), manifest), Tally()
    with _shared_out(worker, calls) as parts:
        progress(0, len(calls))
        for part in parts:
            tally.add(part)
            progress(tally.calls, len(calls))
    return tally


@dataclass(frozen=True)
class _Worker:
    url: str
    loaded: LoadedLine
    hearing: SecondHearing
    manifest: SecondManifest

    def decide(self, calls: Sequence[_Call]) -> Tally:
        with read_only(self.url) as connection:
            rows = connection.execute(
                "SELECT call, step, at, event, commands FROM journal WHERE call = ANY(%s) ORDER BY call, step",
                [[call for call, *_ in calls]],
            )
            steps = {call: [Step(*row[1:]) for row in own] for call, own in groupby(rows, lambda row: row[0])}
        tally = Tally(len(calls))
        for call, connected_at, was_an_alarm in calls:
            try:
                self._decide(tally, (call, connected_at, was_an_alarm), steps[call])
            except Exception:  # a journal with a gap, or from another version, can break a flow in any way
                tally.unreadable.append(call)
        return tally

    def _decide(self, tally: Tally, call: _Call, steps: list[Step]) -> None:
        line = self.loaded.line
        if steps[-1].number != len(steps) - 1:
            raise LookupError("a step is missing")
        decision = SecondDecision(line, self.hearing, self.manifest, steps)
        if elsewhere := decision.elsewhere(was_an_alarm=call[2]):
            tally.findings.append(Finding(call[0], line.name, call[1], elsewhere))
        turns = (step.event["text"] for step in steps if step.event.get("span") == "turn")
        tally.partly_masked += decision.new_classifier and any(MASK in text for text in turns)


_inherited: list[_Worker] = []  # by forked processes, since a model cannot be pickled


def _decide_inherited(calls: Sequence[_Call]) -> Tally:
    return _inherited[-1].decide(calls)


@contextlib.contextmanager
def _shared_out(worker: _Worker, calls: Sequence[_Call]) -> Iterator[Iterator[Tally]]:
    batches = [calls[start : start + _BATCH] for start in range(0, len(calls), _BATCH)]
    if len(calls) < _FEWEST_TO_SHARE:
        yield map(worker.decide, batches)
        return
    _inherited[:] = [worker]
    with multiprocessing.get_context("fork").Pool(min(len(os.sched_getaffinity(0)), MOST_WORKERS)) as workers:
        yield workers.imap(_decide_inherited, batches)
