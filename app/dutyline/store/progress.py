"""Where a call stands on its ladder, read from its journal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from dutyline.call.line import Line
from dutyline.privacy.gate import Step


@dataclass
class Leg:
    staff: str
    role: str
    began: float
    ended: float | None = None
    state: Literal["ringing", "picked_up", "accepted"] = "ringing"


@dataclass(frozen=True)
class Climb:
    ladder: str
    step: Step
    seconds: float | None  # until its deadline; None if the line no longer has this ladder
    urgency: int

    @property
    def due(self) -> float | None:
        return self.seconds and self.step.at + self.seconds


@dataclass
class Progress:
    climbs: list[Climb] = field(default_factory=list)  # a call only moves up, so the last one counts
    legs: dict[int, Leg] = field(default_factory=dict)
    first_at: dict[str, float] = field(default_factory=dict)  # by type of event or command

    @property
    def climb(self) -> Climb | None:
        return self.climbs[-1] if self.climbs else None

    @property
    def ringing(self) -> list[Leg]:
        return [leg for leg in self.legs.values() if leg.ended is None]

    @property
    def taken_by(self) -> str | None:
        return next((leg.staff for leg in reversed(self.legs.values()) if leg.state == "accepted"), None)


def progress_of(steps: Sequence[Step], line: Line) -> Progress:
    """The journal has a deadline's length only if it was missed; otherwise it is the line's of today."""
    progress = Progress()
    commands = (each for step in steps for each in step.commands)
    missed = {each["ladder"]: each["seconds"] for each in commands if each["type"] == "ReportMissedDeadline"}
    for step in steps:
        for record in (step.event, *step.commands):
            kind, leg = record["type"], progress.legs.get(record.get("leg") or 0)
            progress.first_at.setdefault(kind, step.at)
            if kind == "Escalate":
                name, ladder = record["ladder"], line.ladders.get(record["ladder"])
                seconds = missed.get(name, ladder.deadline if ladder else None)
                progress.climbs.append(Climb(name, step, seconds, ladder.urgency if ladder else 0))
            elif kind == "Ring":
                progress.legs[record["leg"]] = Leg(record["staff"], record["role"], step.at)
            elif kind in ("Bridged", "Finish"):
                for each in progress.ringing:
                    each.ended = step.at
            elif leg and kind in ("HandOff", "CallBack"):
                leg.state = "accepted"
            elif leg and kind == "LegAnswered" and leg.state == "ringing":
                leg.state = "picked_up"
            elif leg and kind in ("LegEnded", "Drop") and leg.ended is None:
                leg.ended = step.at
    return progress
