"""The one way from a call to storage. The store accepts only the types that are made here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, get_args
from uuid import UUID

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from dutyline.call import events
from dutyline.call.call import Summary
from dutyline.call.commands import Command, Say
from dutyline.privacy.digits import MASK, DigitMask, mask_long_runs, mask_window

HIDDEN_KEY = "?"

Record = dict[str, Any]
_EVENT_TYPES = {kind.__name__: kind for kind in get_args(events.Event)}


@dataclass(frozen=True)
class Step:
    """One event and what was decided on it, redacted."""

    number: int
    at: float
    event: Record
    commands: list[Record]

    def recorded_event(self) -> events.Event:
        event: events.Event = TypeAdapter(_EVENT_TYPES[self.event["type"]]).validate_python(self.event)
        return event


@dataclass(frozen=True)
class Entry:
    call: UUID
    connected_at: datetime
    summary: Summary
    step: Step


class Gate:
    """Redacts the steps of one call, in order."""

    def __init__(self) -> None:
        self._mask = DigitMask()
        self._steps = 0

    def step(self, at: float, event: events.Event, commands: Sequence[Command]) -> Step:
        self._steps += 1
        return Step(self._steps - 1, at, _record(self._redacted(event, bool(commands))), recorded(commands))

    def _redacted(self, event: events.Event, decided: bool) -> events.Event:
        match event:
            case events.Heard(span="turn" | "keys"):
                text = self._mask.turn(event.text) if event.span == "turn" else MASK
                return replace(
                    event, text=text, details=replace(event.details, digits=MASK * len(event.details.digits))
                )
            case events.Heard():
                return replace(event, text=mask_window(event.text))
            case events.KeyPressed() | events.LegKeyPressed() if not decided:
                return replace(event, key=HIDDEN_KEY)
            case _:
                return event


def recorded(commands: Sequence[Command]) -> list[Record]:
    return [
        _record(replace(each, text=mask_long_runs(each.text)) if isinstance(each, Say) else each) for each in commands
    ]


def _record(value: events.Event | Command) -> Record:
    return {"type": type(value).__name__, **to_jsonable_python(value)}
