"""Holding back a caller's numbers until it is known that they are not part of a longer one."""

from collections import Counter

from dutyline.privacy.digits import LONG_RUN, Reading
from dutyline.privacy.measures import WHOLE_ID
from dutyline.privacy.numerals import speaks_of_identity

QUIET_TURNS = 3  # without a bare number, after which a dictation is over


class Turns:
    """For the turns of one call, in order. In the whole call, fewer than `LONG_RUN` bare digits become readable."""

    def __init__(self) -> None:
        self._released = self._quiet = 0
        self._quantities = Counter[str]()  # digits, of each kind that the last turns have all had
        # About the dictation that may be going on:
        self._held: dict[int, str] = {}
        self._digits = self._quantity_before = 0
        self._announced = False

    def hear(self, step: int, text: str, *, is_secret: bool = False) -> str:
        """What can be stored at once."""
        is_named = speaks_of_identity(text)
        self._announced |= is_named
        reading = Reading(text, wary=is_secret or is_named or (self._announced and self._digits < WHOLE_ID))
        if any(
            self._quantities[kind] and self._quantities[kind] + digits >= WHOLE_ID
            for kind, digits in reading.quantities.items()
        ):
            reading = Reading(text, wary=True)
        if reading.digits and not is_secret:
            self._digits += reading.digits
            self._held[step] = reading.text
            self._quantity_before = max([self._quantity_before, *self._quantities.values()])
        if text.strip():
            self._quiet = 0 if reading.digits or is_named else self._quiet + 1
            self._quantities = Counter({kind: self._quantities[kind] + n for kind, n in reading.quantities.items()})
        return reading.without_bare_numbers()

    def cleared(self, *, is_over: bool) -> dict[int, str]:
        """The turns that have now proved harmless, by step."""
        if self._quiet < QUIET_TURNS and not is_over:
            return {}
        held, digits, before = self._held, self._digits, self._quantity_before
        self._held, self._digits, self._quantity_before, self._announced = {}, 0, 0, False
        if self._released + digits >= LONG_RUN or before + digits >= WHOLE_ID:
            return {}
        self._released += digits
        return held
