"""What listening to a caller reports. Times are seconds of audio fed; `end` is the end of the last speech."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class SpeechStarted:
    """The caller began a turn. A `Turn` always follows."""

    start: float


@dataclass(frozen=True)
class Interrupting:
    """The turn is the caller's own speech, not an echo or a noise, so the agent should stop. At most once a turn."""

    start: float


@dataclass(frozen=True)
class Window:
    """The last few seconds of speech, for the alarm. Windows overlap, and span pauses and turns."""

    text: str = field(repr=False)  # may hold an ID number, which a logged repr would leak
    start: float
    end: float
    is_faint: bool = False  # likely a voice across the room


@dataclass(frozen=True)
class Turn:
    """All that the caller said before falling silent. Empty text is a voice that gave no words, not silence.

    One with the same `start` as the turn before is that turn again, with what the caller went on to say.
    """

    text: str = field(repr=False)
    start: float
    end: float
    is_faint: bool = False


@dataclass(frozen=True)
class Failed:
    """A model raised an error or fell far behind, so something the caller said may be missed. Listening goes on."""

    reason: str


@dataclass(frozen=True)
class Finished:
    """The listener was closed and all its speech has been reported. Nothing follows."""


Hearing = SpeechStarted | Interrupting | Window | Turn | Failed | Finished
