"""Keeping what a process has in memory out of its logs and off the disk."""

import ctypes
import logging
import re
import sys
import threading
import traceback
import warnings
from typing import Any

from dutyline.errors import DutylineError
from dutyline.privacy.digits import mask_text
from dutyline.privacy.records import DATE, TIME, UUID

_PR_SET_DUMPABLE = 4
# Ids of calls, times, places in the code, and the addresses of servers.
_TECHNICAL = re.compile(
    rf"({UUID}|{DATE}[T ]{TIME}|(?<=\", line )\d{{1,5}}(?=, in )|(?<=python)3\.\d+"
    r"|(?:(?<=//)\d{1,3}(?:\.\d{1,3}){3}|127\.0\.0\.1)(?::\d{1,5}\b)?)"
)

log = logging.getLogger(__name__)


def protect_process() -> None:
    """Call it first. It holds for every logger and handler, whenever they are set up."""
    _forbid_core_dumps()
    logging.setLogRecordFactory(_MaskedRecord)
    warnings.showwarning = lambda message, kind, name, line, *_: log.warning(
        "%s", warnings.formatwarning(message, kind, name, line)
    )
    sys.excepthook = lambda kind, error, trace: log.critical("Uncaught exception", exc_info=error)
    threading.excepthook = lambda failure: _report("Uncaught exception in a thread", failure.exc_value)
    sys.unraisablehook = lambda failure: _report("Ignored exception", failure.exc_value)


def mask_log(text: str) -> str:
    return "\n".join(
        "".join(part if place % 2 else mask_text(part) for place, part in enumerate(_TECHNICAL.split(line)))
        for line in text.split("\n")
    )


class _MaskedRecord(logging.LogRecord):
    """It keeps no arguments and no exception, so that no handler can format them afresh."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        try:
            message = self.getMessage()
        except Exception:  # logging would print the arguments as they are
            message = f"A log message that cannot be formatted, from {self.module}"
        self.msg, self.args = mask_log(message), ()
        if self.exc_info:
            self.exc_text = mask_log("".join(traceback.format_exception(*self.exc_info)).rstrip())
        self.exc_info, self.stack_info = None, self.stack_info and mask_log(self.stack_info)


def _report(what: str, error: BaseException | None) -> None:
    if not isinstance(error, SystemExit):
        log.error(what, exc_info=error)


def _forbid_core_dumps() -> None:
    """The limit alone does not stop a dump that is piped to a program, such as systemd-coredump."""
    if sys.platform == "linux":  # the agenda bridge also runs on Windows, where it hears no caller
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, *[ctypes.c_ulong(0)] * 4):
            raise DutylineError("This system does not let the process forbid core dumps.")
