"""Scoring text with the trained alarm classifier, which is cached as plain arrays."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dutyline.downloads.once import built_once
from dutyline.language.features import SHORT_TEXT_DAMPING, Features
from dutyline.language.phrase_file import PhraseBook
from dutyline.language.training_text import Example, known_words

# A crisis sentence among routine ones is judged by itself in one of these spans, punctuation or none.
_SPAN_WORDS = (8, 12, 18)
# The settings are constants in these files, so a change to either setting or method trains afresh.
_RECIPE = ("features.py", "fitting.py", "mishearing.py", "phrase_search.py")


@dataclass(frozen=True, eq=False)
class AlarmClassifier:
    alarms: tuple[str, ...]
    features: Features
    weights: NDArray[np.float32]
    bias: NDArray[np.float32]
    rarity: NDArray[np.float32]

    @classmethod
    def trained_on(cls, examples: Sequence[Example], book: PhraseBook) -> "AlarmClassifier":
        """From the cache, where it is put by the first call with these examples."""
        features = Features(book.themes, known_words(examples))
        alarms = tuple(sorted(book.alarms.keys() & {example.label for example in examples}))
        if not alarms:
            nothing = np.zeros(0, np.float32)
            return cls(alarms, features, nothing, nothing, nothing)

        def train(folder: Path) -> None:
            # Imported late: a warm start should not wait for scikit-learn.
            from dutyline.language.fitting import fit

            np.savez_compressed(folder / "model.npz", allow_pickle=False, **fit(examples, alarms, features))

        recipe = [Path(__file__).with_name(name).read_bytes() for name in _RECIPE]
        themes = {theme: [phrase.wordings for phrase in phrases] for theme, phrases in book.themes.items()}
        inputs = (examples, alarms, themes, recipe, version("scikit-learn"))
        digest = hashlib.sha256(repr(inputs).encode()).hexdigest()
        with np.load(built_once(f"alarm-classifiers/{digest[:20]}", train) / "model.npz") as arrays:
            return cls(alarms, features, **arrays)

    def scores(self, heard: Sequence[str]) -> dict[str, float]:
        """For each alarm, the score from 0 to 1 of the span of words that sounds most like it."""
        if not heard or not self.alarms:
            return {}
        columns = self.features.columns(heard)
        flat = np.concatenate(columns)
        word_ends = np.cumsum([0, *map(len, columns)])
        evidence = _running_sum(self.weights[flat])[word_ends]
        squares = _running_sum(self.rarity[flat, None] ** 2)[word_ends]

        best = np.full(len(self.alarms), -np.inf)
        for size in {min(size, len(heard)) for size in _SPAN_WORDS}:
            lengths = np.sqrt(squares[size:] - squares[:-size] + SHORT_TEXT_DAMPING)
            best = np.maximum(best, ((evidence[size:] - evidence[:-size]) / lengths).max(axis=0))
        return dict(zip(self.alarms, (1 / (1 + np.exp(-best - self.bias))).tolist(), strict=True))


def _running_sum(rows: NDArray[np.float32]) -> NDArray[np.float64]:
    return np.cumsum(np.pad(rows, ((1, 0), (0, 0))), axis=0, dtype=np.float64)
