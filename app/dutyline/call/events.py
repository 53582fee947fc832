"""What can happen to a call. These, with their times, are all that its decisions depend on."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from dutyline.language.meaning import Details, Understanding


@dataclass(frozen=True)
class OnDuty:
    staff: str
    role: str
    phone: str  # an Asterisk dial string


@dataclass(frozen=True)
class Connected:
    caller: str | None  # None when the number is withheld
    on_duty: tuple[OnDuty, ...]
    at: datetime
    record_language: str | None = None
    prefix_language: str | None = None
    gives_notice: bool = False  # of a recording
    conditions: tuple[str, ...] = ()  # of the routing table, taken to hold from the start
    # For a replay, which cannot know how the line was set up:
    understood_by: tuple[str, ...] = ()
    rings_when_closed: bool = False
    takes_up: str | None = None  # the ladder of an alarm whose agent was lost; the caller is not with this one


@dataclass(frozen=True)
class RotaChanged:
    on_duty: tuple[OnDuty, ...]


@dataclass(frozen=True)
class PhonesTaken:
    """The phones that calls ahead in the queue are waiting for, each with the rank of the first."""

    by_rank: dict[str, int]


@dataclass(frozen=True)
class Answered:
    number: int
    answer: Any = None  # as JSON holds it
    failed: bool = False


@dataclass(frozen=True)
class CallerSpeaking:
    pass


@dataclass(frozen=True)
class CallerInterrupting:
    """The sound is surely the caller's voice."""


@dataclass(frozen=True)
class Heard:
    """Recognised words, or the keys pressed so far in answer to a question, with what they mean."""

    text: str
    span: Literal["turn", "window", "keys"]
    understood: Understanding = field(default_factory=Understanding)
    details: Details = field(default_factory=Details)
    ago: float = 0.0  # seconds since the last of these words was spoken
    seconds: tuple[float, float] | None = None  # where a turn is in the caller's audio
    is_faint: bool = False
    # For a turn that the agent took for complete, and that comes again with what the caller went on to say:
    resumes: bool = False  # it is a request, to be served afresh
    repeats: bool = False  # it adds nothing
    withdraws: bool = False  # it is no longer the plain yes that was acted on


@dataclass(frozen=True)
class HearingFailed:
    pass


@dataclass(frozen=True)
class HearingEnded:
    """The caller is no longer with the agent, and everything they said has been heard."""


@dataclass(frozen=True)
class KeyPressed:
    key: str


@dataclass(frozen=True)
class Spoken:
    """A sentence was played to its end."""

    sentence: str
    leg: int | None = None


@dataclass(frozen=True)
class TimerExpired:
    timer: str


@dataclass(frozen=True)
class CallerLeft:
    pass


@dataclass(frozen=True)
class TelephonyFailed:
    """Asterisk does not answer requests, or audio cannot flow."""

    reason: str


@dataclass(frozen=True)
class FellBack:
    """The dialplan has the caller and is ringing people by itself."""


@dataclass(frozen=True)
class TakenOver:
    """This agent fell silent for a while, and another has taken up the alarm."""


@dataclass(frozen=True)
class Bridged:
    """The caller and a person can hear each other."""


@dataclass(frozen=True)
class LegRinging:
    leg: int


@dataclass(frozen=True)
class LegAnswered:
    leg: int


@dataclass(frozen=True)
class LegKeyPressed:
    leg: int
    key: str


@dataclass(frozen=True)
class LegEnded:
    leg: int
    cause: str


LegEvent = LegRinging | LegAnswered | LegKeyPressed | LegEnded
Event = (
    Connected
    | RotaChanged
    | PhonesTaken
    | Answered
    | CallerSpeaking
    | CallerInterrupting
    | Heard
    | HearingFailed
    | HearingEnded
    | KeyPressed
    | Spoken
    | TimerExpired
    | CallerLeft
    | TelephonyFailed
    | FellBack
    | TakenOver
    | Bridged
    | LegEvent
)
