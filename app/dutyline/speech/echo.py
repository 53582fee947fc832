"""Muting the agent's own voice where a speakerphone or a hybrid sends it back.

The delay and the strength of the echo come from correlating what is heard with what was played. That echo is taken
out, and a frame is muted if what remains is hardly louder. On a line with no echo the estimate is near zero, so a soft
caller who talks over the agent loses nothing.
"""

import numpy as np

from dutyline.audio import PHONE_RATE, Samples
from dutyline.speech.voice_activity import FRAME

_HISTORY = 8192  # samples, which allows a round trip of about 0.75 s
_MOST_AHEAD = PHONE_RATE // 5  # how far playing may run ahead of hearing, through jitter
_MEMORY = 0.985  # for each frame, so about two seconds
_MARGIN = 1.5  # in power: a room's reflections add to the one path that is measured
_ROOM_DECAY = 0.5  # in power, for each frame
_LEAST_LIKENESS = 0.45  # the correlation at which the first frames count as echo; later ones need less
_AUDIBLE = 1e-3


class EchoGate:
    def __init__(self) -> None:
        self._played: Samples = np.zeros(_HISTORY + _MOST_AHEAD, np.float32)
        self._ahead = 0
        # Running sums for each delay.
        self._product, self._power = np.zeros((2, _HISTORY - FRAME + 1))
        self._heard_power = self._frames = self._echo = 0.0

    def played(self, samples: Samples) -> None:
        self._played = np.concatenate([self._played, samples])[-len(self._played) :]
        self._ahead = min(self._ahead + len(samples), _MOST_AHEAD)

    def without_echo(self, frame: Samples) -> Samples:
        self._ahead = max(self._ahead - FRAME, 0)
        # Up to the heard frame's own moment, and a little past it in case hearing started late.
        past = np.pad(self._played, (0, _MOST_AHEAD))[-self._ahead - _HISTORY :][:_HISTORY]
        if np.abs(past).max() < _AUDIBLE:
            self._echo = 0.0
            return frame
        # Differences, because speech's strong low harmonics make any two vowels look alike.
        reference, heard = np.diff(past, prepend=past[0]), np.diff(frame, prepend=frame[0])
        product = np.fft.irfft(np.fft.rfft(reference) * np.fft.rfft(heard, _HISTORY).conj())[: len(self._product)]
        self._product = _MEMORY * self._product + product
        self._power = _MEMORY * self._power + _frame_powers(reference)
        self._heard_power = _MEMORY * self._heard_power + float(heard @ heard)
        self._frames = _MEMORY * self._frames + (np.abs(frame).max() > _AUDIBLE)

        explained = self._product**2 / (self._power + 1e-6)
        at = int(explained.argmax())
        gain = self._product[at] / (self._power[at] + 1e-6)
        source = past[at : at + FRAME]
        self._echo = max(gain**2 * float(source @ source), _ROOM_DECAY * self._echo)
        is_real = explained[at] > self._heard_power * _LEAST_LIKENESS**2 / max(self._frames / 8, 1)
        if not is_real:
            return frame
        rest = frame - np.float32(gain) * source
        return rest if rest @ rest > _MARGIN * self._echo else np.zeros_like(frame)


def _frame_powers(samples: Samples) -> Samples:
    total = np.cumsum(np.pad(np.square(samples, dtype=np.float64), (1, 0)))
    return np.asarray(total[FRAME:] - total[:-FRAME], np.float32)
