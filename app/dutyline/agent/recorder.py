"""Which calls are recorded. None, unless the site turns it on for a line that allows it."""

import logging
from collections.abc import Mapping

from dutyline.backends.context import Context
from dutyline.call.line import NOTICE, Line
from dutyline.errors import DutylineError
from dutyline.privacy.tape import Tape
from dutyline.store.recordings import RecordingSettings, is_enrolled, keep_recording

log = logging.getLogger(__name__)


class Recorder:
    def __init__(self, settings: RecordingSettings, lines: Mapping[str, Line]) -> None:
        self._key, self.consents = settings.key, settings.lines
        for name in self.consents:
            if name not in lines:
                raise DutylineError(f"[recording] names the line {name!r}, which this agent does not run.")
            if not lines[name].may_record:
                raise DutylineError(f"The {name} line is never recorded. Take it out of [recording].")

    def keep(self, context: Context, line: str, tape: Tape) -> None:
        """Blocks, and never raises. A notice that was cut short gives no consent."""
        try:
            with context.database() as connection:
                if (
                    tape.has_said(NOTICE)
                    if self.consents[line] == "notice"
                    else is_enrolled(connection, context.caller)
                ):
                    keep_recording(connection, self._key, context.call, tape.silenced())
        except Exception as error:
            log.error("Call %s: its recording was lost (%s)", context.call, type(error).__name__)
