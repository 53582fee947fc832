"""Keeps a rush of calls from becoming a rush of queries on the fleet system."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from dutyline.backends.fleet.manifest import FleetDownError, Manifest

FRESH_SECONDS = 60.0
MOST_AT_ONCE = 8  # the fleet system is sized for about ten dispatchers


@dataclass
class _Flight:
    answer: Future[Manifest] = field(default_factory=Future)
    began: float | None = None

    def serves(self, now: float) -> bool:
        if self.began is None or not self.answer.done():
            return True
        return self.answer.exception() is None and now - self.began < FRESH_SECONDS


class ManifestCache:
    """No method blocks. Callers share futures, so a future cannot be cancelled."""

    def __init__(self, fetch: Callable[[str], Manifest], clock: Callable[[], float] = time.monotonic) -> None:
        self._fetch = fetch
        self._clock = clock
        self._flights: dict[str, _Flight] = {}
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, "manifest")
        self._closed = False

    def get(self, vessel: str) -> Future[Manifest]:
        with self._lock:
            flight = self._flights.get(vessel)
            return flight.answer if flight and flight.serves(self._clock()) else self._start(vessel)

    def refresh(self, vessel: str) -> Future[Manifest]:
        """From now on, `get` gives only what was asked of the fleet system after this moment."""
        with self._lock:
            flight = self._flights.get(vessel)
            return flight.answer if flight and flight.began is None else self._start(vessel)

    def close(self) -> None:
        """Fails the look-ups that have not begun, which would otherwise hold up the process's exit."""
        with self._lock:
            self._closed = True
        self._threads.shutdown(wait=False)

    def _start(self, vessel: str) -> Future[Manifest]:
        flight = self._flights[vessel] = _Flight()
        flight.answer.set_running_or_notify_cancel()
        if self._closed:
            self._fly(vessel, flight)
        else:
            self._threads.submit(self._begin, vessel, flight)
        return flight.answer

    def _begin(self, vessel: str, flight: _Flight) -> None:
        with self._lock:
            flight.began = self._clock()
        self._fly(vessel, flight)

    def _fly(self, vessel: str, flight: _Flight) -> None:
        try:
            if self._closed:
                raise FleetDownError("The fleet system is no longer asked, because Dutyline is stopping")
            flight.answer.set_result(self._fetch(vessel))
        except Exception as error:
            flight.answer.set_exception(error)
