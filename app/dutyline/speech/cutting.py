"""Cutting a caller's audio into windows and turns. There is no model, thread or clock here: frames in, cuts out.

Frames go onto a tape, which leaves out the silence between turns but for a margin on either side. A window is the
end of that tape, which is how it spans pauses and turns. Voices across the room go onto the tape too, so the alarm
hears them, but once the caller's own voice is known they neither start a turn nor keep one going.

The whole turn is drafted as soon as the caller falls quiet, long before the pause is known to be its end. That one
decode serves the alarm, decides how long to wait, and becomes the turn's text. A turn that was ended early
is reopened if the caller goes on, and is then cut again from its start.
"""

import math
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from dutyline.audio import PHONE_RATE, Audio, Samples
from dutyline.speech.expectation import Patience, Tone
from dutyline.speech.hearing import Interrupting, SpeechStarted
from dutyline.speech.melody import tone
from dutyline.speech.voice_activity import FRAME_SECONDS


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


WINDOW = _frames(4)
WINDOW_STEP = _frames(1)
PAUSE = _frames(0.2)
LONGEST_SILENCE = _frames(2.5)  # ends a turn if nothing has said how long to wait
LONGEST_TURN = _frames(20)

_LEAD = _frames(0.3)  # a voice is noticed only some way into its first syllable
_LONGEST_KEPT_PAUSE = _frames(0.5)  # so that long pauses do not push words out of the window
_CUT_SEARCH = _frames(6)
# Below Silero's customary 0.5 and 0.35: a needless decode costs less than a soft voice that is missed.
_VOICE_STARTS, _VOICE_GOES_ON = 0.3, 0.2
_SURELY_A_VOICE, _SURE_FRAMES = 0.4, 2
_FAR = 0.015  # a fainter voice is still heard, but may be across the room and does not stop the agent
_FAR_BELOW_CALLER = 6  # and it is across the room, once the caller has been this many times louder
_LONGEST_FAR = _frames(0.9)
_QUIET, _ABOVE_THE_ROOM = 1 / 12, 1.5  # of the loudest of the last words, and of the sound before the turn
_QUIET_FRAMES = 3
_LONGEST_LOST = _frames(0.6)
_BREATH = _frames(0.45)
_AFTERTHOUGHT = _frames(0.9)  # a voice this soon after a whole turn reopens it, and a later one starts a new tape
_SYLLABLE = 3  # frames; a click is shorter, and says nothing of how loud the caller is


@dataclass(frozen=True, eq=False)
class Frame:
    samples: Samples = field(repr=False)
    number: int
    probability: float
    voiced: bool
    level: float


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

    @property
    def voiced(self) -> int:
        return sum(frame.voiced for frame in self.frames)

    @property
    def is_faint(self) -> bool:
        return max(frame.level for frame in self.frames) < _FAR

    def without_margins(self) -> Self:
        voiced = [at for at, frame in enumerate(self.frames) if frame.voiced]
        return type(self)(self.frames[max(voiced[0] - 2, 0) : voiced[-1] + 2])


class WindowCut(Cut):
    def through(self, later: "WindowCut") -> "WindowCut":
        """One window with all the audio of both."""
        last = self.frames[-1].number
        return WindowCut(self.frames + tuple(frame for frame in later.frames if frame.number > last))


class SecondCut(WindowCut):
    """Part of a turn once more, to be heard in another way."""


class TurnCut(Cut):
    pass


@dataclass(frozen=True, eq=False)
class DraftCut(Cut):
    """The turn so far, at a pause. Its words decide how long the pause may last."""

    window: WindowCut | None = None
    """The end of it, if that is all that the alarm has to hear."""


Mark = SpeechStarted | Interrupting
Piece = Mark | Cut


