"""What a caller's words were found to mean. The call core decides on these, never on the words themselves."""

import datetime as dt
from dataclasses import dataclass

from dutyline.language.spoken.when import When

PERSON = "human"  # the intent of asking for one, on every line
# Mentions that the engine acts on. A line gives the last two their phrases, as cues.
DISTRESS, SECOND_THOUGHTS, NEVER_MIND = "distress", "second_thoughts", "never_mind"


@dataclass(frozen=True)
class Understanding:
    score: float = 0.0
    """The classifier's highest for any alarm. From 0.5 it fires."""
    alarm: str | None = None
    rule: str | None = None
    """The phrase that raised the alarm, as written in its file."""
    intent: str | None = None
    confidence: float = 0.0
    """1 if a phrase rule or a key gave the intent."""
    distressed: bool = False
    language: str | None = None
    mentions: tuple[str, ...] = ()
    """Every intent and cue that a phrase rule found, and the clear intent of each clause, whichever won."""


@dataclass(frozen=True)
class Details:
    when: When = When()  # noqa: RUF009 (it is frozen)
    given_up: When = When()  # noqa: RUF009
    born: dt.date | None = None
    yes: bool | None = None
    choice: int | None = None
    """From 1, or -1 for the last."""
    digits: str = ""
    again: bool = False
    small_talk: bool = False
    unfinished: bool = False
    vague: bool = False
    """A moment was named, but could not be made out."""
    opens_with_yes: bool = False
    """And goes on with neither a no nor a doubt."""
    names: tuple[str, ...] = ()
    """The keys of the site's own names that were said."""
    references: tuple[str, ...] = ()
    """Runs of letters and digits, any of which may be an ID number."""
