"""Text to sound, whichever synthesiser does it."""

import re
from collections.abc import Hashable
from typing import Protocol

import numpy as np

from dutyline.audio import PHONE_RATE, Audio

LEVEL = 10 ** (-20 / 20)  # RMS while speaking, which leaves room for the peaks of speech
NICENESS = 6  # below the recogniser, since listening for alarms comes first
_PEAK = 0.95
_BLOCK = PHONE_RATE // 100
_MARGIN_BLOCKS = 2  # a soft first or last consonant lies just outside the audible blocks

# Both synthesisers read [[...]] as phonemes, and espeak-ng takes commands from control characters and <tags>.
_MARKUP = re.compile(r"[\[\]<>\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Voice(Hashable, Protocol):
    @property
    def name(self) -> str:
        """Differs whenever the sound does, and is fit to be a folder's name."""

    def synthesise(self, text: str) -> Audio: ...


def spoken(voice: Voice, text: str) -> Audio:
    """`text` as words and nothing else, at the telephone's rate and level, with no silence around it."""
    words = " ".join(_MARKUP.sub(" ", text).split())
    samples = voice.synthesise(words).at(PHONE_RATE).samples if words else np.zeros(0, np.float32)
    blocks = np.pad(samples, (0, -len(samples) % _BLOCK)).reshape(-1, _BLOCK)
    levels = np.sqrt(np.mean(blocks**2, axis=1))
    audible = np.flatnonzero(levels > max(levels.max(initial=0) / 100, 1e-3))
    if not len(audible):
        return Audio(samples[:0], PHONE_RATE)
    gain = min(LEVEL / np.sqrt(np.mean(levels[audible] ** 2)), _PEAK / np.abs(samples).max())
    kept = blocks[max(audible[0] - _MARGIN_BLOCKS, 0) : audible[-1] + 1 + _MARGIN_BLOCKS]
    return Audio(kept.ravel() * np.float32(gain), PHONE_RATE)
