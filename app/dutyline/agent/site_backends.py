"""Opens a site's back ends, and runs the work that goes on between calls."""

import contextlib
import datetime as dt
import logging
import threading
import time
from collections.abc import Callable, Iterator

from dutyline.agent.health import Health
from dutyline.agent.language_model import LanguageModel
from dutyline.backends.adn.edition import current_edition
from dutyline.backends.cargo.status import CargoFeed
from dutyline.backends.context import Backends
from dutyline.backends.fleet.fleet import Fleet
from dutyline.backends.fleet.webhook import load_notes
from dutyline.backends.locks.locks import Locks
from dutyline.backends.texts import send_due_texts
from dutyline.config import Config
from dutyline.store.database import pool
from dutyline.store.health import BEAT_SECONDS

CONNECTIONS = 10
POLL_SECONDS = 60.0
TEXTS_SECONDS = 1.0

log = logging.getLogger(__name__)


@contextlib.contextmanager
def site_backends(config: Config, cargo: CargoFeed | None, model: LanguageModel | None) -> Iterator[Backends]:
    with contextlib.ExitStack() as running:
        connections = running.enter_context(pool(config.database, CONNECTIONS))
        health = Health(connections)
        running.enter_context(every(BEAT_SECONDS, "Noting health", health.write))
        fleet = Fleet(health.watching("fleet", config.fleet.client()), connections) if config.fleet else None
        locks = (
            Locks(
                health.watching("locks", config.locks.client()), config.locks.names, model.substance if model else None
            )
            if config.locks
            else None
        )

        def poll_locks() -> None:
            assert locks
            with connections.connection() as connection:
                edition = current_edition(connection)
            locks.poll(dt.datetime.now(dt.UTC), edition)

        def send_texts() -> None:
            with connections.connection() as connection:
                send_due_texts(connection, config.texts)

        running.enter_context(every(TEXTS_SECONDS, "Sending texts", send_texts))
        if locks:
            running.enter_context(every(POLL_SECONDS, "Reading the lock plan", poll_locks))
        if fleet and config.fleet:
            running.callback(fleet.cache.close)
            if hook := config.fleet.webhook:
                running.enter_context(load_notes(hook.host, hook.port, hook.token, fleet.loaded))
            else:
                running.enter_context(every(POLL_SECONDS, "Polling the fleet system", fleet.poll))
        yield Backends(connections, fleet, locks, health.watching_feed(cargo) if cargo else None)


@contextlib.contextmanager
def every(seconds: float, name: str, work: Callable[[], None]) -> Iterator[None]:
    """Now and from then on, on a thread of its own, whatever it raises."""
    stopped = threading.Event()

    def repeat() -> None:
        failed = False
        while not stopped.is_set():
            began = time.monotonic()
            try:
                work()
                failed = False
            except Exception as error:
                if not failed and not stopped.is_set():
                    log.warning("%s failed with %s", name, type(error).__name__)
                failed = True
            stopped.wait(began + seconds - time.monotonic())

    threading.Thread(target=repeat, name=name, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
