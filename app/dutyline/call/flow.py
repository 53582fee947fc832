"""What a line's flow is made of.

A flow serves one request at a time, as a generator. It yields questions and look-ups, receives their answers, and
returns how the request ended. The greeting, "anything else?", alarms, asking again, corrections, the keypad and every
timer are the engine's, so a flow never mentions them.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, get_args

from pydantic import TypeAdapter

from dutyline.call.events import Heard
from dutyline.language.meaning import Details
from dutyline.language.spoken.when import When

ANSWER_SECONDS = 3.0  # for a back end
MOST_WORDS_QUOTED = 30

T = TypeVar("T")


class Kind(StrEnum):
    OPEN = "open"
    BIRTH_DATE = "birth_date"
    WHEN = "when"
    TIME = "time"
    WHICH = "which"
    CONFIRM = "confirm"
    REFERENCE = "reference"
    MORE = "more"
    VESSEL = "vessel"
    POSITION = "position"

    def is_answered_by(self, intent: str | None, details: Details) -> bool:
        return {
            Kind.OPEN: intent is not None,
            Kind.BIRTH_DATE: details.born is not None,
            Kind.WHEN: bool(details.when or details.given_up),
            Kind.TIME: details.when.time is not None,
            Kind.WHICH: details.choice is not None or details.yes is not None or bool(details.when),
            Kind.CONFIRM: details.yes is not None or bool(details.when or details.references),
            Kind.REFERENCE: bool(details.digits or details.references),
            Kind.MORE: details.yes is not None or intent is not None,
        }.get(self, False)


class Verdict(StrEnum):
    """What may become of a call's agenda changes. It only ever moves down this list."""

    CLEAN = "clean"
    REVIEW = "review"
    CALL_BACK = "call_back"
    ALARM = "alarm"

    def worse(self, other: "Verdict | None") -> "Verdict":
        return max(self, other or self, key=list(Verdict).index)


@dataclass(frozen=True)
class Ask:
    """After a miss, the sentence `<sentence>.again` is used if the line has one."""

    sentence: str
    kind: Kind = Kind.OPEN
    values: Mapping[str, object] = field(default_factory=dict)
    moments: tuple[datetime, ...] = ()
    """Those that the sentence offers or reads back, so that the caller can name one or correct it."""


@dataclass(frozen=True)
class Reply:
    intent: str | None
    details: Details
    """Its `when` and `given_up` hold all that the caller has said on this subject, with corrections applied."""
    mentions: tuple[str, ...] = ()
    resumes: bool = False
    """The caller went on, so this is the last request again, and whole."""


class Request(ABC, Generic[T]):
    """Something asked of a back end. A subclass is a frozen dataclass; it and its answer are journalled."""

    seconds: ClassVar[float] = ANSWER_SECONDS

    @abstractmethod
    def answer(self, context: Any) -> T:
        """Gets a `backends.context.Context`, and runs on a worker thread. If it raises, a person is rung."""

    def read(self, answer: object) -> T:
        typed: T = _answer_type(type(self)).validate_python(answer)
        return typed

    def asked(self) -> Generator["Request[T]", Any, T]:
        """For `yield from`, which keeps the answer's type."""
        answer: T = yield self
        return answer


@dataclass(frozen=True)
class PromiseCallBack:
    """Queues one, with the briefing as its note. If that fails, a person is rung."""

    reason: str


@dataclass(frozen=True)
class ToPerson:
    """Ends the flow. The caller hears `sentence` first, if there is one."""

    sentence: str | None = None


@dataclass(frozen=True)
class Done:
    """Ends the request. The sentence must finish by asking whether there is anything else."""

    sentence: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass
class Facts:
    """What a flow knows of its call."""

    caller: str | None
    began: datetime
    """In local time."""
    call_back_hours: int = 0
    verdict: Verdict | None = None
    conditions: set[str] = field(default_factory=set)
    """Those of the line's routing table that hold now."""
    notes: dict[str, object] = field(default_factory=dict)
    """The flow keeps these up to date, since a person may be rung at any moment. They fill the sentence `briefing`."""


@dataclass(frozen=True)
class Hints:
    """A site's own names, for listening. They are not journalled."""

    names: tuple[tuple[str, str], ...] = ()
    """Pairs of a key and a name. The keys of those that the caller says come back in `Details.names`."""
    favoured: tuple[str, ...] = ()


Step = Ask | Request[Any] | PromiseCallBack
Part = Generator[Step, Any, T]
Conversation = Generator[Step, Any, ToPerson | Done]


class Flow(ABC):
    """One for each call."""

    serves: ClassVar[tuple[str, ...]]
    """The intents that it can take. The routing table must send all others to people."""
    conditions: ClassVar[tuple[str, ...]] = ()
    """Those that it can find to hold, for the routing table."""

    def __init__(self, call: Facts) -> None:
        self.call = call

    @abstractmethod
    def serve(self, request: Reply) -> Conversation:
        """It is dropped where it stands if the caller changes the subject."""

    @staticmethod
    def hints(context: Any) -> Hints:
        """Runs as a request does, when the call connects. With no context, it gives what holds on any site."""
        return Hints()

    def connected(self) -> Part[None]:
        """An errand: it runs beside the call, may only yield requests, and is dropped if one fails."""
        yield from ()

    def heard(self, heard: Heard, asked: Kind | None) -> Part[None]:
        """An errand for every turn and window, which starts before they are routed."""
        yield from ()

    def while_ringing(self) -> Iterator[Ask]:
        """Questions for a caller who has raised an alarm. Their answers go to `heard`."""
        yield from ()


def ask(sentence: str, kind: Kind, *moments: datetime, **values: object) -> Part[Details]:
    reply: Reply = yield Ask(sentence, kind, values, moments)
    return reply.details


def quote(text: str) -> str:
    """A caller's words as a note may hold them. In this form the privacy gate finds them, and masks their numbers."""
    return " ".join(text.split()[:MOST_WORDS_QUOTED]).rstrip(".")


def exactly(moment: datetime) -> When:
    return When(moment.date(), moment.time())


@cache
def _answer_type(request: type) -> TypeAdapter[Any]:
    return TypeAdapter(get_args(vars(request)["__orig_bases__"][0])[0])
