"""A copy in memory of something that calls need at once, and still need while the database is down."""

import logging
import threading
from collections.abc import Callable
from typing import Generic, Self, TypeVar

import psycopg

from dutyline.store.database import Connection, connect

T = TypeVar("T")

log = logging.getLogger(__name__)


class Mirror(Generic[T]):
    """Reads now, and again every `seconds` for as long as it is entered."""

    def __init__(self, url: str, name: str, read: Callable[[Connection], T], seconds: float) -> None:
        self._url, self._name, self._read, self._seconds = url, name, read, seconds
        self._closed = threading.Event()
        with connect(url) as connection:
            self.copy = read(connection)

    def __enter__(self) -> Self:
        threading.Thread(target=self._follow, name=self._name, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()

    def _follow(self) -> None:
        reachable = True
        while not self._closed.wait(self._seconds):
            try:
                with connect(self._url) as connection:
                    while not self._closed.is_set():
                        self.copy, reachable = self._read(connection), True
                        self._closed.wait(self._seconds)
            except psycopg.Error as error:
                if reachable:
                    log.warning("Cannot read the %s (%s); the last copy stays in use", self._name, type(error).__name__)
                reachable = False
