"""Parakeet's input: log-mel energies, normalised band by band over the utterance."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dutyline.audio import Samples
from dutyline.speech.parakeet.shape import BANDS, RATE, STEP
from dutyline.speech.spectrum import mel_filters
from dutyline.speech.weights import Tensor

_FFT_SIZE = 512
_WINDOW = np.pad(np.hanning(400), 56).astype(np.float32)
_FILTERS = mel_filters(BANDS, _FFT_SIZE, RATE).T


def mel_energies(samples: Samples) -> Tensor:
    emphasised = np.append(samples[:1], samples[1:] - 0.97 * samples[:-1])
    windows = sliding_window_view(np.pad(emphasised, _FFT_SIZE // 2), _FFT_SIZE)[::STEP][: len(samples) // STEP]
    return np.asarray(np.abs(np.fft.rfft(windows * _WINDOW)) ** 2 @ _FILTERS, np.float32)


def features(samples: Samples) -> Tensor:
    levels = np.log(mel_energies(samples) + 2**-24)
    return np.asarray((levels - levels.mean(axis=0)) / (levels.std(axis=0, ddof=1) + 1e-5), np.float32)
