"""Carrying out the commands that need a back end."""

import logging
import re

from pydantic_core import to_jsonable_python

from dutyline.backends.context import Context
from dutyline.call.commands import Consult, Errand, LeaveCallBack, SendText
from dutyline.call.events import Answered
from dutyline.call.flow import Flow, Hints
from dutyline.privacy.gate import stored_text
from dutyline.store.call_backs import CallBack, queue_call_back
from dutyline.store.callers import references_in
from dutyline.store.incidents import open_incident, queue_texts

_PHONE = re.compile(r"\+\d{8,15}")  # as a line's own sentence may give one

log = logging.getLogger(__name__)


def consult(context: Context, line: str, command: Errand) -> Answered:
    """Blocks, and never raises. The command comes from `Gate.storable`."""
    try:
        if isinstance(command, Consult):
            return Answered(command.number, to_jsonable_python(command.request.answer(context)))
        _store(context, line, command)
        return Answered(command.number)
    except Exception as error:
        _report(context, command.name if isinstance(command, Consult) else type(command).__name__, error)
        return Answered(command.number, failed=True)


def hints(context: Context, flow: type[Flow]) -> Hints:
    try:
        return flow.hints(context)
    except Exception as error:
        _report(context, "Hints", error)
        return flow.hints(None)


def _store(context: Context, line: str, command: LeaveCallBack | SendText) -> None:
    call, caller = context.call, context.caller or ""
    with context.database() as connection, connection.transaction():
        if isinstance(command, LeaveCallBack):
            note = stored_text(command.note, references_in(connection, caller, command.note))
            queue_call_back(connection, CallBack(call, command.reason, line, command.role, caller, note, command.due))
            return
        keep = [caller, *_PHONE.findall(command.text), *references_in(connection, caller, command.text)]
        queue_texts(connection, call, command.purpose, command.staff, stored_text(command.text, keep), command.due)
        if command.incident_began:
            open_incident(connection, call, command.incident_began, command.due)


def _report(context: Context, name: str, error: Exception) -> None:
    """By type only: the message can quote a row."""
    log.error("Call %s: %s failed with %s", context.call, name, type(error).__name__)
