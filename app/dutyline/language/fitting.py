"""Training the alarm classifier: one logistic regression for each alarm, against all routine sentences."""

import math
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, vstack
from sklearn.linear_model import LogisticRegression

from dutyline.language.features import COLUMNS, SHORT_TEXT_DAMPING, Features
from dutyline.language.mishearing import fragment, misheard
from dutyline.language.training_text import Example

_SEED = 1813
_COPIES = 8
_WORD_ERROR = 0.25
# A smaller part of an alarm sentence may be only its harmless words.
_LEAST_OF_AN_ALARM = 0.8
_ALARM_CONTEXT = 4
_ROUTINE_CONTEXT = 10
_INVERSE_REGULARISATION = 1.0


def fit(examples: Sequence[Example], alarms: Sequence[str], features: Features) -> dict[str, NDArray[np.float32]]:
    """The arrays that `AlarmClassifier` scores with."""
    labels, texts = zip(*_as_heard(examples, alarms), strict=True)
    counts = _counts(texts, features)
    rarity = np.log((1 + len(texts)) / (_COPIES + counts.getnnz(axis=0))) + 1
    lengths = np.sqrt(counts @ rarity**2 + SHORT_TEXT_DAMPING)
    used = np.flatnonzero(counts.getnnz(axis=0) > 1)
    rows = counts[:, used].multiply(rarity[used]).multiply(1 / lengths[:, None]).tocsr()

    weights = np.zeros((COLUMNS, len(alarms)), np.float32)
    bias = np.zeros(len(alarms), np.float32)
    routine = rows[~np.isin(labels, alarms)]
    for index, alarm in enumerate(alarms):
        urgent = rows[np.equal(labels, alarm)]
        model = LogisticRegression(
            C=_INVERSE_REGULARISATION, class_weight="balanced", solver="liblinear", dual=True, random_state=_SEED
        ).fit(vstack([routine, urgent]), [0] * routine.shape[0] + [1] * urgent.shape[0])
        weights[used, index] = model.coef_[0] * rarity[used]
        bias[index] = model.intercept_[0]
    return {"weights": weights, "bias": bias, "rarity": rarity.astype(np.float32)}


def _as_heard(examples: Sequence[Example], alarms: Sequence[str]) -> Iterator[tuple[str, Sequence[str]]]:
    routine = [example.words for example in examples if example.label not in alarms]
    vocabulary = [word for sentence in routine for word in sentence]
    neighbours: dict[str, list[tuple[str, ...]]] = {}
    for example in examples:
        if example.label not in alarms:
            neighbours.setdefault(example.language, []).append(example.words)
    random = Random(_SEED)
    for example in examples:
        yield example.label, example.words
        urgent = example.label in alarms
        shortest = math.ceil(len(example.words) * _LEAST_OF_AN_ALARM) if urgent else 2
        # Routine text is made as long as alarm text, or length itself would be learnt as a sign of an alarm.
        context = _ALARM_CONTEXT if urgent else _ROUTINE_CONTEXT
        for copy in range(_COPIES):
            heard = fragment(example.words, shortest, random) if copy % 4 == 1 else list(example.words)
            neighbour = random.choice(neighbours.get(example.language, routine))
            if copy % 4 == 2:
                heard = [*neighbour[-random.randint(1, context) :], *heard]
            if copy % 4 == 3:
                heard = [*heard, *neighbour[: random.randint(1, context)]]
            yield example.label, misheard(heard, _WORD_ERROR, vocabulary, random) or heard


def _counts(texts: Sequence[Sequence[str]], features: Features) -> csr_matrix:
    rows = [np.concatenate(features.columns(heard), dtype=np.int32) for heard in texts]
    ends = np.cumsum([0, *map(len, rows)])
    counts = csr_matrix((np.ones(ends[-1]), np.concatenate(rows), ends), shape=(len(texts), COLUMNS))
    counts.sum_duplicates()
    return counts
