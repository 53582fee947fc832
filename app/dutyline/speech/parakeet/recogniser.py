"""The default recogniser."""

import json
from itertools import dropwhile
from pathlib import Path

import numpy as np
import onnxruntime
from rapidfuzz import fuzz

from dutyline.audio import Audio, Samples
from dutyline.inference.weights import Tensor, converted
from dutyline.speech.expectation import Expectation
from dutyline.speech.lead_in import lead_in, led_in
from dutyline.speech.parakeet.answers import AnswerSearch
from dutyline.speech.parakeet.decoder import Decoder, Token, letters
from dutyline.speech.parakeet.features import features
from dutyline.speech.parakeet.shape import BANDS, FRAME_SECONDS, RATE
from dutyline.speech.recogniser import CORES, Words
from dutyline.speech.stretches import stretches, with_room_tone

_FRAME = round(FRAME_SECONDS * RATE)
_EARLY_FRAMES = 2  # a word's first piece can come just before its sound
_LONGEST_ANSWER_SECONDS = 2.5


def prepared() -> Path:
    return converted("recognisers", "parakeet", 2, _convert)


class Parakeet:
    """Works out the language by itself, and cannot be told. Several threads may use one instance at once."""

    rate = RATE
    is_ready = True
    slowest_seconds = 3.0

    def __init__(self, folder: Path | None = None, *, leads_in: bool = True) -> None:
        self._leads_in = leads_in
        folder = folder or prepared()
        self._encoder = _session(folder / "encoder.onnx", threads=min(CORES, 8))
        # A decoding step is too short to be worth waking a second thread for.
        predictor, joint = (_session(folder / f"{name}.onnx", threads=1) for name in ("predictor", "joint"))
        self.decoder = Decoder(predictor, joint, json.loads((folder / "pieces.json").read_text()))
        self._answers = AnswerSearch(self.decoder)
        self.encode(np.zeros((100, BANDS), np.float32))

    def prepare(self, language: str) -> None:
        lead_in(language, RATE, _FRAME)

    def transcribe(self, audio: Audio, expectation: Expectation) -> Words:
        tokens, answer = list[Token](), ""
        for _, stretch in stretches(audio.require(RATE), RATE):
            heard, frames = self._heard(stretch, expectation)
            is_short = not tokens and len(stretch) <= _LONGEST_ANSWER_SECONDS * RATE
            answer = self._answer(frames, _text(heard), expectation) if is_short else ""
            tokens += heard
        if not letters(text := _text(tokens)).strip("mh"):  # "Mm." is what it writes for a gust or a hum
            return Words("", answer)
        return Words(text, answer, tokens[-1].closure)

    def _heard(self, speech: Samples, expectation: Expectation) -> tuple[list[Token], Tensor]:
        """With the encoder's frames for the caller's part."""
        speech = with_room_tone(speech, RATE)
        samples, offset = led_in(speech, expectation.language, RATE, _FRAME) if self._leads_in else (speech, 0)
        frames, first = self.encode(features(samples)), max(offset // _FRAME - _EARLY_FRAMES, 0)
        tokens = list(self.decoder.decode(frames[first:], expectation.vocabulary))
        if offset and not tokens:  # some sounds give words only as the lead-in's sequel, and others only without it
            sequel = (token for token in self.decoder.decode(frames) if token.frame >= first)
            tokens = list(dropwhile(lambda token: not token.text.startswith(" "), sequel))  # the lead-in's last sound
            tokens = tokens if letters(_text(tokens)) else list(self.decoder.decode(self.encode(features(speech))))
        return tokens, frames[first:]

    def _answer(self, frames: Tensor, text: str, expectation: Expectation) -> str:
        answers = expectation.answers if expectation.answers and not expectation.is_answer(text) else ()
        known = (*answers, *expectation.cries)
        if not known or letters(text) in map(letters, known):
            return ""
        return self._answers.likeliest(frames, known) or _near(letters(text), answers) or ""

    def encode(self, features: Tensor) -> Tensor:
        [[frames]] = self._encoder.run(None, {"features": features})
        return np.asarray(frames)


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the cores are shared with live calls
    options.enable_mem_pattern = False  # it keeps a plan for every length of input that it has seen
    options.enable_cpu_mem_arena = False  # it would keep what the longest turns once needed
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _convert(files: dict[str, Path], folder: Path) -> None:
    from dutyline.speech.parakeet.network import convert  # onnx is needed only on the first run

    convert(files, folder)


def _near(heard: str, answers: tuple[str, ...]) -> str | None:
    """The one long answer that is spelled nearly the same, as "jeudi" is for "je dis"."""
    near = [each for each in answers if len(each) >= 5 and fuzz.ratio(heard, letters(each)) >= 80]
    return near[0] if len(near) == 1 else None


def _text(tokens: list[Token]) -> str:
    return " ".join("".join(token.text for token in tokens).split())
