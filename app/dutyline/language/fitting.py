"""Training: for alarms and for intents, one logistic regression on n-grams and one on likeness to landmark sentences.

Likeness is a radial kernel between sentence vectors. Measuring it against a fixed number of landmarks, rather than
against every example, keeps time and memory in step with the amount of text.
"""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from dutyline.inference.weights import Tensor
from dutyline.language.encoder import Encoder, spelling
from dutyline.language.features import COLUMNS, SHORT_TEXT_DAMPING, Features, likeness, standardised
from dutyline.language.training_text import NO_REQUEST, Example
from dutyline.language.words import words

_LANDMARKS = 4000
_GRAM_FIT, _LIKENESS_FIT = 30.0, 100.0  # scikit-learn's C
_GRAM_SHARE = 0.35


def fit(
    examples: Sequence[Example], alarms: Sequence[str], features: Features, encoder: Encoder, memo: Path
) -> dict[str, NDArray[Any]]:
    """The arrays that `Classifier` scores with. `memo` keeps the sentence vectors, so that an edit trains quickly."""
    rows = [(example.label, text) for example in examples for text in (example.text, *example.misheard) if words(text)]
    rows += [(NO_REQUEST, text) for example in examples for text in example.garbled if words(text)]
    labels, texts = np.array([label for label, _ in rows]), [text for _, text in rows]
    counts = _counts(texts, features)
    rarity = np.log((3 + len(texts)) / (3 + counts.getnnz(axis=0))) + 1
    used = np.flatnonzero(counts.getnnz(axis=0) > 1)
    lengths = np.sqrt(counts @ rarity**2 + SHORT_TEXT_DAMPING)
    grams = counts[:, used].multiply(rarity[used]).multiply(1 / lengths[:, None]).tocsr()

    vectors = _encoded(texts, encoder, memo)
    centre, spread = vectors.mean(axis=0), vectors.std(axis=0) + 1e-6
    vectors = standardised(vectors, centre, spread)
    landmarks = vectors[np.random.default_rng(0).permutation(len(vectors))[:_LANDMARKS]]
    whitening = np.linalg.inv(np.linalg.cholesky(likeness(landmarks, landmarks) + 1e-3 * np.eye(len(landmarks)))).T
    alike = likeness(vectors, landmarks) @ whitening.astype(np.float32)

    def regress(chosen: NDArray[np.bool_], targets: NDArray[Any]) -> tuple[Tensor, Tensor, Tensor]:
        by_grams, by_likeness = (
            LogisticRegression(C=fit, class_weight="balanced", max_iter=500, tol=5e-5).fit(x[chosen], targets[chosen])
            for x, fit in ((grams, _GRAM_FIT), (alike, _LIKENESS_FIT))
        )
        weights = np.zeros((COLUMNS, len(by_grams.coef_)), np.float32)
        weights[used] = _GRAM_SHARE * by_grams.coef_.T * rarity[used, None]
        bias = _GRAM_SHARE * by_grams.intercept_ + (1 - _GRAM_SHARE) * by_likeness.intercept_
        return weights, (1 - _GRAM_SHARE) * whitening @ by_likeness.coef_.T, bias

    routine = ~np.isin(labels, list(alarms))
    trained, intents = [alarm for alarm in alarms if alarm in labels], sorted(set(labels[routine]))
    # Each score is for its alarm or any graver one, so that a sentence between two alarms cannot miss both.
    parts = [regress(np.ones_like(routine), np.isin(labels, trained[: place + 1])) for place in range(len(trained))]
    if len(intents) <= 2:  # scikit-learn then scores only the last, against a zero for the first
        parts.append(
            (np.zeros((COLUMNS, 1), np.float32), np.zeros((len(landmarks), 1), np.float32), np.zeros(1, np.float32))
        )
    if len(intents) >= 2:
        parts.append(regress(routine, labels))
    weights, landmark_weights, bias = (np.hstack(each, dtype=np.float32) for each in zip(*parts, strict=True))
    return {
        **{"alarms": np.array(trained, str), "intents": np.array(intents, str), "bias": bias},
        **{"weights": weights, "rarity": rarity.astype(np.float32)},
        **{"centre": centre, "spread": spread, "landmarks": landmarks, "landmark_weights": landmark_weights},
    }


def _counts(texts: Sequence[str], features: Features) -> csr_matrix:
    rows = [features.columns(words(text)) for text in texts]
    ends = np.cumsum([0, *map(len, rows)])
    counts = csr_matrix((np.ones(ends[-1]), np.concatenate(rows), ends), shape=(len(texts), COLUMNS))
    counts.sum_duplicates()
    return counts


def _encoded(texts: Sequence[str], encoder: Encoder, memo: Path) -> Tensor:
    spellings, known = list(map(spelling, texts)), {}
    if memo.exists():
        with np.load(memo) as saved:
            known = dict(zip(str(saved["texts"]).split("\n"), saved["vectors"], strict=True))
    if new := [text for text in dict.fromkeys(spellings) if text not in known]:
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
            vectors = track(threads.map(encoder.vector, new), "Learning", len(new), console=Console(stderr=True))
            known |= {text: vector.astype(np.float16) for text, vector in zip(new, vectors, strict=True)}
        kept, partial = list(dict.fromkeys(spellings)), memo.with_suffix(f".{os.getpid()}.npz")
        np.savez(partial, texts="\n".join(kept), vectors=[known[text] for text in kept])
        partial.replace(memo)
    return np.array([known[text] for text in spellings], np.float32)
