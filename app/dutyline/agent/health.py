"""Noting that the agent lives, and how its back ends last answered, for the desk and Prometheus."""

import datetime as dt
import time
from collections.abc import Callable, Sequence
from typing import ParamSpec, TypeVar

import psycopg
from psycopg_pool import ConnectionPool

from dutyline.agent import metrics
from dutyline.backends.cargo.status import CargoFeed, Status
from dutyline.store.database import Connection
from dutyline.store.health import BEAT_SECONDS, Check, agenda_read_at, count_unsent_texts, write_checks

P = ParamSpec("P")
T = TypeVar("T")


class Health:
    def __init__(self, connections: ConnectionPool[Connection], lines: Sequence[str]) -> None:
        self._connections, self._lines = connections, lines
        self._checks: dict[str, Check] = {}

    def watching(self, part: str, ask: Callable[P, T]) -> Callable[P, T]:
        """It only notes in memory, so a look-up waits for nothing more."""

        def watched(*arguments: P.args, **named: P.kwargs) -> T:
            began = time.monotonic()
            try:
                answer = ask(*arguments, **named)
            except Exception:
                metrics.BACKEND.labels(part, "failed").observe(time.monotonic() - began)
                earlier = self._checks.get(part)
                self._checks[part] = Check(dt.datetime.now(dt.UTC), earlier.well_at if earlier else None)
                raise
            metrics.BACKEND.labels(part, "answered").observe(time.monotonic() - began)
            self._note_well(part)
            return answer

        metrics.BACKEND.labels(part, "failed")
        return watched

    def watching_feed(self, feed: CargoFeed) -> CargoFeed:
        watched = self.watching("cargo", feed.status)

        class Watched:
            def status(self, container: str, cmr: str, now: dt.datetime) -> Status:
                return watched(container, cmr, now)

        return Watched()

    def write(self) -> None:
        self._note_well("agent")
        try:
            with self._connections.connection(BEAT_SECONDS) as connection:
                write_checks(connection, self._checks.copy())
                read_at = agenda_read_at(connection)
                metrics.AGENDA_AGE.set((dt.datetime.now(dt.UTC) - read_at).total_seconds() if read_at else 0)
                metrics.UNSENT_TEXTS.set(count_unsent_texts(connection, self._lines))
                [(overdue,)] = connection.execute(
                    "SELECT count(*) FROM call_backs WHERE done_at IS NULL AND due_at < now()"
                )
        except psycopg.Error:
            metrics.DATABASE_UP.set(0)
            raise
        metrics.OVERDUE_CALL_BACKS.set(overdue)
        metrics.DATABASE_UP.set(1)

    def _note_well(self, part: str) -> None:
        now = dt.datetime.now(dt.UTC)
        self._checks[part] = Check(now, now)
