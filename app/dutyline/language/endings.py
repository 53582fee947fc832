"""Whether a caller's words could be all that they have to say.

It is learnt from the line's own training text: each sentence is an ending, and each of its beginnings is not.
"""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np

from dutyline.downloads.once import built_once
from dutyline.inference.weights import Tensor
from dutyline.language.words import words

_COLUMNS = 2**19  # and then the bias
_REACH = 8  # words; a modal verb this far back can still be waiting for its infinitive
_FIT = 0.1  # scikit-learn's C


class Endings:
    def __init__(self, name: str, sentences: Iterable[str]) -> None:
        known = sorted(set(sentences))
        digest = hashlib.sha256(repr((known, Path(__file__).read_bytes())).encode()).hexdigest()[:20]
        folder = built_once(f"endings/{name}/{digest}", lambda folder: np.save(folder / "weights.npy", _fit(known)))
        self._weights: Tensor = np.load(folder / "weights.npy")

    def odds(self, text: str) -> float:
        """Log odds, as if endings were as common as beginnings."""
        return float(self._weights[[*_columns(_plain(text) or [""]), _COLUMNS]].sum())


def _plain(text: str) -> list[str]:
    return ["#" if word.isdigit() else word for word in words(text)]


def _columns(said: Sequence[str]) -> list[int]:
    *before, last = said[-_REACH - 1 :]
    grams = [f"{min(len(said), 12)} words", last, f"-{last[-2:]}", f"-{last[-3:]}", f"{last[:2]}-{last[-1:]}"]
    grams += [" ".join(["", *said][-size:]) for size in (2, 3)]
    for distance, word in enumerate(reversed(before), 1):
        grams += [f"{word}@{min(distance, 4)}", f"{word}~{last}", f"{word}~-{last[-2:]}"]
    grams += [f"{before[-1]} -{last[-2:]}", f"-{before[-1][-2:]} {last}"] if before else []
    return [crc32(gram.encode()) % _COLUMNS for gram in grams]


def _fit(sentences: Sequence[str]) -> Tensor:
    from scipy.sparse import csr_matrix  # a warm start should not wait for these
    from sklearn.linear_model import LogisticRegression

    cases = [(said[:size], size == len(said)) for said in map(_plain, sentences) for size in range(1, len(said) + 1)]
    if len({is_end for _, is_end in cases}) < 2:
        return np.zeros(_COLUMNS + 1, np.float32)
    rows = [_columns(said) for said, _ in cases]
    ends = np.cumsum([0, *map(len, rows)])
    counts = csr_matrix((np.ones(ends[-1]), np.concatenate(rows), ends), shape=(len(rows), _COLUMNS))
    counts.sum_duplicates()
    model = LogisticRegression(C=_FIT, class_weight="balanced", solver="liblinear", dual=True, random_state=0)
    model.fit(counts, [is_end for _, is_end in cases])
    return np.append(model.coef_[0], model.intercept_).astype(np.float32)
