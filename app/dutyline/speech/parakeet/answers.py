"""Which of the expected answers a short sound is, by the transducer's own probabilities.

A best-first search spells out the answers piece by piece. It sums over every way in which the pieces can be spread over
the frames, and over upper and lower case, and it stops when no open spelling could still win.
"""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dutyline.inference.weights import Tensor
from dutyline.speech.parakeet.decoder import Decoder, letters
from dutyline.speech.parakeet.shape import BLANK

_LEAST_PROBABILITY = 0.02
_LEAST_LEAD = 3  # times as likely as the next answer
_LETTER_BONUS = 1.6  # each letter is a chance to differ, so a short answer would otherwise win too often
_SHORTEST = 3  # letters; what lies beyond these earns the bonus
_MOST_STEPS = 40
_LONGEST_PIECE = 12

Weights = NDArray[np.float64]


class AnswerSearch:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._spelling: dict[str, list[int]] = defaultdict(list)
        for piece, text in enumerate(decoder.pieces[:BLANK]):
            self._spelling[letters(text)].append(piece)
        self._soundless = [BLANK, *self._spelling.pop("")]

    def likeliest(self, frames: Tensor, answers: Sequence[str]) -> str | None:
        """None if the sound is like none of them, or like two."""
        spelled = {letters(answer): answer for answer in answers}
        found: dict[str, float] = defaultdict(float)
        order = itertools.count()
        # `reached[t]` is the probability of having written this prefix and standing at frame t.
        queue = [(-1.0, next(order), "", BLANK, self._decoder.first_state, np.eye(1, len(frames) + 1)[0])]
        for _ in range(_MOST_STEPS):
            if not queue or -queue[0][0] < max(_LEAST_PROBABILITY, *found.values(), 0) / 100:
                break
            _, _, prefix, piece, state, reached = heapq.heappop(queue)
            prediction, state = self._decoder.predict(piece, state)
            pieces, durations = self._decoder.probabilities(frames, prediction)
            _wait(reached, pieces[:, self._soundless].sum(axis=1), durations)
            if prefix in spelled:
                found[prefix] += reached[-1] * _bonus(prefix)
            rests = [answer[len(prefix) :] for answer in spelled if answer.startswith(prefix)]
            for text in sorted({rest[: size + 1] for rest in rests for size in range(min(len(rest), _LONGEST_PIECE))}):
                for following in self._spelling.get(text, ()):
                    after = _write(reached[:-1] * pieces[:, following], durations)
                    promise = after.sum() * _bonus(prefix + text)
                    heapq.heappush(queue, (-promise, next(order), prefix + text, following, state, after))
        first, second, *_ = *sorted(found.values(), reverse=True), 0, 0
        is_clear = first >= max(_LEAST_PROBABILITY, _LEAST_LEAD * second)
        return spelled[max(found, key=found.__getitem__)] if is_clear else None


def _bonus(spelling: str) -> float:
    return float(_LETTER_BONUS ** max(len(spelling) - _SHORTEST, 0))


def _wait(reached: Weights, blank: Weights, durations: Weights) -> None:
    for at, chances in enumerate(durations):
        for duration, chance in enumerate(chances):
            reached[min(at + max(duration, 1), len(durations))] += reached[at] * blank[at] * chance


def _write(writing: Weights, durations: Weights) -> Weights:
    lands = np.minimum(np.add.outer(np.arange(len(writing)), np.arange(durations.shape[1])), len(writing))
    return np.asarray(np.bincount(lands.ravel(), (writing[:, None] * durations).ravel(), len(writing) + 1), np.float64)
