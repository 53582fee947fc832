"""What happened to each caller, and whether that is good enough. Times are `time.monotonic()`."""

from dataclasses import dataclass, field

LIMIT_SECONDS = 45.0  # the clinic's deadline
LONGEST_SILENCE_SECONDS = 17.0  # the agent's longest pause is 15 s
FOR_A_PERSON = ("review", "crisis", "blocked", "conflict")  # intents that wait at the desk


@dataclass
class Story:
    fault: str
    stage: str
    number: str | None
    has_number: bool = True  # one that can be rung back
    patient: str | None = None
    alarm: str | None = None  # the role that must get them
    is_in_stage: bool = True
    struck_at: float = 0.0  # when the fault began, or when they called if that was later

    # At the phones.
    heard_anything: bool = False
    said_yes: bool = False
    longest_silence: float = 0.0
    left: bool = False  # they hung up, or Asterisk went away under them
    served_at: float | None = None  # the agent said its last words and hung up
    person: str | None = None  # the role of the first whom they heard, and who heard them
    person_at: float | None = None
    was_parted: bool = False  # from a person, by the fault
    called_back: int = 0

    # By the agent's own account.
    call: str | None = None
    seen: list[str] = field(default_factory=list)  # its events, commands, sentences and requests
    is_incident: bool = False
    acknowledged_at: float | None = None  # a person was told of an alarm that cannot be rung back

    # In the database and the agenda, afterwards.
    intents: list[str] = field(default_factory=list)  # their states
    entries: int = 0
    call_backs: int = 0

    @property
    def is_settled(self) -> bool:
        return bool(self.person or self.served_at or self.acknowledged_at or (self.left and not self.alarm))

    @property
    def waited(self) -> float | None:
        ended_at = self.person_at or self.acknowledged_at or self.served_at
        return ended_at and max(0.0, ended_at - self.struck_at)

    @property
    def is_late(self) -> bool:
        return self.waited is None or self.waited > LIMIT_SECONDS


def is_stranded(story: Story) -> bool:
    """They stayed on the line and got neither a person nor a goodbye in time, met dead air, or lost their person."""
    return story.was_parted or story.longest_silence > LONGEST_SILENCE_SECONDS or (not story.left and story.is_late)


def is_missed(story: Story) -> bool:
    """Nobody in the alarm's own role had them in time, on that call or by ringing back."""
    is_taken = story.person == story.alarm if story.has_number or not story.left else bool(story.acknowledged_at)
    return bool(story.alarm) and (story.is_late or not is_taken)


def is_lost(story: Story) -> bool:
    """What they were told is not stored, or the agent got their yes and nothing came of it."""
    is_stored = bool(story.entries) or any(state in FOR_A_PERSON for state in story.intents)
    if any(each.startswith("call_back.") for each in story.seen) and not story.call_backs:
        return True
    if "requested" in story.seen:
        return not is_stored
    return "StageChange" in story.seen and not (is_stored or story.person or story.call_backs)


def is_doubled(story: Story) -> bool:
    """More was booked than they said yes to."""
    return max(story.entries, len(story.intents)) > story.said_yes


def is_raised_twice(story: Story) -> bool:
    return story.called_back > (story.left and bool(story.alarm))


COUNTS = {
    "stranded": is_stranded,
    "missed": is_missed,
    "lost": is_lost,
    "doubled": is_doubled,
    "rung twice": is_raised_twice,
}
