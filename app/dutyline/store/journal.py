"""Every step of every call, written to PostgreSQL from a thread of its own so that no call waits for it."""

import logging
import queue
import threading
from dataclasses import asdict
from typing import Self
from uuid import UUID

import psycopg
from psycopg.types.json import Jsonb

from dutyline.privacy.gate import Entry, Step
from dutyline.store.database import Connection, connect
from dutyline.store.intents import settle

MOST_WAITING = 200_000  # steps kept while the database is down: a few thousand calls, in about 300 MB
BATCH = 500
RETRY_SECONDS = 1.0
CLOSING_SECONDS = 3.0

_SAVE_CALL = """
INSERT INTO calls
    (id, connected_at, line, caller, language, route, verdict, deadline_missed, alarm_at, human_at, outcome)
VALUES (%(id)s, %(connected_at)s, %(line)s, %(caller)s, %(language)s, %(route)s, %(verdict)s,
        %(deadline_missed)s, %(alarm_at)s, %(human_at)s, %(outcome)s)
ON CONFLICT (id) DO UPDATE SET
    (language, route, verdict, deadline_missed, alarm_at, human_at, outcome, written_at) =
    (excluded.language, excluded.route, excluded.verdict, excluded.deadline_missed, excluded.alarm_at,
     excluded.human_at, excluded.outcome, now())
"""
# A batch whose commit was never confirmed is sent again.
_SAVE_STEP = "INSERT INTO journal VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"
_AMEND_STEP = "UPDATE journal SET event = event || %s WHERE call = %s AND step = %s"

log = logging.getLogger(__name__)


class Journal:
    def __init__(self, url: str) -> None:
        self._url = url
        self._waiting: queue.SimpleQueue[Entry | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="journal", daemon=True)
        self._abandoned = threading.Event()
        self._lost = 0

    def __enter__(self) -> Self:
        self._writer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._waiting.put(None)
        self._writer.join(CLOSING_SECONDS)
        self._abandoned.set()
        if self._writer.is_alive():
            log.error("The database is down, so the journal's last steps are lost")

    def add(self, entry: Entry) -> None:
        """Never waits."""
        entry.step.require_sealed()  # here, since in the writer it would stop every call's journal
        if self._waiting.qsize() < MOST_WAITING:
            self._waiting.put(entry)
            return
        if self._lost % 1000 == 0:
            log.error("The database has been down for too long; %d journal steps are lost so far", self._lost + 1)
        self._lost += 1

    def _write_all(self) -> None:
        batch: list[Entry | None] = []
        reachable = True
        while not self._abandoned.is_set():
            try:
                with connect(self._url) as connection:
                    while True:
                        batch = batch or self._next_batch()
                        save(connection, [entry for entry in batch if entry])
                        if None in batch:
                            return
                        batch, reachable = [], True
            except psycopg.Error as error:
                if reachable:  # by type only: the message can quote a row
                    log.warning("Cannot write the journal (%s); its steps wait in memory", type(error).__name__)
                reachable = False
                self._abandoned.wait(RETRY_SECONDS)

    def _next_batch(self) -> list[Entry | None]:
        batch = [self._waiting.get()]
        while len(batch) < BATCH and not self._waiting.empty():
            batch.append(self._waiting.get())
        return batch


def save(connection: Connection, entries: list[Entry]) -> None:
    for entry in entries:
        entry.step.require_sealed()
    latest = {entry.call: entry for entry in entries}.values()
    with connection.transaction(), connection.cursor() as cursor:
        cursor.executemany(
            _SAVE_CALL,
            [{"id": each.call, "connected_at": each.connected_at, **asdict(each.summary)} for each in latest],
        )
        steps = ((entry.call, entry.step) for entry in entries)
        cursor.executemany(
            _SAVE_STEP, [(call, step.number, step.at, Jsonb(step.event), Jsonb(step.commands)) for call, step in steps]
        )
        amendments = ((entry.call, each) for entry in entries for each in entry.step.amendments)
        cursor.executemany(_AMEND_STEP, [(Jsonb(each.changes), call, each.step) for call, each in amendments])
        if any(each.summary.verdict for each in latest):
            settle(connection)


def read_steps(connection: Connection, call: UUID, first: int = 0) -> list[Step]:
    rows = connection.execute(
        "SELECT step, at, event, commands FROM journal WHERE call = %s AND step >= %s ORDER BY step", [call, first]
    )
    return [Step(*row) for row in rows]
