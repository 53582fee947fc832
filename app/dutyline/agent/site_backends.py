"""Opens a site's back ends, and runs the work that goes on between calls."""

import contextlib
import datetime as dt
import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence

from dutyline.agent import metrics
from dutyline.agent.health import Health
from dutyline.agent.housekeeping import claim_job
from dutyline.agent.language_model import LanguageModel
from dutyline.backends.adn.edition import current_edition
from dutyline.backends.cargo.status import CargoFeed
from dutyline.backends.context import Backends
from dutyline.backends.fleet.fleet import Fleet, Webhook
from dutyline.backends.fleet.webhook import load_notes
from dutyline.backends.locks.locks import Locks
from dutyline.backends.texts import send_due_texts
from dutyline.config import Config
from dutyline.errors import DutylineError
from dutyline.store.database import pool
from dutyline.store.health import BEAT_SECONDS
from dutyline.store.intercom import Intercom

CONNECTIONS = 10
POLL_SECONDS = 60.0
TEXTS_SECONDS = TAKE_OVER_SECONDS = 1.0

log = logging.getLogger(__name__)


@contextlib.contextmanager
def site_backends(
    config: Config, lines: Sequence[str], cargo: CargoFeed | None, model: LanguageModel | None, intercom: Intercom
) -> Iterator[Backends]:
    with contextlib.ExitStack() as running:
        connections = running.enter_context(pool(config.database, CONNECTIONS))
        health = Health(connections, lines)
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

        def poll_fleet() -> None:
            assert fleet
            with connections.connection() as connection:
                is_ours = claim_job(connection, "fleet", dt.timedelta(seconds=0.95 * POLL_SECONDS))
            if is_ours:
                fleet.poll()

        def send_texts() -> None:
            with connections.connection() as connection:
                send_due_texts(connection, config.texts)

        running.enter_context(every(TEXTS_SECONDS, "Sending texts", send_texts))
        if locks:
            running.enter_context(every(POLL_SECONDS, "Reading the lock plan", poll_locks))
        if fleet and config.fleet:
            running.callback(fleet.cache.close)
            if hook := config.fleet.webhook:
                running.enter_context(shared_webhook(hook, fleet, intercom))
            else:
                running.enter_context(every(POLL_SECONDS, "Polling the fleet system", poll_fleet))
        yield Backends(connections, fleet, locks, health.watching_feed(cargo) if cargo else None)


@contextlib.contextmanager
def shared_webhook(hook: Webhook, fleet: Fleet, intercom: Intercom) -> Iterator[None]:
    """One agent on a host has the port and tells the others, since each has a cache. They wait to take it over."""

    def loaded(vessel: str) -> bool:
        if is_known := fleet.loaded(vessel):
            intercom.tell("loaded", vessel.upper())
        return is_known

    def listen() -> None:
        if not listening.is_set():
            with contextlib.suppress(DutylineError):
                running.enter_context(load_notes(hook.host, hook.port, hook.token, loaded))
                listening.set()
                log.info("This agent takes the fleet system's load notes")

    listening = threading.Event()
    metrics.WEBHOOK.labels("fleet").set_function(listening.is_set)
    intercom.listen("loaded", lambda _, vessel: fleet.cache.refresh(vessel))
    load_notes(hook.host, hook.port, hook.token, loaded)  # refuses a bad token now
    with contextlib.ExitStack() as running, every(TAKE_OVER_SECONDS, "Waiting for the webhook's port", listen):
        yield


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
            metrics.JOB_FAILING.labels(name).set(failed)
            stopped.wait(began + seconds - time.monotonic())

    threading.Thread(target=repeat, name=name, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
