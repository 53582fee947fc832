"""Every step of every call, written to PostgreSQL from a thread of its own so that no call waits for it."""

import logging
import queue
import threading
from dataclasses import asdict
from datetime import datetime
from typing import Self
from uuid import UUID

import psycopg
from psycopg.types.json import Jsonb

from dutyline.privacy.gate import Entry, Record, Step, stored_text
from dutyline.store.database import Connection, connect
from dutyline.store.incidents import open_incident, queue_texts
from dutyline.store.intents import settle

MOST_WAITING = 200_000  # steps kept while the database is down: a few thousand calls, in about 300 MB
MORE_IF_TELLING = 20_000  # past that, room for the steps that start a ladder or end a call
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
_UNSTORED_CALL_BACK = """
INSERT INTO call_backs (call_id, reason, line, role, phone, note, due_at)
SELECT %(call)s, %(reason)s, %(line)s, %(role)s, %(phone)s, %(note)s, %(due)s::timestamptz
WHERE NOT EXISTS (SELECT FROM call_backs WHERE call_id = %(call)s AND reason = %(reason)s) ON CONFLICT DO NOTHING
"""
_UNSTORED_REMINDER = """
SELECT command FROM journal, jsonb_array_elements(commands) command
WHERE call = %(call)s AND command->>'incident_began' IS NOT NULL
    AND NOT EXISTS (SELECT FROM incidents WHERE call_id = %(call)s)
ORDER BY step LIMIT 1
"""

log = logging.getLogger(__name__)


class Journal:
    def __init__(self, url: str) -> None:
        self._url = url
        self._queue: queue.SimpleQueue[Entry | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="journal", daemon=True)
        self._abandoned = threading.Event()
        self.lost = 0
        self._in_hand = 0

    def __enter__(self) -> Self:
        self._writer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._queue.put(None)
        self._writer.join(CLOSING_SECONDS)
        self._abandoned.set()
        if self._writer.is_alive():
            log.error("The database is down, so the journal's last steps are lost")

    @property
    def waiting(self) -> int:
        return self._queue.qsize() + self._in_hand

    def add(self, entry: Entry) -> None:
        """Never waits."""
        entry.step.require_sealed()  # here, since in the writer it would stop every call's journal
        is_telling = entry.summary.outcome or _commands(entry, "Escalate")
        if self._queue.qsize() < MOST_WAITING + MORE_IF_TELLING * bool(is_telling):
            self._queue.put(entry)
            return
        if self.lost % 1000 == 0:
            log.error("The database has been down for too long; %d journal steps are lost so far", self.lost + 1)
        self.lost += 1

    def _write_all(self) -> None:
        batch: list[Entry | None] = []
        reachable = True
        while not self._abandoned.is_set():
            try:
                with connect(self._url) as connection:
                    while True:
                        batch = batch or self._next_batch()
                        self._in_hand = len(batch)
                        _save_what_fits(connection, [entry for entry in batch if entry])
                        if None in batch:
                            return
                        batch, reachable, self._in_hand = [], True, 0
            except psycopg.Error as error:
                if reachable:  # by type only: the message can quote a row
                    log.warning("Cannot write the journal (%s); its steps wait in memory", type(error).__name__)
                reachable = False
                self._abandoned.wait(RETRY_SECONDS)

    def _next_batch(self) -> list[Entry | None]:
        batch = [self._queue.get()]
        while len(batch) < BATCH and not self._queue.empty():
            batch.append(self._queue.get())
        return batch


def _save_what_fits(connection: Connection, entries: list[Entry]) -> None:
    """A step that the database can never take must not hold up every other call's."""
    try:
        save(connection, entries)
    except (psycopg.DataError, psycopg.IntegrityError, ValueError) as error:
        if len(entries) == 1:
            log.error("Call %s: a step cannot be journalled (%s)", entries[0].call, type(error).__name__)
            return
        for entry in entries:
            _save_what_fits(connection, [entry])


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
        for entry in entries:
            if entry.summary.outcome:
                _make_good(connection, entry)


def _make_good(connection: Connection, last: Entry) -> None:
    """A call stores its call-backs and its incident, but cannot try again once it is over. This does."""
    call, summary = last.call, last.summary
    for each in _commands(last, "LeaveCallBack"):
        connection.execute(_UNSTORED_CALL_BACK, each | {"call": call, "line": summary.line, "phone": summary.caller})
    if summary.alarm_at is not None:
        for (each,) in connection.execute(_UNSTORED_REMINDER, {"call": call}).fetchall():
            began, due = (datetime.fromisoformat(each[name]) for name in ("incident_began", "due"))
            queue_texts(connection, call, each["purpose"], each["staff"], stored_text(each["text"]), due)
            open_incident(connection, call, began, due)


def _commands(entry: Entry, kind: str) -> list[Record]:
    return [each for each in entry.step.commands if each["type"] == kind]


def read_steps(connection: Connection, call: UUID, first: int = 0) -> list[Step]:
    rows = connection.execute(
        "SELECT step, at, event, commands FROM journal WHERE call = %s AND step >= %s ORDER BY step", [call, first]
    )
    return [Step(*row) for row in rows]
