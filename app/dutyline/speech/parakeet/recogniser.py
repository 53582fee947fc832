"""The default recogniser."""

import json
import os
from pathlib import Path

import numpy as np
import onnxruntime

from dutyline.audio import Audio
from dutyline.inference.weights import Tensor, converted
from dutyline.speech.parakeet.decoder import Decoder, Token
from dutyline.speech.parakeet.features import features
from dutyline.speech.parakeet.shape import BANDS, RATE
from dutyline.speech.stretches import stretches


def prepared() -> Path:
    return converted("parakeet", 1, _convert)


class Parakeet:
    """Works out the language by itself, and cannot be told. Several threads may use one instance at once."""

    rate = RATE

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or prepared()
        self._encoder = _session(folder / "encoder.onnx", threads=min(len(os.sched_getaffinity(0)), 8))
        # A decoding step is too short to be worth waking a second thread for.
        predictor, joint = (_session(folder / f"{name}.onnx", threads=1) for name in ("predictor", "joint"))
        self.decoder = Decoder(predictor, joint, json.loads((folder / "pieces.json").read_text()))
        self.encode(np.zeros((100, BANDS), np.float32))

    def transcribe(self, audio: Audio, language: str) -> str:
        return " ".join("".join(token.text for token in self.tokens(audio)).split())

    def tokens(self, audio: Audio) -> list[Token]:
        return [
            token
            for start, stretch in stretches(audio.require(RATE), RATE)
            for token in self.decoder.decode(self.encode(features(stretch)), start)
        ]

    def encode(self, features: Tensor) -> Tensor:
        [[frames]] = self._encoder.run(None, {"features": features})
        return np.asarray(frames)


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the cores are shared with live calls
    options.enable_mem_pattern = False  # it keeps a plan for every length of input that it has seen
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _convert(files: dict[str, Path], folder: Path) -> None:
    from dutyline.speech.parakeet.network import convert  # onnx is needed only on the first run

    convert(files, folder)
