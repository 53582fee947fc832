"""The websocket that carries Asterisk's events, kept up for as long as the agent runs."""

import asyncio
import logging
from collections.abc import Callable
from urllib.parse import urlencode

from pydantic import BaseModel, ValidationError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from dutyline.errors import DutylineError
from dutyline.telephony.ari import REQUEST_SECONDS, AriSettings, Channel

PING_SECONDS = 1.0
PONG_SECONDS = 1.5
FIRST_RETRY_SECONDS = 0.1
LONGEST_RETRY_SECONDS = 2.0

log = logging.getLogger(__name__)


class AriEvent(BaseModel):
    """The fields that Dutyline reads, of all event types together."""

    type: str
    channel: Channel | None = None
    args: list[str] = []
    digit: str = ""
    variable: str = ""
    value: str = ""
    cause: int = 0
    peer: Channel | None = None
    dialstatus: str = ""


async def follow_events(
    settings: AriSettings, deliver: Callable[[AriEvent], None], link_changed: Callable[[bool], None]
) -> None:
    """Runs until cancelled. A clean close counts as a lost link, like any other."""
    loop = asyncio.get_running_loop()
    retry = FIRST_RETRY_SECONDS
    reported = ""
    while True:
        began = loop.time()
        problem = "Asterisk closed it"
        try:
            async with _connect(settings) as socket:
                log.info("Connected to Asterisk at %s", settings.url)
                reported = ""
                link_changed(True)
                try:
                    await _read(socket, deliver, settings.app)
                finally:
                    link_changed(False)
        except (OSError, WebSocketException) as error:
            problem = str(error) or type(error).__name__
        if problem != reported:
            log.warning("No link to Asterisk at %s: %s", settings.url, problem)
            reported = problem
        if loop.time() - began > 2 * LONGEST_RETRY_SECONDS:
            retry = FIRST_RETRY_SECONDS
        await asyncio.sleep(retry)
        retry = min(2 * retry, LONGEST_RETRY_SECONDS)


def _connect(settings: AriSettings) -> connect:
    return connect(
        f"ws{settings.url.removeprefix('http').rstrip('/')}/ari/events?{urlencode({'app': settings.app})}",
        additional_headers={"Authorization": settings.authorization},
        open_timeout=REQUEST_SECONDS,
        ping_interval=PING_SECONDS,
        ping_timeout=PONG_SECONDS,
        close_timeout=0.2,
        proxy=None,
    )


async def _read(socket: ClientConnection, deliver: Callable[[AriEvent], None], app: str) -> None:
    while True:
        # As bytes: a caller's name that is not UTF-8 must not take the link down.
        message = (await socket.recv(decode=False)).decode(errors="replace")
        try:
            event = AriEvent.model_validate_json(message)
        except ValidationError:
            log.warning("Ignored an event from Asterisk that has an unknown shape")
            continue
        if event.type == "ApplicationReplaced":  # the socket stays open, but no event will come again
            raise DutylineError(f"Another process has taken over the Asterisk application '{app}'.")
        deliver(event)
