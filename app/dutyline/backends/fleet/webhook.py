"""The fleet system's word that a vessel has a new load note. Its body is ignored: the manifest is fetched anew."""

import hmac
import logging
import re
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from urllib.parse import unquote

from dutyline.backends.fleet.listener import Handler, hang_up, listening
from dutyline.errors import DutylineError

LARGEST_BODY = 1_000_000
REQUEST_SECONDS = 5.0

log = logging.getLogger(__name__)


def load_notes(host: str, port: int, token: str, loaded: Callable[[str], bool]) -> AbstractContextManager[int]:
    """Takes `POST /load-note/<vessel code>` until the block ends, and gives the port.

    `loaded` runs on the request's thread, and says whether it knows the vessel.
    """
    if not re.fullmatch(r"[!-~]+", token):
        raise DutylineError("The load-note token must be ASCII text with no spaces, and cannot be empty")

    class LoadNote(Handler):
        def handle(self) -> None:
            deadline = threading.Timer(REQUEST_SECONDS, hang_up, [self.connection])
            deadline.start()
            try:
                super().handle()
            finally:
                deadline.cancel()

        def do_POST(self) -> None:
            # Read even for a stranger: closing over unread bytes resets the connection before the answer arrives.
            if self.read_body(LARGEST_BODY) is None:
                return
            scheme, _, given = self.headers.get("Authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(given.strip().encode(), token.encode()):
                self.answer(401, headers={"WWW-Authenticate": "Bearer"})
            else:
                self.answer(_take(self.path, loaded))

    return listening(host, port, LoadNote)


def _take(path: str, loaded: Callable[[str], bool]) -> int:
    found = re.fullmatch(r"/load-note/([^/?]{1,100})(?:\?.*)?", path)
    try:
        return 202 if found and loaded(unquote(found[1])) else 404
    except Exception as error:
        log.error("A load note could not be taken (%s)", type(error).__name__)
        return 500
