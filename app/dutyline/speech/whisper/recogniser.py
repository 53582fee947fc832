"""The alternative recogniser. It can be told the language, but is slower than Parakeet and far weaker in Dutch."""

import re
import threading
from pathlib import Path

import numpy as np
from pywhispercpp.model import Model

from dutyline.audio import Audio, Samples
from dutyline.errors import DutylineError
from dutyline.inference.weights import converted
from dutyline.speech.expectation import Expectation
from dutyline.speech.recogniser import CORES, Words
from dutyline.speech.stretches import stretches
from dutyline.speech.whisper.ggml import FILE, RATE, convert

_FRAMES_PER_SECOND = 50
_FULL_CONTEXT = 1500
_SPARE_CONTEXT = 384  # with much less room after the speech, the model starts to repeat itself
_TOKENS_PER_SECOND = 12  # above any speaker's pace; it ends a repetition early

# Whisper learned from subtitles, so for a sound that is not speech it writes a caption or a subtitler's credit.
_NOT_SPEECH = re.compile(
    r"\[.*?(]|$)|\(.*?(\)|$)|\*.*?(\*|$)|♪|\b(MUZIEK|MUSIK|MUSIQUE|MUSIC)\b\.?"
    r"|^(TV GELDERLAND|Ondertitel(s|d|ing) |Sous-titr(es|age) |Untertitel(ung)? |Subtitles by ).*"
)


def prepared() -> Path:
    return converted("recognisers", "whisper", 1, convert)


class Whisper:
    rate = RATE
    is_ready = True
    slowest_seconds = 20.0

    def __init__(self) -> None:
        self._model = Model(
            str(prepared() / FILE),
            redirect_whispercpp_logs_to=None,
            n_threads=min(CORES, 8),
            print_progress=False,
            no_timestamps=True,
            single_segment=True,
            temperature_inc=0.0,  # each retry at a higher temperature would cost the caller another wait
            greedy={"best_of": 1},
        )
        self._busy = threading.Lock()  # a whisper.cpp context holds the state of one decode
        self._decode(np.zeros(RATE, np.float32), "en")

    def prepare(self, language: str) -> None:
        """Whisper is simply told the language. It takes no other hint."""

    def transcribe(self, audio: Audio, expectation: Expectation) -> Words:
        language = expectation.language
        if language not in Model.available_languages():
            raise DutylineError(f"Whisper does not know the language {language!r}. Give a code such as nl or fr.")
        texts = (self._decode(stretch, language) for _, stretch in stretches(audio.require(RATE), RATE))
        return Words(" ".join(word for text in texts for word in spoken(text).split()))

    def _decode(self, samples: Samples, language: str, spare: int = _SPARE_CONTEXT) -> str:
        seconds = len(samples) / RATE
        with self._busy:
            segments = self._model.transcribe(
                np.pad(samples, (0, max(0, RATE - len(samples)))),
                language=language,
                # By default the encoder works through 30 s however short the audio, which cannot keep up with a call.
                audio_ctx=min(round(seconds * _FRAMES_PER_SECOND) + spare, _FULL_CONTEXT),
                max_tokens=8 + round(seconds * _TOKENS_PER_SECOND),
            )
        text = " ".join(segment.text for segment in segments)
        is_stuck = len(text.split()) > 2 * len(set(text.split()))  # a short context can make it repeat itself
        return self._decode(samples, language, _FULL_CONTEXT) if is_stuck and spare < _FULL_CONTEXT else text


def spoken(text: str) -> str:
    """`text` without Whisper's captions and credits."""
    words = _NOT_SPEECH.sub("", text).strip()
    return words if any(character.isalnum() for character in words) else ""
