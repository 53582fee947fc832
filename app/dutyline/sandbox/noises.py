"""What is heard behind a caller. These are synthetic likenesses, not recordings."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from dutyline.audio import PHONE_RATE, Audio, phone_band
from dutyline.sandbox.caller_voices import synthetic_caller

_SECONDS = 20
_TIME = np.arange(_SECONDS * PHONE_RATE) / PHONE_RATE
_BROADCAST = (
    "En dan nu het weerbericht. Vanmiddag blijft het droog met opklaringen, bij een matige wind uit het westen. "
    "Op de ring staat vier kilometer file door wegenwerken. Straks het nieuws, maar eerst muziek."
)
_PLAY = "Kijk eens, kijk eens! Nee, die is van mij! Jij bent hem! Mama, mama! Hoera, nog een keer!"

Wave = NDArray[np.float64]


@cache
def noise(name: str) -> Audio:
    """Twenty seconds at telephone quality, the same on every run."""
    wave = NOISES[name](np.random.default_rng(len(name)))
    return phone_band(Audio((0.5 * wave / np.abs(wave).max()).astype(np.float32), PHONE_RATE))


def mixed(speech: Audio, background: Audio, decibels: float, offset: int = 0) -> Audio:
    """`speech` by telephone, with `background` that much below it, starting `offset` samples in."""
    speech = phone_band(speech)
    voice = speech.samples
    behind = scaled(background, speech.level / 10 ** (decibels / 20)).samples
    return Audio(voice + behind[np.arange(offset, offset + len(voice)) % len(behind)], PHONE_RATE)


def scaled(audio: Audio, to: float) -> Audio:
    return Audio(audio.at(PHONE_RATE).samples * np.float32(to / max(audio.level, 1e-6)), PHONE_RATE)


def _hiss(random: np.random.Generator, slope: float) -> Wave:
    spectrum = np.fft.rfft(random.normal(size=len(_TIME)))
    wave = np.fft.irfft(spectrum / (1 + np.fft.rfftfreq(len(_TIME), 1 / PHONE_RATE) / 200) ** slope)
    return np.asarray(wave / wave.std())


def _bursts(every: float, lasting: float) -> Wave:
    age = _TIME % every
    return np.asarray(np.minimum(age / 0.015, 1) * np.exp(-3 * age / lasting) * (age < lasting))


def _harmonics(pitch: Wave, count: int) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / PHONE_RATE
    return np.asarray(sum(np.sin(k * phase) / k for k in range(1, count + 1)))


def _diesel(random: np.random.Generator) -> Wave:
    return _hiss(random, 1) * (1 + 0.4 * np.sin(2 * np.pi * 25 * _TIME)) + 3 * _harmonics(np.full(len(_TIME), 50), 30)


def _wind(random: np.random.Generator) -> Wave:
    return _hiss(random, 1.5) * np.interp(_TIME, np.arange(_SECONDS + 1), random.uniform(0.3, 1, _SECONDS + 1))


def _dog(random: np.random.Generator) -> Wave:
    bark = _harmonics(620 - 1100 * np.minimum(_TIME % 0.45, 0.22), 5) + 0.4 * _hiss(random, 0.5)
    return bark * _bursts(0.45, 0.22) * (_TIME % 3.15 < 1.35)


def _cough(random: np.random.Generator) -> Wave:
    return (_hiss(random, 0.6) + 0.3 * _harmonics(np.full(len(_TIME), 180), 12)) * _bursts(0.4, 0.3) * (_TIME % 4 < 0.8)


def _voices(text: str, speed: float, count: int) -> Wave:
    voices = (Audio(synthetic_caller(text, "nl", each).samples, round(PHONE_RATE * speed)) for each in range(count))
    return np.asarray(sum(np.resize(voice.at(PHONE_RATE).samples, len(_TIME)) for voice in voices), np.float64)


NOISES: dict[str, Callable[[np.random.Generator], Wave]] = {
    "diesel": _diesel,
    "wind": _wind,
    "dog": _dog,
    "cough": _cough,
    "children": lambda _: _voices(_PLAY, 1.6, 3),
    "radio": lambda random: _voices(_BROADCAST, 1.1, 1) + 0.02 * _hiss(random, 0),
}
