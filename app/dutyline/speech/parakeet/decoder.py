"""Greedy decoding of a token-and-duration transducer: each step chooses a piece and how many frames to move on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from onnxruntime import InferenceSession

from dutyline.inference.weights import Tensor
from dutyline.speech.parakeet.shape import BLANK, FRAME_SECONDS, PREDICTOR_LAYERS, PREDICTOR_WIDTH

_MAX_TOKENS_PER_FRAME = 10


@dataclass(frozen=True)
class Token:
    text: str
    """Part of a word, with a space in front if it starts one."""
    start: float
    end: float


class Decoder:
    def __init__(self, predictor: InferenceSession, joint: InferenceSession, pieces: Sequence[str]) -> None:
        self._predictor, self._joint, self._pieces = predictor, joint, pieces
        self._opening = self._predict(BLANK, np.zeros((1, 2 * PREDICTOR_LAYERS * PREDICTOR_WIDTH), np.float32))

    def decode(self, frames: Tensor, start: float = 0) -> Iterator[Token]:
        """The tokens in the encoder's `frames`, timed in seconds with the first frame at `start`."""
        prediction, state = self._opening
        at = emitted_here = 0
        while at < len(frames):
            [[scores]] = self._joint.run(None, {"frame": frames[at], "prediction": prediction})
            piece, duration = int(scores[: BLANK + 1].argmax()), int(scores[BLANK + 1 :].argmax())
            if piece != BLANK:
                yield Token(self._pieces[piece], start + at * FRAME_SECONDS, start + (at + duration) * FRAME_SECONDS)
                prediction, state = self._predict(piece, state)
                emitted_here += 1
            if duration or piece == BLANK or emitted_here == _MAX_TOKENS_PER_FRAME:
                at, emitted_here = at + max(duration, 1), 0

    def _predict(self, piece: int, state: Tensor) -> tuple[Tensor, Tensor]:
        prediction, state = self._predictor.run(None, {"token": np.array([piece], np.int64), "state": state})
        return prediction, state
