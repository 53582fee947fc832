"""What a call can decide. Whoever drives the core carries these out, in order."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from dutyline.call.flow import Kind, Request


class Outcome(StrEnum):
    HANDLED = "handled"
    HUMAN = "human"  # a person took the call
    CALLBACK = "callback"  # a call-back was queued, or a person rang back a caller who left after an alarm
    UNANSWERED = "unanswered"  # people were rung and none took it
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class Say:
    """Speak to the caller, or to one leg, in place of whatever they are hearing."""

    sentence: str
    text: str
    language: str
    leg: int | None = None
    asks: Kind | None = None


@dataclass(frozen=True)
class Hush:
    """Stop speaking to the caller."""


@dataclass(frozen=True)
class Ring:
    leg: int
    staff: str
    role: str
    phone: str
    seconds: float


@dataclass(frozen=True)
class Drop:
    leg: int


@dataclass(frozen=True)
class Escalate:
    """From now on the call belongs to `role`, also if the dialplan has to take over."""

    ladder: str
    role: str


@dataclass(frozen=True)
class BarAgendaWrites:
    pass


@dataclass(frozen=True)
class Consult:
    """Ask a back end, and come back with `Answered`."""

    number: int
    name: str
    request: Request[Any]


@dataclass(frozen=True)
class LeaveCallBack:
    """Queue one for the caller's number, and come back with `Answered`."""

    number: int
    reason: str
    role: str
    note: str
    due: datetime


@dataclass(frozen=True)
class SendText:
    """Queue it for each of these people, and come back with `Answered`. A reminder also opens the incident."""

    number: int
    purpose: str
    staff: tuple[str, ...]
    text: str
    due: datetime
    incident_began: datetime | None = None


@dataclass(frozen=True)
class HandOff:
    leg: int


@dataclass(frozen=True)
class CallBack:
    """Ring the caller's number from this leg."""

    leg: int


@dataclass(frozen=True)
class FallBack:
    """Let the dialplan ring people."""


@dataclass(frozen=True)
class Refer:
    """Ask the PBX that the call came from to take it to this number. If it does not, the dialplan rings people."""

    to: str


@dataclass(frozen=True)
class HangUp:
    pass


@dataclass(frozen=True)
class ReportMissedDeadline:
    ladder: str
    seconds: float


@dataclass(frozen=True)
class Finish:
    outcome: Outcome


Command = (
    Say
    | Hush
    | Ring
    | Drop
    | Escalate
    | BarAgendaWrites
    | Consult
    | LeaveCallBack
    | SendText
    | HandOff
    | CallBack
    | FallBack
    | Refer
    | HangUp
    | ReportMissedDeadline
    | Finish
)
Errand = Consult | LeaveCallBack | SendText
