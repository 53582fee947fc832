"""Cutting a caller's audio into windows and turns. There is no model, thread or clock here: frames in, cuts out.

Frames go onto a tape, which leaves out the silence between turns but for a margin on either side. A window is the
end of that tape, which is how it spans pauses and turns.
"""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from dutyline.audio import PHONE_RATE, Audio, Samples
from dutyline.speech.hearing import SpeechStarted
from dutyline.speech.voice_activity import FRAME_SECONDS


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


WINDOW = _frames(4)
WINDOW_STEP = _frames(0.5)
PAUSE = _frames(0.2)
TURN_SILENCE = _frames(0.7)
LONGEST_TURN = _frames(15)

_LEAD = _frames(0.3)  # a voice is noticed only some way into its first syllable
_CUT_SEARCH = _frames(6)
# Below Silero's customary 0.5 and 0.35: a needless decode costs less than a soft voice that is missed.
_VOICE_STARTS, _VOICE_GOES_ON = 0.3, 0.2


@dataclass(frozen=True, eq=False)
class Frame:
    samples: Samples = field(repr=False)
    number: int
    probability: float
    voiced: bool


@dataclass(frozen=True, eq=False)
class Cut:
    """Audio for the recogniser, with a voice somewhere in it."""

    frames: tuple[Frame, ...] = field(repr=False)

    @property
    def audio(self) -> Audio:
        return Audio(np.concatenate([frame.samples for frame in self.frames]), PHONE_RATE)

    @property
    def start(self) -> float:
        return next(frame.number for frame in self.frames if frame.voiced) * FRAME_SECONDS

    @property
    def end(self) -> float:
        return next(frame.number + 1 for frame in reversed(self.frames) if frame.voiced) * FRAME_SECONDS

    def without_margins(self) -> Self:
        voiced = [at for at, frame in enumerate(self.frames) if frame.voiced]
        return type(self)(self.frames[max(voiced[0] - 2, 0) : voiced[-1] + 2])


class WindowCut(Cut):
    def through(self, later: "WindowCut") -> "WindowCut":
        """One window with all the audio of both."""
        last = self.frames[-1].number
        return WindowCut(self.frames + tuple(frame for frame in later.frames if frame.number > last))


class TurnCut(Cut):
    pass


Piece = SpeechStarted | WindowCut | TurnCut


class Cutter:
    def __init__(self) -> None:
        self._count = 0
        self._tape: list[Frame] = []
        self._turn: list[Frame] = []
        self._held: list[Frame] = []  # silence past the margin, which is taped only if a voice follows soon
        self._silent = TURN_SILENCE
        self._unheard = 0  # frames from the first voiced one that no window has had

    @property
    def seconds(self) -> float:
        return self._count * FRAME_SECONDS

    def push(self, samples: Samples, probability: float) -> list[Piece]:
        """Takes the next frame, and how likely it is to hold a voice."""
        voiced = probability >= (_VOICE_STARTS if self._silent else _VOICE_GOES_ON)
        frame = Frame(samples, self._count, probability, voiced)
        self._count += 1
        self._silent = 0 if voiced else self._silent + 1
        return self._voice(frame) if voiced else self._silence(frame)

    def close(self) -> list[Piece]:
        return [*self._window(), *self._end_turn()]

    def _voice(self, frame: Frame) -> list[Piece]:
        pieces: list[Piece] = [] if self._turn else [SpeechStarted(frame.number * FRAME_SECONDS)]
        self._record([*self._held, frame])
        self._held = []
        self._unheard += 1
        if self._unheard >= WINDOW_STEP:
            pieces += self._window()
        if len(self._turn) >= LONGEST_TURN:
            at = _best_pause(self._turn)
            first, self._turn = TurnCut(tuple(self._turn[:at])), self._turn[at:]
            pieces += [first, SpeechStarted(Cut(tuple(self._turn)).start)]
        return pieces

    def _silence(self, frame: Frame) -> list[Piece]:
        if self._silent <= PAUSE:
            self._record([frame])
            self._unheard += bool(self._unheard)
        else:
            self._held.append(frame)
        if self._silent >= TURN_SILENCE:
            del self._held[:-_LEAD]
            return self._end_turn()
        return self._window() if self._silent == PAUSE else []

    def _record(self, frames: list[Frame]) -> None:
        self._turn += frames
        self._tape = [*self._tape, *frames][-WINDOW:]

    def _window(self) -> list[Piece]:
        # Even when a window has had the last word already: it may have had only the start of its last sound.
        self._unheard = 0
        return [WindowCut(tuple(self._tape))] if self._turn and self._silent <= PAUSE else []

    def _end_turn(self) -> list[Piece]:
        turn, self._turn = tuple(self._turn), []
        return [TurnCut(turn)] if turn else []


def _best_pause(turn: list[Frame]) -> int:
    """The middle of the least voiced stretch near the end. Where the voice never lets up, loudness decides."""
    tail = turn[-_CUT_SEARCH:]
    levels = np.array([frame.samples.std() for frame in tail])
    voice = np.array([frame.probability for frame in tail]) + levels / (levels.max() + 1e-9)
    width = 2 * PAUSE
    return len(turn) - len(tail) + int(np.convolve(voice, np.hanning(width), "valid").argmin()) + width // 2
