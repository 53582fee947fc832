"""Muting the agent's own voice where a speakerphone or a hybrid sends it back.

The delay and the strength of the echo come from correlating what is heard with what was played. That echo is taken
out, and a frame is muted if what remains is hardly louder. On a line with no echo the estimate is near zero, so a soft
caller who talks over the agent loses nothing.
"""

import numpy as np
from numpy.fft import irfft, rfft

from dutyline.audio import PHONE_RATE, Samples
from dutyline.speech.voice_activity import FRAME

_HISTORY = 8192  # samples, which allows a round trip of about 0.75 s
_MOST_AHEAD = PHONE_RATE // 5  # how far playing may run ahead of hearing, through jitter
_KEPT = _HISTORY + _MOST_AHEAD
_MEMORY = 0.985  # for each frame, so about two seconds
_MARGIN = 1.5  # in power: a room's reflections add to the one path that is measured
_ROOM_DECAY = 0.5  # in power, for each frame
_LEAST_LIKENESS = 0.45  # the correlation at which the first frames count as echo; later ones need less
_AUDIBLE = 1e-3
_ABOVE_THE_FLOOR, _FLOOR_RISES = 2.5, 1.1  # in power, and for each frame


class EchoGate:
    def __init__(self) -> None:
        # The samples, their differences, and the power of those in the frame that each one ends.
        self._played: Samples = np.zeros((3, _KEPT + 2 * _MOST_AHEAD), np.float32)
        self._end = _KEPT  # what lies beyond it is zero
        self._ahead = 0
        self._silent = _KEPT  # samples since anything audible was played
        # Running sums for each delay.
        self._product, self._power = np.zeros((2, _HISTORY - FRAME + 1), np.float32)
        self._heard_power = self._frames = self._echo = self._floor = 0.0
        self._is_real = False

    def played(self, samples: Samples) -> None:
        self._ahead = min(self._ahead + len(samples), _MOST_AHEAD)
        self._silent = self._silent + len(samples) if np.abs(samples).max(initial=0) < _AUDIBLE else 0
        for at in range(0, len(samples) if self._silent < _KEPT + len(samples) else 0, _MOST_AHEAD):
            self._append(samples[at : at + _MOST_AHEAD])

    def without_echo(self, frame: Samples) -> Samples:
        self._ahead = max(self._ahead - FRAME, 0)
        if self._silent - self._ahead >= _HISTORY - _MOST_AHEAD:
            self._echo = 0.0
            return frame
        # Up to the heard frame's own moment, and a little past it in case hearing started late.
        end = self._end + _MOST_AHEAD - self._ahead
        # Differences, because speech's strong low harmonics make any two vowels look alike.
        past, reference, powers = self._played[:, end - _HISTORY : end]
        heard = np.ediff1d(frame, to_begin=np.float32(0))
        power = float(heard @ heard)
        self._product *= _MEMORY
        self._power *= _MEMORY
        self._power += powers[FRAME - 1 :]
        self._heard_power = _MEMORY * self._heard_power + power
        self._frames = _MEMORY * self._frames + bool(np.abs(frame).max() > _AUDIBLE)
        self._floor = min(power, max(self._floor * _FLOOR_RISES, _AUDIBLE**2))
        if power <= _ABOVE_THE_FLOOR * self._floor and not self._is_real:
            return frame  # most frames, and no echo in them could be taken for a voice
        self._product += irfft(rfft(reference) * rfft(heard, _HISTORY).conj())[: len(self._product)]

        explained = self._product**2 / (self._power + 1e-6)
        at = int(explained.argmax())
        gain = self._product[at] / (self._power[at] + 1e-6)
        source = past[at : at + FRAME]
        self._echo = max(gain**2 * float(source @ source), _ROOM_DECAY * self._echo)
        self._is_real = bool(explained[at] > self._heard_power * _LEAST_LIKENESS**2 / max(self._frames / 8, 1))
        if not self._is_real:
            return frame
        rest = frame - np.float32(gain) * source
        return rest if rest @ rest > _MARGIN * self._echo else np.zeros_like(frame)

    def _append(self, samples: Samples) -> None:
        played = self._played
        if self._end + len(samples) + _MOST_AHEAD > played.shape[1]:
            played[:, :_KEPT], self._end = played[:, self._end - _KEPT : self._end], _KEPT
            played[:, _KEPT:] = 0
        start, self._end = self._end, self._end + len(samples)
        played[0, start : self._end] = samples
        played[1, start : self._end] = samples - played[0, start - 1 : self._end - 1]
        total = np.square(played[1, start - FRAME : self._end + FRAME], dtype=np.float64).cumsum()
        played[2, start : self._end + FRAME] = total[FRAME:] - total[:-FRAME]
