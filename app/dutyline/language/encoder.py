"""Sentences as vectors, so that what means the same lies close together in any language."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from sentencepiece import SentencePieceProcessor

from dutyline.inference.weights import Tensor, converted

_START, _END, _UNKNOWN = 0, 2, 3
_MOST_TOKENS = 128
_REMEMBERED = 256


class Encoder:
    """Any number of threads can share one."""

    def __init__(self) -> None:
        folder = converted("encoders", "mpnet", 1, _convert)
        self.edition = folder.name
        self._pieces = SentencePieceProcessor(model_file=str(folder / "pieces.model"))
        self._words, self._positions = (np.load(folder / f"{part}.npy", "r") for part in ("words", "positions"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(folder / "encoder.onnx", options, ["CPUExecutionProvider"])
        # A pause's words are judged as a window and as a turn, and a long turn's spans again at every pause.
        self._remembered = lru_cache(_REMEMBERED)(self._encode)

    def vector(self, text: str) -> Tensor:
        """Not to be written to."""
        return self._remembered(spelling(text))

    def _encode(self, spelled: str) -> Tensor:
        # The model numbers its pieces from one higher than the tokeniser does.
        pieces = [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(spelled)]
        ids = [_START, *pieces[: _MOST_TOKENS - 2], _END]
        [[vector]] = self._session.run(None, {"tokens": (self._words[ids] + self._positions[: len(ids)])[None]})
        return np.asarray(vector)


encoder = cache(Encoder)


def spelling(text: str) -> str:
    """Without capitals and punctuation, which a recogniser only guesses at."""
    composed = unicodedata.normalize("NFKC", text).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(re.findall(r"[\w'-]+", composed))


def _convert(files: dict[str, Path], folder: Path) -> None:
    from dutyline.language.encoder_network import convert  # onnx is needed only on the first run

    convert(files, folder)
