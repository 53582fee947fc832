"""What the classifier sees: n-grams and themes hashed to column numbers, and the likeness of sentence vectors.

Nothing here needs scikit-learn, whose import alone would take most of the start-up time.
"""

from collections.abc import Mapping, Sequence
from zlib import crc32

import numpy as np

from dutyline.inference.weights import Tensor
from dutyline.language.phrase import Phrase
from dutyline.language.phrase_search import PhraseSearch

COLUMNS = 2**19
_SHARPNESS = 1.5
# Added to every span's squared length, so that a word or two cannot weigh as much as a sentence.
SHORT_TEXT_DAMPING = 600.0
_LETTER_GRAMS = (3, 4, 5)
_STEM = 5
_PAIR_REACH = 3
_THEME_REACH = 8
# A theme counts several times, to be heard among the many letter n-grams of each word.
_THEME_COUNT = 4
_THEME_PAIR_COUNT = 2


class Features:
    """Themes carry what is learnt about one word over to others like it, which n-grams cannot do."""

    def __init__(self, themes: Mapping[str, Sequence[Phrase]], known_words: frozenset[str]) -> None:
        self._theme_of = {phrase.written: theme for theme, phrases in themes.items() for phrase in phrases}
        self._search = PhraseSearch((phrase for each in themes.values() for phrase in each), frozenset(), known_words)

    def columns(self, heard: Sequence[str]) -> list[int]:
        themes: list[set[str]] = [set() for _ in heard]
        for match in self._search.matches(heard):
            themes[match.end - 1].add(self._theme_of[match.phrase.written])
        return [
            crc32(gram.encode()) % COLUMNS
            for at, word in enumerate(heard)
            for gram in (*_letters(word), *_pairs(heard, at), *_themes(themes, at))
        ]


def standardised(vectors: Tensor, centre: Tensor, spread: Tensor) -> Tensor:
    scaled = (vectors - centre) / spread
    return np.asarray(scaled / (np.linalg.norm(scaled, axis=1, keepdims=True) + 1e-9), np.float32)


def likeness(vectors: Tensor, landmarks: Tensor) -> Tensor:
    # For one sentence, einsum stays on this thread, where `@` would wake BLAS threads that spin.
    cosines = np.einsum("vw,lw->vl", vectors, landmarks) if len(vectors) == 1 else vectors @ landmarks.T
    return np.asarray(np.exp(_SHARPNESS * (cosines - 1)), np.float32)


def _letters(word: str) -> list[str]:
    padded = f" {word} "
    grams = [padded[start : start + size] for size in _LETTER_GRAMS for start in range(len(padded) - size + 1)]
    return [f"={word}", *grams]


def _pairs(heard: Sequence[str], at: int) -> list[str]:
    word = heard[at][:_STEM]
    before = [earlier[:_STEM] for earlier in heard[max(0, at - _PAIR_REACH) : at]]
    # Pairs at a distance survive a misheard word in between.
    grams = [f"{earlier}~{word}" for earlier in before]
    return grams + ["+".join([*before[-size:], word]) for size in (1, 2) if len(before) >= size]


def _themes(themes: Sequence[set[str]], at: int) -> list[str]:
    grams = []
    for theme in sorted(themes[at]):
        before = sorted({earlier for each in themes[max(0, at - _THEME_REACH) : at] for earlier in each})
        grams += [f"@{theme}"] * _THEME_COUNT
        grams += ["@" + "&".join(sorted((earlier, theme))) for earlier in before] * _THEME_PAIR_COUNT
    return grams
