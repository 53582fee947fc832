"""/healthz, /readyz and /metrics, served from threads so that they still answer when the event loop is frozen."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from dutyline.agent import metrics
from dutyline.backends.fleet.listener import Handler, listening
from dutyline.telephony.party import LEASE_SECONDS

PULSE_SECONDS = 0.25
_TEXT = {"Content-Type": "text/plain; charset=utf-8"}


class Pulse:
    def __init__(self) -> None:
        self._beat_at: float | None = None
        self._trouble: Callable[[], str | None] = lambda: "starting"
        metrics.READY.set_function(lambda: not self.trouble())

    async def beat(self, trouble: Callable[[], str | None]) -> None:
        """Until cancelled. `trouble` says why the agent takes no calls, if so."""
        self._trouble = trouble
        while True:
            self._beat_at = time.monotonic()
            await asyncio.sleep(PULSE_SECONDS)
            metrics.LOOP_LAG.observe(time.monotonic() - self._beat_at - PULSE_SECONDS)

    def state(self) -> str:
        if self._beat_at is None:
            return "starting"
        return "frozen" if time.monotonic() - self._beat_at > LEASE_SECONDS else "running"

    def trouble(self) -> str | None:
        return "frozen" if self.state() == "frozen" else self._trouble()


def endpoints(host: str, port: int, pulse: Pulse) -> AbstractContextManager[int]:
    class Probe(Handler):
        timeout = 5

        def do_GET(self) -> None:
            match self.path.partition("?")[0]:
                case "/healthz":
                    self._say(state := pulse.state(), is_well=state != "frozen")
                case "/readyz":
                    self._say((trouble := pulse.trouble()) or "ready", is_well=not trouble)
                case "/metrics":
                    self.answer(HTTPStatus.OK, generate_latest(), {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})
                case _:
                    self.answer(HTTPStatus.NOT_FOUND, b"There are /healthz, /readyz and /metrics.\n", _TEXT)

        def _say(self, text: str, is_well: bool) -> None:
            self.answer(HTTPStatus.OK if is_well else HTTPStatus.SERVICE_UNAVAILABLE, f"{text}\n".encode(), _TEXT)

    return listening(host, port, Probe)
