"""Asks each back end what a call would ask. Nothing is written, and no text is sent."""

import datetime as dt
import socket
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import httpx

from dutyline.backends.agenda.driver import AgendaDownError
from dutyline.backends.agenda.mirror import is_fresh
from dutyline.backends.agenda.settings import AgendaSettings
from dutyline.backends.cargo.status import CargoFeed, FeedDownError
from dutyline.backends.texts import SEND_SECONDS
from dutyline.call.line import Line
from dutyline.config import Config
from dutyline.errors import DutylineError
from dutyline.setup.finding import Finding, fault, ok, warning
from dutyline.store.database import Connection
from dutyline.store.vessels import all_vessels

_WEEK = dt.timedelta(days=7)
_CONSIGNMENTS_TRIED = 3  # a feed forgets old ones
# For each line, its tables in dutyline.toml, and its tables in the database with the import that fills each.
_SETTINGS = {"clinic": ("agenda",), "barge": ("fleet", "locks"), "port": ("cargo",)}
_IMPORTS = {
    "clinic": {"patients": "patients"},
    "barge": {"vessels": "vessels"},
    "port": {"customers": "customers", "consignments": "dossiers"},
}


def check_backends(config: Config, folder: Path, lines: Sequence[Line], connection: Connection) -> Iterator[Finding]:
    now = dt.datetime.now(dt.UTC)
    for line in lines:
        for name in (name for name in _SETTINGS.get(line.name, ()) if not getattr(config, name)):
            state = f"It is not set up, so on the {line.name} line people get the calls that need it."
            yield warning(name, state, f"Fill in the example of [{name}] in dutyline.toml.")
        for table, command in _IMPORTS.get(line.name, {}).items():
            if not connection.execute(f"SELECT FROM {table} LIMIT 1").rowcount:
                yield warning("imports", f"There are no {table}.", f"`dutyline import {command} FILE`")
    if agenda := config.agenda:
        if agenda.caldav:  # a typist has one keyboard, which the bridge may be using
            yield _asking("agenda", lambda: _calendars(agenda, folder, now))
        if not is_fresh(connection, now):
            fix = "Start `dutyline serve`, or for a typist `dutyline agenda-bridge` on its desktop, and read its log."
            yield warning("agenda", "The bridge has not read the agenda lately.", fix)
        elif agenda.typist:
            yield ok("agenda", "The bridge has read it lately")
    if (fleet := config.fleet) and (vessels := all_vessels(connection)):
        yield _asking("fleet", lambda: f"It gave the manifest of {fleet.client()(vessels[0].code).vessel}")
    if locks := config.locks:
        yield _asking("locks", lambda: f"Bookings this week: {len(locks.client()(now, now + _WEEK).bookings)}")
    query = "SELECT coalesce(container, ''), cmr FROM consignments ORDER BY container IS NULL, cmr DESC LIMIT %s"
    if (cargo := config.cargo) and (consignments := connection.execute(query, [_CONSIGNMENTS_TRIED]).fetchall()):
        yield _asking("cargo", lambda: _status(cargo.feed(folder, lines[0].timezone), consignments, now))
    if texts := config.texts:
        yield _asking("texts", lambda: _connects(httpx.URL(texts.url)))


def _asking(name: str, ask: Callable[[], str]) -> Finding:
    try:
        return ok(name, ask())
    except (DutylineError, AgendaDownError, OSError, httpx.InvalidURL) as error:
        fix = f"Check the address and account under [{name}] in dutyline.toml, and that this machine can reach it."
        return fault(name, str(error), fix)


def _calendars(agenda: AgendaSettings, folder: Path, now: dt.datetime) -> str:
    driver = agenda.driver(folder)
    entries = sum(len(driver.read(clinician, now, now + _WEEK)) for clinician in agenda.clinicians)
    return f"Every calendar can be read. Entries this week: {entries}"


def _status(feed: CargoFeed, consignments: Sequence[tuple[str, str]], now: dt.datetime) -> str:
    try:
        feed.status(*consignments[0], now)
    except FeedDownError:
        if not consignments[1:]:
            raise
        return _status(feed, consignments[1:], now)
    return "It gave a consignment's status"


def _connects(url: httpx.URL) -> str:
    socket.create_connection((url.host, url.port or (443 if url.scheme == "https" else 80)), SEND_SECONDS).close()
    return "The gateway takes connections. No text was sent, so its account is unchecked"
