"""Parakeet's input: log-mel energies, normalised band by band over the utterance."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dutyline.audio import Samples
from dutyline.inference.weights import Tensor
from dutyline.speech.parakeet.shape import BANDS, RATE, STEP
from dutyline.speech.spectrum import mel_filters
from dutyline.speech.stretches import DIGITAL_SILENCE

_FFT_SIZE = 512
_WINDOW = np.pad(np.hanning(400), 56).astype(np.float32)
_FILTERS = mel_filters(BANDS, _FFT_SIZE, RATE)
_LEAST_SPREAD = 2.0


def features(samples: Samples) -> Tensor:
    """[10 ms step, band]"""
    levels = log_mel(samples)
    # A gap of digital silence is far quieter than any room. Counted in, it would shift every other step.
    sounding = np.abs(samples[: len(levels) * STEP]).reshape(-1, STEP).max(axis=1) > DIGITAL_SILENCE
    heard = levels[sounding] if sounding.any() else levels
    # A phone line leaves the bands above 4 kHz empty. The floor keeps their residue from being scaled up like speech.
    spread = np.maximum(heard.std(axis=0), _LEAST_SPREAD)
    return np.asarray((np.maximum(levels, heard.min(axis=0)) - heard.mean(axis=0)) / spread, np.float32)


def log_mel(samples: Samples) -> Tensor:
    emphasised = np.append(samples[:1], samples[1:] - 0.97 * samples[:-1])
    windows = sliding_window_view(np.pad(emphasised, _FFT_SIZE // 2), _FFT_SIZE)[::STEP][: len(samples) // STEP]
    # einsum stays on this thread, where `@` would wake BLAS threads that spin on the cores that the encoder needs.
    energies = np.einsum("sf,bf->sb", np.abs(np.fft.rfft(windows * _WINDOW)) ** 2, _FILTERS)
    return np.asarray(np.log(energies + 2**-24), np.float32)
