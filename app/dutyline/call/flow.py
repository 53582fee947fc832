"""What a line's flow is made of.

A flow is a generator. It yields questions, receives the replies, and returns how the call ends. Alarms, the key for a
person and every timer are the engine's, so a flow never mentions them.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass


@dataclass(frozen=True)
class Ask:
    sentence: str


@dataclass(frozen=True)
class Reply:
    """Empty after silence, or after a sound that held no words."""

    text: str = ""

    @property
    def words(self) -> list[str]:
        return self.text.split()


@dataclass(frozen=True)
class ToPerson:
    """Ends the flow by ringing the line's people."""


@dataclass(frozen=True)
class Goodbye:
    """Ends the flow, and the call once the sentence has been heard."""

    sentence: str


Conversation = Generator[Ask, Reply, ToPerson | Goodbye]
Flow = Callable[[], Conversation]
