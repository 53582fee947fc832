"""Whether a call's recorded inputs still give its recorded decisions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from dutyline.agent.line_folder import read_line, site_line
from dutyline.call.call import Call
from dutyline.call.line import Line
from dutyline.privacy.digits import MASK
from dutyline.privacy.gate import Gate, Record, Step


@dataclass(frozen=True)
class Difference:
    step: Step
    replayed: list[Record]
    trouble: str | None = None
    """Why there is nothing to compare."""


def line_without_classifier(name: str) -> Line:
    return read_line(name, *site_line(name))


def core_for(line: Line, first: Step) -> Call:
    """A sandbox rings people at any hour, which its line's folder does not say."""
    return Call(replace(line, rings_when_closed=True) if first.event.get("rings_when_closed") else line)


def first_difference(line: Line, steps: Sequence[Step]) -> Difference | None:
    core, gate = core_for(line, steps[0]), Gate()
    for number, step in enumerate(steps):
        if step.number != number:
            return Difference(step, [], f"step {number} is missing from the journal")
        try:
            event = step.recorded_event()
            replayed = gate.step(step.at, event, core.step(step.at, event)).commands
        except Exception as error:  # a journal from another version can break a flow in any way
            return Difference(step, [], f"this version cannot take the recorded input ({type(error).__name__})")
        if not _agrees(replayed, step.commands):
            return Difference(step, replayed)
    return None


def _agrees(replayed: object, recorded: object) -> bool:
    """A replay cannot know what a mask hides, so on either side it stands for any one word."""
    match replayed, recorded:
        case str(now), str(then) if now != then:
            return _fits(now, then) or _fits(then, now)
        case list(these), list(those):
            return len(these) == len(those) and all(map(_agrees, these, those))
        case dict(new), dict(old):
            return new.keys() == old.keys() and all(_agrees(new[key], old[key]) for key in new)
        case _:
            return replayed == recorded


def _fits(masked: str, text: str) -> bool:
    return bool(re.fullmatch(rf"[\w{MASK}]+".join(map(re.escape, re.split(f"{MASK}+", masked))), text))
