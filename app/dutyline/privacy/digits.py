"""Masking numbers that could identify someone, whether they were written as digits or as words.

No checksum is used: an ID number with one misheard digit fails its check, and is still nearly the number. A number is
either explained by the words around it (see `measures.py`) or bare, and only a few bare digits are ever left readable.
"""

import re
from collections import Counter
from collections.abc import Iterable

from dutyline.privacy.measures import birth_dates, explained, telling_digits
from dutyline.privacy.numerals import MASK, speaks_of_identity, tokens

__all__ = ["LONG_RUN", "MASK", "Reading", "mask_long_runs", "mask_text", "mask_window"]

LONG_RUN = 5  # bare digits
ANY = "any"
_WORD = re.compile(r"(?:[^\W_]|[#\u0300-\u036f])+")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Reading:
    """The numbers in one text. With `wary`, nothing is explained. The references in `keep` are no numbers."""

    def __init__(self, text: str, *, wary: bool = False, keep: Iterable[str] = ()) -> None:
        self.text = text = _UNPRINTABLE.sub(" ", text)
        self._tokens = found = tokens(text)
        self._born = birth_dates(text, found)
        measures = {} if wary else explained(text, found)
        self._runs = self._bare_runs(self._kept(keep) | (measures.keys() - self._born), wary)
        self.digits = sum(map(self._digits, self._runs))
        """How many are bare."""
        self.quantities = Counter(
            kind for place, kind in measures.items() if kind and found[place].kind == "N" for _ in found[place].value
        )
        """How many digits there are of money, of weight and so on, and under `ANY` the telling ones of them all."""
        if telling := telling_digits(found, (place for place, kind in measures.items() if kind)):
            self.quantities[ANY] = telling

    def without_bare_numbers(self) -> str:
        return self._masked(self._runs)

    def without_long_runs(self) -> str:
        return self._masked([run for run in self._runs if self._digits(run) >= LONG_RUN])

    def _kept(self, references: Iterable[str]) -> set[int]:
        wanted = {re.sub(r"\D", "", each) for each in references}
        kept: set[int] = set()
        for first in range(len(self._tokens) if wanted else 0):
            digits, end = "", first
            while end < len(self._tokens) and self._tokens[end].kind == "N":
                digits, end = digits + self._tokens[end].value, end + 1
                if digits in wanted:
                    kept.update(range(first, end))
                if not any(each.startswith(digits) for each in wanted):
                    break
        return kept

    def _bare_runs(self, harmless: set[int], wary: bool) -> list[range]:
        kinds = [" " if place in harmless else token.kind for place, token in enumerate(self._tokens)]
        for place in self._born - harmless:
            kinds[place] = "N"
        row = "".join(kinds)
        # A word that resembles a number is one next to a number, in a row of three, or as all that was said.
        for chain in re.finditer(r"[NO?M~]+" if wary else r"[NO?~]+", row):
            if "N" in chain[0] or len(chain[0].replace("~", "")) > 2 or (chain[0] == row and "?" in row):
                kinds[chain.start() : chain.end()] = re.sub("[^~]", "N", chain[0])
        # Besides fillers, one word between two numbers may be a misheard digit.
        return [range(*run.span()) for run in re.finditer(r"N(?:~*(?:[^N ~]~*)?N)*", "".join(kinds))]

    def _digits(self, run: range) -> int:
        values = [self._tokens[place].value for place in run if self._tokens[place].kind in "NO?"]
        is_long = any(MASK in each for each in values) or not self._born.isdisjoint(run)
        return max(len("".join(values)), LONG_RUN * is_long)

    def _masked(self, runs: list[range]) -> str:
        """Word for word, so that the text keeps its shape."""
        text = self.text
        for run in reversed(runs):
            start, end = self._tokens[run[0]].start, self._tokens[run[-1]].end
            text = text[:start] + _WORD.sub(MASK, text[start:end]) + text[end:]
        return text


def mask_text(text: str, keep: Iterable[str] = ()) -> str:
    """For a caller's words that nothing will follow. Bare digits count together, however far apart."""
    reading = Reading(text, wary=speaks_of_identity(text), keep=keep)
    return reading.without_bare_numbers() if reading.digits >= LONG_RUN else reading.text


def mask_long_runs(text: str, keep: Iterable[str] = ()) -> str:
    """For the agent's own sentences, in which a number comes whole."""
    return Reading(text, keep=keep).without_long_runs()


def mask_window(text: str) -> str:
    """Windows overlap and cut sentences anywhere, so their short pieces of a number could be put together again."""
    return Reading(text, wary=True).without_bare_numbers()
