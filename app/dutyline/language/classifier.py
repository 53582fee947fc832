"""Scoring text with the trained models, which are cached as plain arrays."""

import contextlib
import hashlib
import shutil
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import numpy as np

from dutyline.downloads.once import built_once
from dutyline.inference.weights import Tensor
from dutyline.language.encoder import encoder
from dutyline.language.features import SHORT_TEXT_DAMPING, Features, likeness, standardised
from dutyline.language.phrase_file import PhraseBook
from dutyline.language.training_text import Example
from dutyline.language.words import words

# The settings are constants in these files, so a change to either setting or method trains afresh.
_RECIPE = ("features.py", "fitting.py", "phrase_search.py", "words.py")
_MODELS_KEPT = 4


class Classifier:
    """Never changes once built, so any number of threads can share it."""

    def __init__(self, name: str, examples: Sequence[Example], book: PhraseBook, known: frozenset[str]) -> None:
        """From the cache, where it is put by the first use of these examples."""
        groups = book.themes | book.intents
        self._features, self._encoder = Features(groups, known), encoder()

        def train(folder: Path) -> None:
            from dutyline.language.fitting import fit  # a warm start should not wait for scikit-learn

            memo = folder.with_name(f"{self._encoder.edition}.npz")
            arrays = fit(examples, list(book.alarms), self._features, self._encoder, memo)
            np.savez(folder / "model.npz", allow_pickle=False, **arrays)
            for old in sorted(folder.parent.glob("*/model.npz"), key=lambda path: path.stat().st_mtime)[:-_MODELS_KEPT]:
                shutil.rmtree(old.parent)

        recipe = [Path(__file__).with_name(file).read_bytes() for file in _RECIPE]
        wordings = {group: [phrase.wordings for phrase in phrases] for group, phrases in groups.items()}
        inputs = (examples, list(book.alarms), wordings, recipe, self._encoder.edition, version("scikit-learn"))
        self.digest = hashlib.sha256(repr(inputs).encode()).hexdigest()
        path = built_once(f"classifiers/{name}/{self.digest[:20]}", train) / "model.npz"
        with contextlib.suppress(OSError):
            path.touch()  # so that candidates that failed cannot push the model in use out of the cache
        with np.load(path) as arrays:
            self._model = dict(arrays)
        self.alarms: list[str] = self._model["alarms"].tolist()
        self.intents: list[str] = self._model["intents"].tolist()

    def evidence(self, text: str) -> Tensor:
        """Log odds: for each alarm or any listed before it, and then for each intent against the others."""
        model, columns = self._model, self._features.columns(words(text))
        length = np.sqrt(np.square(model["rarity"][columns]).sum() + SHORT_TEXT_DAMPING)
        vector = standardised(self._encoder.vector(text)[None], model["centre"], model["spread"])
        by_likeness = np.einsum("l,lc->c", likeness(vector, model["landmarks"])[0], model["landmark_weights"])
        return np.asarray(model["weights"][columns].sum(axis=0) / length + by_likeness + model["bias"], np.float32)
