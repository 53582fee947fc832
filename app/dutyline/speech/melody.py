"""The tone that a voice ends on. A statement falls to the bottom of its range and a question rises, while a speaker who
only pauses stays level."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dutyline.audio import PHONE_RATE, Samples
from dutyline.speech.expectation import Tone

_SPAN, _STEP = 320, 80  # samples
_PERIODS = np.arange(PHONE_RATE // 420, PHONE_RATE // 55)
_APERIODIC = 0.35
_PHRASE = 3 * PHONE_RATE
_END, _LAST_SYLLABLE = 3, 25  # steps
_FALL, _DIP, _RISE = 3.0, 2.2, 2.2  # semitones


def tone(samples: Samples) -> Tone:
    found = pitches(samples[-_PHRASE:])
    if len(found) < 2 * _END:
        return Tone.LEVEL
    end = np.median(found[-_END:])
    bottom, middle = np.percentile(found, [15, 50])
    if end <= min(middle - _DIP, bottom + 1):
        return Tone.FALLS if end <= middle - _FALL else Tone.DIPS
    return Tone.RISES if end >= np.percentile(found[-_LAST_SYLLABLE:], 10) + _RISE else Tone.LEVEL


def pitches(samples: Samples) -> Samples:
    """In semitones, for every 10 ms that is voiced. The period is the first at which the sound nearly repeats."""
    size = _SPAN + _PERIODS[-1]
    frames = sliding_window_view(np.pad(samples, (0, size + 1)), size + 1)[::_STEP]
    levels = frames[:, :_SPAN].std(axis=1)
    frames = frames[levels > levels.max() / 16]
    product = np.fft.irfft(np.fft.rfft(frames, 512) * np.fft.rfft(frames[:, :_SPAN], 512).conj())[:, : _PERIODS[-1] + 1]
    total = np.cumsum(np.pad(np.square(frames), ((0, 0), (1, 0))), axis=1)
    powers = total[:, _SPAN:][:, : product.shape[1]] - total[:, : product.shape[1]]
    differences = (powers[:, :1] + powers - 2 * product)[:, 1:]
    relative = differences * np.arange(1, differences.shape[1] + 1) / (np.cumsum(differences, axis=1) + 1e-9)
    relative = relative[:, _PERIODS[0] - 1 :]
    least = relative.min(axis=1, keepdims=True)
    is_dip = (relative < least + 0.1) & (relative <= np.roll(relative, -1, axis=1))
    periods = _PERIODS[is_dip.argmax(axis=1)][least[:, 0] < _APERIODIC]
    return np.asarray(12 * np.log2(PHONE_RATE / periods), np.float32)
