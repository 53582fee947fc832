"""From a cut to its words."""

from dataclasses import dataclass, field, replace

import numpy as np

from dutyline.audio import PHONE_RATE, Audio
from dutyline.speech.cutting import Cut, DraftCut, SecondCut, WindowCut
from dutyline.speech.expectation import Expectation, Patience, Pause
from dutyline.speech.hearing import Failed
from dutyline.speech.melody import tone
from dutyline.speech.recogniser import Recogniser, Words

_PEAK = 0.7
_ROOM_TONE = np.random.default_rng(0).normal(0, 0.002, PHONE_RATE // 4).astype(np.float32)


@dataclass(frozen=True)
class Decoded:
    words: Words = field(default_factory=Words)
    alarm_text: str = field(default="", repr=False)
    """The alarm hears what was said, and never the nearest answer."""
    patience: Patience = field(default_factory=Patience)


def decode(recogniser: Recogniser, cut: Cut, expectation: Expectation) -> Decoded | Failed:
    """Blocks, and never raises."""
    if isinstance(cut, WindowCut):
        expectation = replace(expectation, answers=())
    try:
        is_first = not isinstance(cut, SecondCut)
        words = recogniser.transcribe(cut.audio.at(recogniser.rate), expectation) if is_first else Words()
        if not words.text:
            words = recogniser.transcribe(_reframed(cut).at(recogniser.rate), expectation)
        patience = Patience()
        if isinstance(cut, DraftCut):
            patience = expectation.patience(Pause(words.text, words.closure, tone(cut.audio.samples)))
    except Exception as error:
        return Failed(f"the recogniser raised {type(error).__name__}")  # its message could quote the caller
    return Decoded(words, words.answer if words.answer in expectation.cries else words.heard, patience)


def _reframed(cut: Cut) -> Audio:
    """The same speech, louder and between other margins. What Parakeet writes can turn on those alone."""
    speech = cut.without_margins().audio.samples
    gain = np.float32(_PEAK / max(float(np.abs(speech).max()), 0.01))
    return Audio(np.concatenate([_ROOM_TONE, speech * gain, _ROOM_TONE]), PHONE_RATE)
