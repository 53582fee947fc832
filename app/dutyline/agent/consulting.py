"""Carrying out the commands that need a back end."""

import logging

from pydantic_core import to_jsonable_python

from dutyline.backends.context import Context
from dutyline.call.commands import Consult, LeaveCallBack
from dutyline.call.events import Answered
from dutyline.store.call_backs import CallBack, queue_call_back

log = logging.getLogger(__name__)


def consult(context: Context, line: str, command: Consult | LeaveCallBack) -> Answered:
    """Blocks, and never raises."""
    try:
        if isinstance(command, Consult):
            return Answered(command.number, to_jsonable_python(command.request.answer(context)))
        call_back = CallBack(
            context.call, command.reason, line, command.role, context.caller or "", command.note, command.due
        )
        with context.database() as connection:
            queue_call_back(connection, call_back)
        return Answered(command.number)
    except Exception as error:  # by type only: the message can quote a row
        name = command.name if isinstance(command, Consult) else "The call-back"
        log.error("Call %s: %s failed with %s", context.call, name, type(error).__name__)
        return Answered(command.number, failed=True)
