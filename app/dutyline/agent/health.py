"""Noting that the agent lives, and how its back ends last answered, for the desk to show."""

import datetime as dt
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from psycopg_pool import ConnectionPool

from dutyline.backends.cargo.status import CargoFeed, Status
from dutyline.store.database import Connection
from dutyline.store.health import Check, write_checks

P = ParamSpec("P")
T = TypeVar("T")


class Health:
    def __init__(self, connections: ConnectionPool[Connection]) -> None:
        self._connections = connections
        self._checks: dict[str, Check] = {}

    def watching(self, part: str, ask: Callable[P, T]) -> Callable[P, T]:
        """It only notes in memory, so a look-up waits for nothing more."""

        def watched(*arguments: P.args, **named: P.kwargs) -> T:
            try:
                answer = ask(*arguments, **named)
            except Exception:
                earlier = self._checks.get(part)
                self._checks[part] = Check(dt.datetime.now(dt.UTC), earlier.well_at if earlier else None)
                raise
            self._note_well(part)
            return answer

        return watched

    def watching_feed(self, feed: CargoFeed) -> CargoFeed:
        watched = self.watching("cargo", feed.status)

        class Watched:
            def status(self, container: str, cmr: str, now: dt.datetime) -> Status:
                return watched(container, cmr, now)

        return Watched()

    def write(self) -> None:
        self._note_well("agent")
        with self._connections.connection() as connection:
            write_checks(connection, self._checks.copy())

    def _note_well(self, part: str) -> None:
        now = dt.datetime.now(dt.UTC)
        self._checks[part] = Check(now, now)
