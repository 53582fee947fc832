"""The tone that a voice ends on. A statement falls to the bottom of its range and a question rises, while a speaker who
only pauses stays level."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dutyline.audio import PHONE_RATE, Samples
from dutyline.speech.expectation import Tone

_SPAN, _STEP = 200, 80  # samples
_PERIODS = np.arange(PHONE_RATE // 420, PHONE_RATE // 55)
_APERIODIC = 0.5
_GLIDE = 1.5  # semitones from one step to the next; a hiss that passes for a pitch jumps further
_PHRASE = 3 * PHONE_RATE
_END, _LAST_SYLLABLE = 3, 25  # steps
_FALL, _PLUNGE, _RISE = 2.8, 1.8, 2.2  # semitones, in a voice with a narrow range
_NARROW_RANGE = 6.0


def tone(samples: Samples) -> Tone:
    found = pitches(samples[-_PHRASE:])
    if len(found) < 2 * _END:
        return Tone.LEVEL
    end, lowest = np.median(found[-_END:]), found[-_END:].min()
    bottom, middle, top = np.percentile(found, [10, 50, 85])
    liveliness = max((top - bottom) / _NARROW_RANGE, 1)
    # Before a last "t" or "s", there is time for only a steep start of the fall.
    plunges = lowest <= min(np.median(found[-4 * _END : -_END]), middle) - _PLUNGE * liveliness
    if lowest <= bottom + 0.5 and (plunges or end <= middle - _FALL * liveliness**0.5):
        return Tone.FALLS
    return (
        Tone.RISES
        if end >= max(np.percentile(found[-_LAST_SYLLABLE:], 10) + _RISE * liveliness, middle - 0.5)
        else Tone.LEVEL
    )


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
    found = 12 * np.log2(PHONE_RATE / _PERIODS[is_dip.argmax(axis=1)])
    is_voiced = least[:, 0] < _APERIODIC
    glides = np.pad((np.abs(np.diff(found)) < _GLIDE) & is_voiced[1:] & is_voiced[:-1], 2)
    runs = glides[1:] & glides[:-1]  # of three steps
    return np.asarray(found[(runs[:-2] | runs[1:-1] | runs[2:])[: len(found)]], np.float32)
