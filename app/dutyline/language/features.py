"""Character and word n-grams, hashed to column numbers.

Each belongs to one word, so the score of any span is a difference of running sums. Nothing here needs
scikit-learn, whose import alone would take most of the start-up time.
"""

from collections.abc import Sequence
from zlib import crc32

COLUMNS = 2**20
# Added to every span's squared length, so that a word or two cannot weigh as much as a sentence.
SHORT_TEXT_DAMPING = 600.0
# How far back the first word of a pair can be.
REACH = 3
_LETTER_GRAMS = (3, 4, 5)
_STEM = 5


def word_columns(word: str) -> list[int]:
    padded = f" {word} "
    grams = [padded[start : start + size] for size in _LETTER_GRAMS for start in range(len(padded) - size + 1)]
    return [_column(gram) for gram in (f"={word}", *grams)]


def pair_columns(heard: Sequence[str], position: int) -> list[int]:
    """The word at `position` with those before it. Pairs at a distance survive a misheard word in between."""
    word = heard[position][:_STEM]
    before = [earlier[:_STEM] for earlier in heard[max(0, position - REACH) : position]]
    grams = [f"{earlier}~{word}" for earlier in before]
    grams += ["+".join([*before[-size:], word]) for size in (1, 2) if len(before) >= size]
    return [_column(gram) for gram in grams]


def _column(gram: str) -> int:
    return crc32(gram.encode()) % COLUMNS
