"""What the dialogue tells listening about the caller's next turn."""

from collections.abc import Callable
from dataclasses import dataclass


def _usual_patience(text: str) -> float:
    return 0.7


@dataclass(frozen=True)
class Expectation:
    language: str
    answers: tuple[str, ...] = ()
    """The words and short phrases that would answer the current question. An open question has none."""
    vocabulary: tuple[str, ...] = ()
    """The line's own words, which the decoder favours."""
    patience: Callable[[str], float] = _usual_patience
    """Given the turn so far, how many seconds of silence end it. It runs on the thread that all calls share."""
    cries: tuple[str, ...] = ()
    """Short phrases that raise an alarm, which every short sound is checked against."""
    is_answer: Callable[[str], bool] = lambda text: False
    """Whether these words answer the question as they stand, so that none of `answers` should take their place."""
