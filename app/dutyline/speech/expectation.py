"""What the dialogue tells listening about the caller's next turn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto


class Tone(Enum):
    FALLS = auto()
    LEVEL = auto()
    RISES = auto()


@dataclass(frozen=True)
class Pause:
    """A caller has fallen quiet."""

    text: str = field(repr=False)
    closure: float
    """How sure the recogniser is that a sentence has ended."""
    tone: Tone


@dataclass(frozen=True)
class Patience:
    seconds: float = 0.7
    """The silence that ends the turn."""
    is_whole: bool = False
    """The words answer the question and leave no phrase open, so no later window needs them."""
    hearings: int = 0
    """How many more times the alarm hears the turn, if it ends on these words."""


def _is_no_answer(text: str) -> bool:
    return False


def _usual_patience(pause: Pause) -> Patience:
    return Patience()


@dataclass(frozen=True)
class Expectation:
    language: str
    answers: tuple[str, ...] = ()
    """The words and short phrases that would answer the current question. An open question has none."""
    vocabulary: tuple[str, ...] = ()
    """The line's own words, which the decoder favours."""
    patience: Callable[[Pause], Patience] = _usual_patience
    """It may run a model."""
    cries: tuple[str, ...] = ()
    """Short phrases that raise an alarm, which every short sound is checked against."""
    is_answer: Callable[[str], bool] = _is_no_answer
    """Whether these words answer the question as they stand, so that none of `answers` should take their place."""
