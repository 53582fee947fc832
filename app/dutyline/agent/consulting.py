"""Carrying out the commands that need a back end."""

import logging

from pydantic_core import to_jsonable_python

from dutyline.backends.context import Context
from dutyline.call.commands import Consult, Errand, LeaveCallBack, SendText
from dutyline.call.events import Answered
from dutyline.call.flow import Flow, Hints
from dutyline.privacy.gate import stored_text
from dutyline.store.call_backs import CallBack, queue_call_back
from dutyline.store.callers import known_references
from dutyline.store.incidents import open_incident, queue_texts

log = logging.getLogger(__name__)


def consult(context: Context, line: str, command: Errand) -> Answered:
    """Blocks, and never raises."""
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
    call = context.call
    with context.database() as connection, connection.transaction():
        if isinstance(command, LeaveCallBack):
            to = (line, command.role, context.caller or "")
            queue_call_back(
                connection,
                CallBack(
                    call,
                    command.reason,
                    *to,
                    stored_text(command.note, known_references(connection, context.caller)),
                    command.due,
                ),
            )
            return
        queue_texts(connection, call, command.purpose, command.staff, command.text, command.due)
        if command.incident_began:
            open_incident(connection, call, command.incident_began, command.due)


def _report(context: Context, name: str, error: Exception) -> None:
    """By type only: the message can quote a row."""
    log.error("Call %s: %s failed with %s", context.call, name, type(error).__name__)
