"""Word between the agent processes on one database. It is not stored: while the database is down, it is lost."""

import json
import logging
import queue
import threading
import uuid
from collections.abc import Callable
from typing import Any, Self

import psycopg

from dutyline.store.database import Connection, connect

GLANCE_SECONDS, RETRY_SECONDS = 0.05, 1.0
LARGEST_BYTES = 7800  # of a message as JSON; PostgreSQL takes 8000 in all

log = logging.getLogger(__name__)


class Intercom:
    """Carries messages for as long as it is entered."""

    def __init__(self, url: str) -> None:
        self._url, self._name = url, uuid.uuid4().hex
        self._listeners: dict[str, Callable[[str, Any], object]] = {}
        self._outbox: queue.SimpleQueue[tuple[str, object]] = queue.SimpleQueue()
        self._connected, self._closed = threading.Event(), threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._run, name="intercom", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()

    def listen(self, topic: str, heard: Callable[[str, Any], object]) -> None:
        """`heard` gets each other process's name and message, on the intercom's thread, and must not block."""
        self._listeners[topic] = heard

    def tell(self, topic: str, message: object) -> None:
        """Never waits."""
        if self._connected.is_set():
            self._outbox.put((topic, message))

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                with connect(self._url) as connection:
                    connection.execute("LISTEN dutyline")
                    self._outbox = queue.SimpleQueue()
                    self._connected.set()
                    while not self._closed.is_set():
                        self._exchange(connection)
            except psycopg.Error:
                self._connected.clear()
                self._closed.wait(RETRY_SECONDS)

    def _exchange(self, connection: Connection) -> None:
        while not self._outbox.empty():
            connection.execute("SELECT pg_notify('dutyline', %s)", [json.dumps([self._name, *self._outbox.get()])])
        for notice in connection.notifies(timeout=GLANCE_SECONDS):
            try:
                sender, topic, message = json.loads(notice.payload)
                if sender != self._name and topic in self._listeners:
                    self._listeners[topic](sender, message)
            except Exception as error:
                log.warning("Ignored a message from another process (%s)", type(error).__name__)
