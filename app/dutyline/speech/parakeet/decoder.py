"""Greedy decoding of a token-and-duration transducer: each step chooses a piece and how many frames to move on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from dutyline.inference.weights import Tensor
from dutyline.language.words import plain
from dutyline.speech.parakeet.shape import BLANK, PREDICTOR_LAYERS, PREDICTOR_WIDTH

_MAX_TOKENS_PER_FRAME = 10
_BLANK_PENALTY = 1.0  # the model can pass over a whole sentence by a hair
_BOOST = 7.0  # in log probability
_BOOSTED_AFTER = 3  # letters of a word that must have been heard unaided


@dataclass(frozen=True)
class Token:
    text: str
    """Part of a word, with a space in front if it starts one."""
    frame: int
    closure: float = 0.0
    """For a full stop or a question mark, how sure the model was of one."""


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))


class Decoder:
    def __init__(self, predictor: InferenceSession, joint: InferenceSession, pieces: Sequence[str]) -> None:
        self._predictor, self._joint, self.pieces = predictor, joint, pieces
        self._letters = [letters(piece) for piece in pieces]
        self._stops = [piece for piece, text in enumerate(pieces) if text.strip() in (".", "?", "!")]
        self.first_state: Tensor = np.zeros((1, 2 * PREDICTOR_LAYERS * PREDICTOR_WIDTH), np.float32)
        self._opening = self.predict(BLANK, self.first_state)

    def decode(self, frames: Tensor, vocabulary: tuple[str, ...] = ()) -> Iterator[Token]:
        """The tokens in the encoder's `frames`."""
        prediction, state = self._opening
        beginnings = _beginnings(vocabulary)
        at = emitted_here = 0
        word = ""
        while at < len(frames):
            [[scores]] = self._joint.run(None, {"frame": frames[at : at + 1], "prediction": prediction})
            scores[BLANK] -= _BLANK_PENALTY
            piece, duration = int(scores[: BLANK + 1].argmax()), int(scores[BLANK + 1 :].argmax())
            if piece != BLANK:
                if word in beginnings and self._goes_on(piece):
                    piece = self._boosted(scores[:BLANK], word, beginnings)
                word = (word if self._goes_on(piece) else "") + self._letters[piece]
                closure = _softmax(scores[None, :BLANK])[0, self._stops].sum() if piece in self._stops else 0.0
                yield Token(self.pieces[piece], at, float(closure))
                prediction, state = self.predict(piece, state)
                emitted_here += 1
            if duration or piece == BLANK or emitted_here == _MAX_TOKENS_PER_FRAME:
                at, emitted_here = at + max(duration, 1), 0

    def predict(self, piece: int, state: Tensor) -> tuple[Tensor, Tensor]:
        prediction, state = self._predictor.run(None, {"token": np.array([piece], np.int64), "state": state})
        return prediction, state

    def probabilities(self, frames: Tensor, prediction: Tensor) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """For each frame: of every piece and the blank, and of every duration."""
        [scores] = self._joint.run(None, {"frame": frames, "prediction": prediction})
        return _softmax(scores[:, : BLANK + 1]), _softmax(scores[:, BLANK + 1 :])

    def _goes_on(self, piece: int) -> bool:
        return self.pieces[piece][:1].isalpha()

    def _boosted(self, scores: Tensor, word: str, beginnings: frozenset[str]) -> int:
        """Only respells a word that goes on anyway, so "zelf morgen" can never be joined into "zelfmoord"."""
        close = [int(piece) for piece in np.flatnonzero(scores > scores.max() - _BOOST)]
        known = [piece for piece in close if self._goes_on(piece) and word + self._letters[piece] in beginnings]
        return max(known or close, key=lambda piece: scores[piece])


@lru_cache(16)
def _beginnings(vocabulary: tuple[str, ...]) -> frozenset[str]:
    words = [letters(word) for term in vocabulary for word in term.split()]
    return frozenset(word[:size] for word in words for size in range(_BOOSTED_AFTER, len(word) + 1))


def _softmax(scores: Tensor) -> NDArray[np.float64]:
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float64)
