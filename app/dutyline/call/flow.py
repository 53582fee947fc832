"""What a line's flow is made of.

A flow is a generator. It yields questions, receives replies that answer them, and returns how the call ends. Alarms,
asking again, corrections, the keypad and every timer are the engine's, so a flow never mentions them.
"""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from dutyline.language.meaning import Details


class Kind(StrEnum):
    OPEN = "open"
    BIRTH_DATE = "birth_date"
    WHEN = "when"
    TIME = "time"
    WHICH = "which"
    CONFIRM = "confirm"
    REFERENCE = "reference"
    MORE = "more"

    def is_answered_by(self, intent: str | None, details: Details) -> bool:
        return {
            Kind.OPEN: intent is not None,
            Kind.BIRTH_DATE: details.born is not None,
            Kind.WHEN: bool(details.when),
            Kind.TIME: details.when.time is not None,
            Kind.WHICH: details.choice is not None or bool(details.when),
            Kind.CONFIRM: details.yes is not None or bool(details.when),
            Kind.REFERENCE: bool(details.digits),
            Kind.MORE: details.yes is not None or intent is not None,
        }[self]


@dataclass(frozen=True)
class Ask:
    """After a miss, the sentence `<sentence>.again` is used if the line has one."""

    sentence: str
    kind: Kind = Kind.OPEN
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    intent: str | None
    details: Details
    """Its `when`, `given_up` and `born` hold all that the caller has said so far, with corrections applied."""


@dataclass(frozen=True)
class ToPerson:
    """Ends the flow by ringing the line's people. Whoever accepts hears the sentence `briefing` first."""

    briefing: str | None = None
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Goodbye:
    """Ends the flow, and the call once the sentence has been heard."""

    sentence: str


Conversation = Generator[Ask, Reply, ToPerson | Goodbye]
Flow = Callable[[], Conversation]
