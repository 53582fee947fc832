"""What a flow's request can reach while it is answered."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from psycopg_pool import ConnectionPool

from dutyline.backends.cargo.status import CargoFeed
from dutyline.backends.fleet.fleet import Fleet
from dutyline.backends.locks.locks import Locks
from dutyline.store.database import Connection

CONNECTION_SECONDS = 2.0


@dataclass(frozen=True)
class Backends:
    """What all calls share."""

    pool: ConnectionPool[Connection]
    fleet: Fleet | None = None
    locks: Locks | None = None
    cargo: CargoFeed | None = None


@dataclass(frozen=True)
class Context:
    backends: Backends
    call: UUID
    caller: str | None
    """From the channel. Nothing that the caller says can change it."""
    now: datetime
    """In the line's time zone."""

    def database(self) -> AbstractContextManager[Connection]:
        return self.backends.pool.connection(CONNECTION_SECONDS)
