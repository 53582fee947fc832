"""A log line is one JSON object, or plain text on a terminal. `protect_process` has masked it by then."""

import json
import logging
import re
import sys
from datetime import UTC, datetime

from dutyline.privacy.records import UUID

_ABOUT_A_CALL = re.compile(rf"Call (?P<call>{UUID}): (?P<message>.*)", re.DOTALL)


class JsonLines(logging.Formatter):
    def __init__(self, process: str) -> None:
        super().__init__()
        self._process = process

    def format(self, record: logging.LogRecord) -> str:
        at, message = datetime.fromtimestamp(record.created, UTC), super().format(record)
        fields = {"at": at.isoformat(timespec="milliseconds"), "level": record.levelname.lower()}
        about = _ABOUT_A_CALL.fullmatch(message)
        said = about.groupdict() if about else {"message": message}
        return json.dumps(fields | {"process": self._process} | said, ensure_ascii=False)


def start_logging(process: str) -> None:
    """A message that starts with "Call <id>: " gets that id as a field."""
    handler, plain = logging.StreamHandler(), logging.Formatter(f"%(asctime)s %(levelname)s {process}: %(message)s")
    handler.setFormatter(plain if sys.stderr.isatty() else JsonLines(process))
    logging.basicConfig(handlers=[handler])
    for name in ("dutyline", "uvicorn"):  # at this level, httpx would log callers' numbers in URLs
        logging.getLogger(name).setLevel(logging.INFO)
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # it warns many times a second while the database is down
