"""The one way from a call to storage. The store accepts only what is made here."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from typing import Any, Self, TypeVar, get_args
from uuid import UUID

from pydantic import TypeAdapter

from dutyline.call import events
from dutyline.call.call import Summary
from dutyline.call.commands import Command, Consult, Finish, LeaveCallBack, Say, SendText
from dutyline.privacy.digits import MASK, mask_text, mask_window
from dutyline.privacy.quotes import Quotes
from dutyline.privacy.records import SOME_BIRTH_DATE, Record, record
from dutyline.privacy.turns import Turns

__all__ = ["Amendment", "Entry", "Gate", "Record", "Redacted", "Step", "amended", "recorded", "stored_text"]

HIDDEN_KEY = "?"
DOSSIER_LOOK_UP = "FindConsignment"
MOST_CHOICES = 3  # that a question offers; any higher key means the same

_EVENT_TYPES = {kind.__name__: kind for kind in get_args(events.Event)}
_adapter = cache(TypeAdapter)

C = TypeVar("C", bound=Command)


class Redacted(str):
    """Text that may be stored. Making one masks it, so there is no other kind."""

    def __new__(cls, text: str, keep: Iterable[str] = ()) -> Self:
        return super().__new__(cls, text if isinstance(text, Redacted) else mask_text(text, keep))

    def __deepcopy__(self, _: object) -> Self:
        return self


def stored_text(text: str, keep: Iterable[str] = ()) -> Redacted:
    """`keep` are references from the site's own records, such as a patient's or a consignment's."""
    return Redacted(text, keep)


@dataclass(frozen=True)
class Amendment:
    """To an earlier step's event. A reference is not put in the text, whose number of words decisions depend on."""

    step: int
    text: str | None = None
    reference: str | None = None

    @property
    def changes(self) -> Record:
        return {name: value for name, value in (("text", self.text), ("reference", self.reference)) if value}


@dataclass(frozen=True)
class Step:
    """One event and what was decided on it, redacted."""

    number: int
    at: float
    event: Record
    commands: list[Record]
    amendments: tuple[Amendment, ...] = field(default=(), compare=False)
    _seal: int | None = field(default=None, init=False, repr=False, compare=False)

    def recorded_event(self) -> events.Event:
        event: events.Event = _adapter(_EVENT_TYPES[self.event["type"]]).validate_python(self.event)
        return event

    def require_sealed(self) -> None:
        if self._seal != hash(repr(self)):
            raise TypeError("Only a step that the gate made, and that has not been changed since, can be stored.")


@dataclass(frozen=True)
class Entry:
    call: UUID
    connected_at: datetime
    summary: Summary
    step: Step


class Gate:
    """Redacts the steps of one call, in order."""

    def __init__(self) -> None:
        self._turns, self._quotes = Turns(), Quotes()
        self._steps = 0
        self._confirmed: set[str] = set()
        self._last_reference: int | None = None  # the step in which one was said
        self._looking_up: dict[int, int | None] = {}  # that step, for each open look-up in the dossier

    def step(self, at: float, event: events.Event, commands: Sequence[Command]) -> Step:
        number, self._steps = self._steps, self._steps + 1
        amendments = self._follow_references(number, event, commands)
        stored = record(self._redacted(number, event, bool(commands)), self._confirmed)
        is_over = isinstance(event, events.HearingEnded) or any(isinstance(each, Finish) for each in commands)
        for earlier, text in self._turns.cleared(is_over=is_over).items():
            amendments.append(Amendment(earlier, text))
            self._quotes.turn(text, text)
        decided = recorded([self.storable(each) for each in commands], self._confirmed)
        step = Step(number, at, stored, decided, tuple(amendments))
        object.__setattr__(step, "_seal", hash(repr(step)))
        return step

    def storable(self, command: C) -> C:
        """With what it quotes of the caller masked as in the journal. Ask after the `step` that decided it."""
        if isinstance(command, LeaveCallBack):
            return replace(command, note=self._quotes.masked_in(command.note))
        if isinstance(command, SendText) or (isinstance(command, Say) and command.sentence == "briefing"):
            return replace(command, text=self._quotes.masked_in(command.text))
        return command

    def _follow_references(self, number: int, event: events.Event, commands: Sequence[Command]) -> list[Amendment]:
        amendments = []
        if isinstance(event, events.Heard) and (event.details.references or event.details.digits):
            self._last_reference = number
        if isinstance(event, events.Answered) and event.number in self._looking_up:
            said_in = self._looking_up.pop(event.number)
            if isinstance(event.answer, dict) and (reference := event.answer.get("reference")):
                self._confirmed.add(reference)
                amendments += [] if said_in is None else [Amendment(said_in, reference=reference)]
        for command in commands:
            if isinstance(command, Consult) and command.name == DOSSIER_LOOK_UP:
                self._looking_up[command.number] = self._last_reference
        return amendments

    def _redacted(self, number: int, event: events.Event, decided: bool) -> events.Event:
        match event:
            case events.Heard(details=details):
                text = MASK
                if event.span == "turn":
                    text = self._turns.hear(number, event.text, is_secret=details.born is not None)
                    self._quotes.turn(event.text, text)
                elif event.span == "window":
                    text = mask_window(event.text)
                    self._quotes.window(event.text, text)
                hidden: dict[str, Any] = {
                    "born": details.born and SOME_BIRTH_DATE,
                    "digits": MASK * len(details.digits),
                    "references": tuple(re.sub(r"\d", MASK, each) for each in details.references),
                    "choice": details.choice and min(details.choice, MOST_CHOICES + 1),
                }
                return replace(event, text=text, details=replace(details, **hidden))
            case events.KeyPressed() | events.LegKeyPressed() if not decided:
                return replace(event, key=HIDDEN_KEY)
            case _:
                return event


def recorded(commands: Sequence[Command], confirmed: Collection[str] = ()) -> list[Record]:
    return [record(each, confirmed) for each in commands]


def amended(steps: Sequence[Step]) -> list[Step]:
    """The steps of one call, as the journal has them after the last."""
    changed = {step.number: step for step in steps}
    for amendment in (each for step in steps for each in step.amendments if each.step in changed):
        earlier = changed[amendment.step]
        changed[amendment.step] = replace(earlier, event=earlier.event | amendment.changes)
    return list(changed.values())
