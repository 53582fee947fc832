"""Cutting audio into what a recogniser is safe to hear.

Digital silence around a phrase can make Parakeet return nothing, both models put words to steady noise, and neither
takes much more than half a minute at once.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dutyline.audio import PHONE_RATE, Audio, Samples
from dutyline.speech.spectrum import mel_filters

DIGITAL_SILENCE = 5e-4
"""Between A-law's two smallest levels. It has no zero, so a muted line decodes to the smallest."""

_ROOM_TONE = 0.001
_LONGEST_SECONDS = 28
_SHORTEST_SECONDS = 0.1
_LEAST_SWING_DB = 5  # steady noise measured under 4, and speech over 8 in engine noise as loud as itself


def stretches(samples: Samples, rate: int) -> Iterator[tuple[float, Samples]]:
    """The parts of `samples` that could hold speech, each with its start in seconds."""
    start = 0
    while start < len(samples):
        rest = samples[start:]
        end = len(rest) if len(rest) <= _LONGEST_SECONDS * rate else _last_pause(rest, rate)
        sounding = np.flatnonzero(np.abs(rest[:end]) > DIGITAL_SILENCE)
        if len(sounding):
            stretch = rest[sounding[0] : sounding[-1] + 1]
            if len(stretch) >= _SHORTEST_SECONDS * rate and _swing_db(stretch, rate) >= _LEAST_SWING_DB:
                yield (start + int(sounding[0])) / rate, stretch
        start += end


def with_room_tone(samples: Samples, rate: int) -> Samples:
    """A faint hiss under it all. Dead silence between phrases can make Parakeet return nothing for any of them."""
    level = np.float32(min(_ROOM_TONE, Audio(samples, rate).level / 50))
    return samples + level * np.resize(_hiss(rate), len(samples))


@cache
def _hiss(rate: int) -> Samples:
    return Audio(np.random.default_rng(1).normal(size=4 * PHONE_RATE).astype(np.float32), PHONE_RATE).at(rate).samples


def _last_pause(samples: Samples, rate: int) -> int:
    """The middle of the quietest 200 ms in the last ten seconds that fit in a stretch."""
    first, width = (_LONGEST_SECONDS - 10) * rate, rate // 5
    energies = np.square(samples[first : _LONGEST_SECONDS * rate]).reshape(-1, width).sum(axis=1)
    return first + int(energies.argmin()) * width + width // 2


def _swing_db(samples: Samples, rate: int) -> float:
    """How far the liveliest band rises above its own background. Syllables do that; hiss, hum and engines do not."""
    size = rate // 50
    windows = sliding_window_view(samples, size)[:: size // 2] * np.hanning(size).astype(np.float32)
    bands = np.einsum("sf,bf->sb", np.abs(np.fft.rfft(windows)) ** 2, mel_filters(8, size, rate))
    # Averaged over a syllable's length, so that noise's own flicker evens out.
    smooth = sliding_window_view(bands, min(10, len(bands) // 2), axis=0).mean(axis=-1) + 1e-7
    return float(10 * np.log10(smooth.max(axis=0) / np.percentile(smooth, 10, axis=0)).max())
