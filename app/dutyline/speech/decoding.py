"""From a cut to its words."""

from dataclasses import replace

import numpy as np

from dutyline.audio import PHONE_RATE, Audio
from dutyline.speech.cutting import Cut, WindowCut
from dutyline.speech.expectation import Expectation
from dutyline.speech.hearing import Failed
from dutyline.speech.recogniser import Recogniser

_PEAK = 0.7
_ROOM_TONE = np.random.default_rng(0).normal(0, 0.002, PHONE_RATE // 4).astype(np.float32)


def decode(recogniser: Recogniser, cut: Cut, expectation: Expectation) -> str | Failed:
    """Blocks, and never raises."""
    if isinstance(cut, WindowCut):  # the alarm hears what was said, not the nearest answer
        expectation = replace(expectation, answers=())
    try:
        text = recogniser.transcribe(cut.audio.at(recogniser.rate), expectation)
        return text or recogniser.transcribe(_reframed(cut).at(recogniser.rate), expectation)
    except Exception as error:
        return Failed(f"the recogniser raised {type(error).__name__}")  # its message could quote the caller


def _reframed(cut: Cut) -> Audio:
    """The same speech, louder and between other margins. Whether Parakeet gives any text can turn on those alone."""
    speech = cut.without_margins().audio.samples
    gain = np.float32(_PEAK / max(float(np.abs(speech).max()), 0.01))
    return Audio(np.concatenate([_ROOM_TONE, speech * gain, _ROOM_TONE]), PHONE_RATE)
