"""How number words combine: "vier en dertig", "quatre vingt dix sept", "nineteen hundred and five"."""

from collections.abc import Sequence
from typing import NamedTuple

from dutyline.language.spoken.vocabulary import Vocabulary

_SCALES = (1_000_000_000, 1_000_000, 1000, 100)
_MAX_WRITTEN = 12


class Reading(NamedTuple):
    value: int
    end: int
    ordinal: bool = False


class Counting:
    """Reads numbers from a list of plain words."""

    def __init__(self, words: Sequence[str], vocabulary: Vocabulary) -> None:
        self._words = words
        self._vocabulary = vocabulary

    def longest(self, start: int) -> Reading | None:
        return max(self.readings(start), key=lambda reading: reading.end, default=None)

    def readings(self, start: int) -> list[Reading]:
        """Every number that can begin here: "vingt trois" is 23, but may be 20 and then 3."""
        word = self._word(start)
        if word is None:
            return []
        if word.value == 0 or (self._written(start) and self._words[start][0] == "0"):
            return [word]
        return self._below(start, 0) or [word]

    def _below(self, start: int, level: int) -> list[Reading]:
        """Numbers made with the scales from `level` down."""
        if level == len(_SCALES):
            return self._below_hundred(start)
        scale = _SCALES[level]
        smaller = self._below(start, level + 1)
        found = list(smaller)
        for times in [Reading(1, start), *smaller]:
            if times.ordinal or not self._is_scale(times.end, scale) or not self._multiplies(times, start, scale):
                continue
            whole = Reading(times.value * scale, times.end + 1)
            found.append(whole)
            rest_start = whole.end + self._is_link(whole.end)
            rests = self._below(rest_start, level + 1)
            # In "twee honderd drie honderd" the three belongs to the second hundred.
            taken = min((rest.end for rest in rests if self._is_scale(rest.end, scale)), default=None)
            found += [
                Reading(whole.value + rest.value, rest.end, rest.ordinal)
                for rest in rests
                if rest.value < scale and (taken is None or rest.end < taken)
            ]
        return found

    def _multiplies(self, times: Reading, start: int, scale: int) -> bool:
        if times.end == start:
            return True
        if times.value == 1 and scale <= 1000:
            return "one_hundred" in self._vocabulary.habits
        return times.value < 1000 if scale > 100 else times.value < 100 and times.value % 10 != 0

    def _below_hundred(self, start: int) -> list[Reading]:
        first = self._word(start)
        if first is None or not 0 < first.value < 1000 or self._is_scale(start, 100):
            return []
        if first.ordinal:
            return [first]
        if "units_first" in self._vocabulary.habits:
            return [first, *self._units_then_tens(first)]
        return [first] if self._written(start) else [first, *self._tens_then_units(first)]

    def _units_then_tens(self, units: Reading) -> list[Reading]:
        if units.value > 9:
            return []
        if self._is_link(units.end):
            tens = self._word(units.end + 1)
            both_written = self._written(units.end - 1) and self._written(units.end + 1)
            if tens and tens.value in range(20, 100, 10) and not both_written:
                return [Reading(units.value + tens.value, tens.end, tens.ordinal)]
        ten = self._word(units.end)
        if ten and ten.value == 10 and self._is_scale(ten.end, 100):  # "negen tien honderd"
            return [Reading(units.value + 10, ten.end)]
        return []

    def _tens_then_units(self, tens: Reading) -> list[Reading]:
        scores = "scores" in self._vocabulary.habits
        following = self._word(tens.end)
        if scores and following and not self._written(tens.end):
            if tens.value == 4 and following.value == 20:
                eighty = Reading(80, following.end, following.ordinal)
                return [eighty, *self._tens_then_units(eighty)]
            if tens.value == 10 and following.value in (7, 8, 9):
                return [Reading(10 + following.value, following.end, following.ordinal)]
        if tens.value not in range(20, 100, 10):
            return []
        linked = scores and self._is_link(tens.end)
        units = self._word(tens.end + linked)
        if units is None or (linked and units.value not in (1, 11)):
            return []
        options = [units, *self._tens_then_units(units)] if units.value == 10 else [units]
        limit = 20 if scores and tens.value in (60, 80) else 10
        after = self._word(units.end)
        if scores and units.value == 4 and after and after.value == 20:  # "vingt quatre-vingts" is 20 80.
            return []
        return [Reading(tens.value + each.value, each.end, each.ordinal) for each in options if 0 < each.value < limit]

    def _word(self, index: int) -> Reading | None:
        if index >= len(self._words):
            return None
        word = self._words[index]
        if word.isdecimal():
            return Reading(int(word), index + 1) if len(word) <= _MAX_WRITTEN else None
        if word in self._vocabulary.cardinals:
            return Reading(self._vocabulary.cardinals[word], index + 1)
        if word in self._vocabulary.ordinals:
            return Reading(self._vocabulary.ordinals[word], index + 1, ordinal=True)
        return None

    def _written(self, index: int) -> bool:
        return index < len(self._words) and self._words[index].isdecimal()

    def _is_scale(self, index: int, scale: int) -> bool:
        return index < len(self._words) and self._vocabulary.cardinals.get(self._words[index]) == scale

    def _is_link(self, index: int) -> bool:
        return index < len(self._words) and self._words[index] in self._vocabulary.links
