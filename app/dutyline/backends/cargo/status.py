"""Where a consignment stands, and the interface of every cargo feed."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Protocol

from dutyline.errors import DutylineError

ANSWER_SECONDS = 2.5
WAIT_SECONDS = ANSWER_SECONDS - 0.3  # the rest is for reading what came
CLOCK_SKEW = timedelta(minutes=5)


class _Release(StrEnum):
    """As plain strings, the carrier's "released" would equal the terminal's."""

    def __eq__(self, other: object) -> bool:
        return self is other if isinstance(other, _Release) else str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return str.__hash__(self)


class Customs(_Release):
    CLEARED = "cleared"
    PENDING = "pending"
    HELD = "held"


class Commercial(_Release):
    """The carrier's release."""

    RELEASED = "released"
    PENDING = "pending"
    HELD = "held"


class Terminal(_Release):
    RELEASED = "released"
    PENDING = "pending"
    HELD = "held"


@dataclass(frozen=True)
class Status:
    customs: Customs
    commercial: Commercial
    terminal: Terminal
    gated_out: bool
    discharged: bool
    eta: datetime | None
    """The vessel's arrival, which is not when the box can be collected."""
    lane: str | None
    gate: str | None
    slot: tuple[datetime, datetime] | None
    as_of: datetime

    @property
    def is_ready(self) -> bool:
        return (
            self.customs is Customs.CLEARED
            and self.commercial is Commercial.RELEASED
            and self.terminal is Terminal.RELEASED
            and not self.gated_out
        )


class FeedDownError(DutylineError):
    """The feed has no answer that can be trusted. The message names the cause, and never the consignment."""


class CargoFeed(Protocol):
    def status(self, container: str, cmr: str, now: datetime) -> Status:
        """Answers or raises FeedDownError within ANSWER_SECONDS. It blocks, so not on an event loop's thread."""


def plain(reference: str) -> str:
    """Systems differ in how they space a reference, and in its letter case."""
    return "".join(filter(str.isalnum, reference)).upper()
