"""A caller's audio, held in memory until the call is over and it is known which of it is safe to keep."""

from dataclasses import dataclass

from dutyline.audio import PHONE_RATE
from dutyline.privacy.digits import MASK
from dutyline.privacy.gate import Step, amended

LONGEST_SECONDS = 15 * 60
_SILENCE = b"\xd5"
_MARGIN_SECONDS = 0.15  # less than the pause that ends a turn


@dataclass(frozen=True)
class Silenced:
    """A-law in which only turns with no masked number can be heard."""

    alaw: bytes


class Tape:
    def __init__(self) -> None:
        self._alaw = bytearray()
        self.steps: list[Step] = []

    def feed(self, alaw: bytes) -> None:
        self._alaw += alaw[: LONGEST_SECONDS * PHONE_RATE - len(self._alaw)]

    def has_said(self, sentence: str) -> bool:
        return {"type": "Spoken", "sentence": sentence, "leg": None} in [step.event for step in self.steps]

    def silenced(self) -> Silenced:
        """It starts from silence, so that sound which gave no words, and could be anything, is not kept either."""
        kept = bytearray(_SILENCE * len(self._alaw))
        turns = [step.event for step in amended(self.steps) if step.event.get("seconds")]
        for is_safe in (True, False):  # the unsafe last, to cover the margins of their neighbours
            for turn in (each for each in turns if is_safe == bool(each["text"] and MASK not in each["text"])):
                start, end = turn["seconds"]
                span = slice(
                    *(max(0, round(at * PHONE_RATE)) for at in (start - _MARGIN_SECONDS, end + _MARGIN_SECONDS))
                )
                kept[span] = self._alaw[span] if is_safe else _SILENCE * len(kept[span])
        return Silenced(bytes(kept))