class Cutter:
    def __init__(self) -> None:
        self._count = 0
        self._tape: list[Frame] = []
        self._turn: list[Frame] = []
        self._held: list[Frame] = []  # silence past the margin, which is taped only if a voice follows soon
        self._silent = self._patience = LONGEST_SILENCE
        self._sure = 0  # frames that surely hold a voice, since the last silent one
        self._lost = 0  # frames since voice activity last found a voice
        self._has_interrupted = False
        self._unheard = 0  # frames from the first voiced one that no window has had
        self._callers_level = 0.0
        self._last_in_a_turn = -1
        self._draft: DraftCut | None = None  # until the next voiced frame
        self._judged = Patience()  # the draft
        self._whole: list[Frame] = []  # the last turn, if it was, and while it can be reopened
        self._reopens_until = 0

    @property
    def seconds(self) -> float:
        return self._count * FRAME_SECONDS

    def push(self, samples: Samples, probability: float) -> list[Piece]:
        """Takes the next frame, and how likely it is to hold a voice."""
        voiced, level = probability >= (_VOICE_STARTS if self._silent else _VOICE_GOES_ON), _level(samples)
        self._lost = 0 if voiced else self._lost + 1
        voiced = voiced or (bool(self._turn) and self._lost <= _LONGEST_LOST and level >= self._like_the_caller())
        frame = Frame(samples, self._count, probability, voiced, level)
        self._count += 1
        if self._whole and frame.number >= self._reopens_until:
            self._tape, self._whole = self._since(self._whole), []
        self._silent = 0 if voiced else self._silent + 1
        self._sure = self._sure + (probability >= _SURELY_A_VOICE and frame.level >= _FAR) if voiced else 0
        return self._voice(frame) if voiced else self._silence(frame)

    def stands(self, draft: DraftCut) -> bool:
        """Whether the caller has been silent since."""
        return self._draft is not None and self._draft.frames is draft.frames

    def wait(self, draft: DraftCut, patience: Patience) -> list[Piece]:
        """Ends the turn after that much silence, if the draft stands."""
        if not self.stands(draft):
            return []
        self._patience, self._judged = _frames(patience.seconds), patience
        return self._end_turn() if self._is_over() else []

    def close(self) -> list[Piece]:
        return [*([] if self._draft else self._window()), *self._end_turn()]

    def _voice(self, frame: Frame) -> list[Piece]:
        pieces: list[Piece] = []
        if self._whole and not self._is_far(frame):
            self._turn, self._whole = [*self._whole, *self._since(self._whole)], []
            pieces.append(SpeechStarted(frame.number * FRAME_SECONDS))
        self._record([*self._held, frame])
        self._held, self._patience, self._draft = [], LONGEST_SILENCE, None
        if self._sure >= _SYLLABLE:
            self._callers_level = max(self._callers_level, min(each.level for each in self._tape[-_SYLLABLE:]))
        if frame.level >= 2 * _FAR:
            self._leave_the_room_behind()
        if not self._turn and not self._is_far(frame):
            self._turn = [each for each in self._tape[-_LEAD - 1 :] if each.number > self._last_in_a_turn]
            pieces.append(SpeechStarted(frame.number * FRAME_SECONDS))
        if self._turn and self._sure >= _SURE_FRAMES and not self._has_interrupted and not self._is_far(frame):
            self._has_interrupted = True
            pieces.append(Interrupting(Cut(tuple(self._turn)).start))
        self._unheard += 1
        if self._unheard >= WINDOW_STEP:
            pieces += self._window()
        tail = self._turn[-_LONGEST_FAR:]
        if _is_talk(tail) and all(map(self._is_far, tail)):
            if any(each.voiced for each in self._turn[: PAUSE - _LONGEST_FAR]):
                del self._turn[PAUSE - _LONGEST_FAR :]
            pieces += self._end_turn()
            self._tape = tail
        if len(self._turn) >= LONGEST_TURN:
            at = _best_pause(self._turn)
            first, self._turn = TurnCut(tuple(self._turn[:at])), self._turn[at:]
            pieces += [first, SpeechStarted(Cut(tuple(self._turn)).start)]
        return pieces

    def _leave_the_room_behind(self) -> None:
        """The caller starts to speak over faint voices. Earlier windows had those, and the mix would be gibberish."""
        before = self._tape[-_LEAD - _LONGEST_FAR : -_LEAD]
        if _is_talk(before) and all(each.level < _FAR for each in before):
            del self._tape[:-_LEAD]
            if all(each.level < _FAR for each in self._turn[:-_LEAD]):
                del self._turn[:-_LEAD]

    def _silence(self, frame: Frame) -> list[Piece]:
        if self._silent <= PAUSE:
            self._record([frame])
            self._unheard += bool(self._unheard)
        else:
            self._held = [*self._held[-_LONGEST_KEPT_PAUSE:], frame]
        if self._is_over():
            return self._end_turn()
        if self._draft:
            return []
        if self._turn and self._is_time_to_draft():
            return self._drafted()
        return self._window() if self._silent == PAUSE else []

    def _is_over(self) -> bool:
        """A short silence must also be a quiet one."""
        if self._silent < self._patience:
            return False
        return not self._turn or self._silent >= _BREATH or self._has_fallen_quiet()

    def _is_time_to_draft(self) -> bool:
        if len(self._turn) <= WINDOW + PAUSE:
            return self._silent >= PAUSE or self._has_fallen_quiet()
        # A long turn is too costly to decode at every breath, and only a falling voice ends it early.
        if self._silent > PAUSE:
            return self._silent >= _BREATH
        is_quiet = self._silent == PAUSE or self._has_fallen_quiet()
        return is_quiet and tone(Cut(tuple(self._turn[-WINDOW:])).audio.samples) is Tone.FALLS

    def _levels(self) -> tuple[float, float]:
        """Of the loudest of the last words, and of the sound before the turn."""
        return max(each.level for each in self._turn[-WINDOW_STEP:]), min(each.level for each in self._turn[:_LEAD])

    def _like_the_caller(self) -> float:
        """Voice activity can lose a voice in mid-word. A sound this loud is taken to be that voice."""
        words, room = self._levels()
        return max(words / 3, 5 * room, 2 * _FAR)

    def _has_fallen_quiet(self) -> bool:
        """Voice activity alone misses the soft end of a last word."""
        words, room = self._levels()
        quiet = max(_QUIET * words, _ABOVE_THE_ROOM * room)
        return all(each.level < quiet for each in [*self._turn[-_QUIET_FRAMES:], *self._held][-_QUIET_FRAMES:])

    def _drafted(self) -> list[Piece]:
        turn, first, self._judged = tuple(self._turn), self._turn[0].number, Patience()
        if self._silent > PAUSE or any(each.voiced and each.number < first for each in self._tape):
            self._draft = DraftCut(turn)
            return [*self._window(), self._draft]
        self._draft, self._unheard = DraftCut(turn, WindowCut(turn[-WINDOW:])), 0
        return [self._draft]

    def _is_far(self, frame: Frame) -> bool:
        return frame.level < min(_FAR, self._callers_level / _FAR_BELOW_CALLER)

    def _since(self, turn: list[Frame]) -> list[Frame]:
        return [each for each in self._tape if each.number > turn[-1].number]

    def _record(self, frames: list[Frame]) -> None:
        if self._turn:
            self._turn += frames
        self._tape = [*self._tape, *frames][-WINDOW:]

    def _window(self) -> list[Piece]:
        # Even when a window has had the last word already: it may have had only the start of its last sound.
        self._unheard = 0
        return [WindowCut(tuple(self._tape))] if self._tape and self._silent <= PAUSE else []

    def _end_turn(self) -> list[Piece]:
        turn, self._turn, self._has_interrupted = tuple(self._turn), [], False
        if turn and self._draft and self._judged.is_whole:
            self._whole, self._reopens_until = list(turn), self._count + _AFTERTHOUGHT
        del self._held[:-_LEAD]
        self._last_in_a_turn = turn[-1].number if turn else self._last_in_a_turn
        if not turn or not self._draft:
            return [TurnCut(turn)] if turn else []
        ends = range(len(turn) - WINDOW_STEP // 2, WINDOW_STEP // 2, -WINDOW_STEP * 2 // 3)
        again = [SecondCut(turn[-2 * WINDOW :]), *(SecondCut(turn[:end][-WINDOW:]) for end in ends)]
        return [TurnCut(self._draft.frames), *(cut for cut in again[: self._judged.hearings] if cut.voiced)]


def _level(samples: Samples) -> float:
    """Their standard deviation, in a fifth of the time that numpy's own takes."""
    return math.sqrt(max(float(samples @ samples) / len(samples) - (float(samples.sum()) / len(samples)) ** 2, 0))


def _is_talk(frames: list[Frame]) -> bool:
    """Rather than a pause with the soft end of one word and the soft start of the next."""
    return len(frames) == _LONGEST_FAR and sum(each.voiced for each in frames) > _LONGEST_FAR // 2


def _best_pause(turn: list[Frame]) -> int:
    """The middle of the least voiced stretch near the end. Where the voice never lets up, loudness decides."""
    tail = turn[-_CUT_SEARCH:]
    levels = np.array([frame.level for frame in tail])
    voice = np.array([frame.probability for frame in tail]) + levels / (levels.max() + 1e-9)
    width = 2 * PAUSE
    return len(turn) - len(tail) + int(np.convolve(voice, np.hanning(width), "valid").argmin()) + width // 2
