"""Sound that knows its own sample rate, so that 8 kHz is never read as 16 kHz."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from dutyline.errors import DutylineError

PHONE_RATE = 8000
_BAND_HZ = (300, 3400)
_ALAW_STEPS = 0x7FFF / 16

Samples = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Audio:
    """Mono samples between -1 and 1."""

    samples: Samples
    rate: int

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file:
                samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
        except OSError as error:
            raise DutylineError(f"{path}: {error.strerror}") from error
        except soundfile.LibsndfileError as error:
            raise DutylineError(f"{path}: not a sound file that can be read ({error.error_string})") from error
        return cls(samples.mean(axis=1), rate)

    @classmethod
    def from_alaw(cls, payload: bytes) -> Self:
        return cls(_FROM_ALAW[np.frombuffer(payload, np.uint8)], PHONE_RATE)

    def to_alaw(self) -> bytes:
        samples = self.at(PHONE_RATE).samples
        codes = _TO_ALAW[np.rint(np.abs(samples).clip(0, 1) * np.float32(_ALAW_STEPS)).astype(np.intp)]
        return bytes(np.where(samples < 0, codes & 0x7F, codes))

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    @property
    def level(self) -> float:
        """RMS over the part that is not silent."""
        size = self.rate // 50
        powers = np.square(np.pad(self.samples, (0, size - len(self.samples) % size))).reshape(-1, size).mean(axis=1)
        return float(np.sqrt(powers[powers >= powers.max() / 1000].mean()))

    def at(self, rate: int) -> "Audio":
        return self if rate == self.rate else Audio(soxr.resample(self.samples, self.rate, rate), rate)

    def require(self, rate: int) -> Samples:
        """The samples, for a model that only makes sense of this rate."""
        if rate != self.rate:
            raise ValueError(f"expected audio at {rate} Hz, got {self.rate} Hz")
        return self.samples


def phone_band(audio: Audio) -> Audio:
    """What a telephone line leaves of `audio`: 300 to 3400 Hz, through 8 kHz A-law."""
    taps = np.arange(-64, 65)
    low, high = (2 * hz / PHONE_RATE * np.sinc(2 * hz / PHONE_RATE * taps) for hz in _BAND_HZ)
    samples = audio.at(PHONE_RATE).samples
    filtered = np.convolve(samples, (high - low) * np.hamming(len(taps)))[taps[-1] : taps[-1] + len(samples)]
    return Audio.from_alaw(Audio(filtered.astype(np.float32), PHONE_RATE).to_alaw())


def _alaw_codes() -> NDArray[np.uint8]:
    encoded = io.BytesIO()
    soundfile.write(encoded, (np.arange(2049) / _ALAW_STEPS).clip(0, 1), PHONE_RATE, format="RAW", subtype="ALAW")
    return np.frombuffer(encoded.getvalue(), np.uint8)


_TO_ALAW = _alaw_codes()
_FROM_ALAW: Samples = soundfile.read(
    io.BytesIO(bytes(range(256))), dtype="float32", samplerate=PHONE_RATE, channels=1, format="RAW", subtype="ALAW"
)[0]
