"""Listening to one caller, with no thread and no clock: audio in, reports out."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from dutyline.audio import PHONE_RATE, Audio, Samples
from dutyline.errors import DutylineError
from dutyline.speech.backlog import Backlog
from dutyline.speech.cutting import Cut, Cutter, DraftCut, Frame, Piece, WindowCut
from dutyline.speech.decoding import decode
from dutyline.speech.echo import EchoGate
from dutyline.speech.expectation import Expectation
from dutyline.speech.hearing import Failed, Finished, Hearing, Turn
from dutyline.speech.recogniser import Recogniser
from dutyline.speech.voice_activity import FRAME, VoiceActivity


class Intake:
    """All of listening but the recogniser. It fills `backlog`, and returns the reports that need no decode."""

    def __init__(self, expectation: Expectation, late_seconds: float = math.inf, windows: bool = True) -> None:
        self.expectation = expectation
        self._turn_began: tuple[Frame | None, Expectation] = None, expectation
        self._echo = EchoGate()
        self._activity, self._windows = VoiceActivity(), windows
        self.frames: deque[Samples] = deque()
        self._cutter = Cutter()
        self.backlog = Backlog(self._cutter, late_seconds)
        self._rest: Samples = np.zeros(0, np.float32)
        self._failing = False

    def expect(self, expectation: Expectation) -> list[Hearing]:
        self.expectation = expectation
        return []

    def expectation_for(self, cut: Cut) -> Expectation:
        """A turn that was reopened still answers the question that it began on."""
        if isinstance(cut, WindowCut):
            return self.expectation
        if cut.frames[0] is not self._turn_began[0]:
            self._turn_began = cut.frames[0], self.expectation
        return self._turn_began[1]

    def played(self, audio: Audio) -> list[Hearing]:
        self._echo.played(audio.require(PHONE_RATE))
        return []

    def feed(self, audio: Audio) -> list[Hearing]:
        """Its whole frames then wait for `listen`."""
        samples = np.concatenate([self._rest, audio.require(PHONE_RATE)], dtype=np.float32)
        whole = len(samples) - len(samples) % FRAME
        self._rest = samples[whole:].copy()
        self.frames += (self._echo.without_echo(frame.copy()) for frame in samples[:whole].reshape(-1, FRAME))
        return []

    def close(self) -> list[Hearing]:
        reports = self.feed(Audio(np.zeros(-len(self._rest) % FRAME, np.float32), PHONE_RATE))
        while self.frames:
            reports += Intake.listen([self])[0]()
        self.backlog.is_closed = True
        return reports + self._queue(self._cutter.close())

    @staticmethod
    def listen(intakes: Sequence["Intake"]) -> list[Callable[[], list[Hearing]]]:
        """Runs voice activity on the next frame of them all. Each one's step then cuts, and gives its reports."""
        frames = [each.frames.popleft() for each in intakes]
        found: Sequence[float | Failed]
        try:
            sounds = [Audio(frame, PHONE_RATE) for frame in frames]
            found = VoiceActivity.probabilities([each._activity for each in intakes], sounds)
        except Exception as error:
            found = [Failed(f"voice activity raised {type(error).__name__}")] * len(frames)
        return [partial(each._push, frames[place], found[place]) for place, each in enumerate(intakes)]

    def _push(self, frame: Samples, probability: float | Failed) -> list[Hearing]:
        was_failing, self._failing = self._failing, isinstance(probability, Failed)
        if isinstance(probability, Failed):  # the recogniser then hears everything
            return [*([] if was_failing else [probability]), *self._queue(self._cutter.push(frame, 1.0))]
        return self._queue(self._cutter.push(frame, probability))

    def _queue(self, pieces: list[Piece]) -> list[Hearing]:
        wanted = [piece for piece in pieces if self._windows or not isinstance(piece, WindowCut | DraftCut)]
        return self.backlog.add(wanted)


class Ear:
    """Gives what `Ears` would if decoding took no time, however the audio is divided. Its methods block."""

    def __init__(self, recogniser: Recogniser, expectation: Expectation, *, windows: bool = True) -> None:
        self._recogniser = recogniser
        self._intake = Intake(expectation, windows=windows)

    def expect(self, expectation: Expectation) -> None:
        self._intake.expect(expectation)

    def played(self, audio: Audio) -> None:
        self._intake.played(audio)

    def feed(self, audio: Audio) -> list[Hearing]:
        samples = audio.require(PHONE_RATE)
        reports: list[Hearing] = []
        for at in range(0, len(samples), FRAME):
            self._intake.feed(Audio(samples[at : at + FRAME], PHONE_RATE))
            if self._intake.frames:
                reports += Intake.listen([self._intake])[0]() + self._catch_up()
        return reports

    def close(self) -> list[Hearing]:
        return [*self._intake.close(), *self._catch_up(), Finished()]

    def _catch_up(self) -> list[Hearing]:
        backlog, reports = self._intake.backlog, []
        while waiting := backlog.next_cut():
            _, cut = waiting
            reports += backlog.decoded(cut, decode(self._recogniser, cut, self._intake.expectation_for(cut)))
        return reports


def transcript(recogniser: Recogniser, audio: Audio, expectation: Expectation) -> str:
    """What a call would make of `audio`, which may be at any rate: the text of its turns, joined."""
    ear = Ear(recogniser, expectation, windows=False)  # a turn's text does not depend on them
    reports = ear.feed(Audio.from_alaw(audio.to_alaw())) + ear.close()
    if failure := next((report for report in reports if isinstance(report, Failed)), None):
        raise DutylineError(f"Listening failed: {failure.reason}.")
    return " ".join(report.text for report in reports if isinstance(report, Turn) and report.text)
