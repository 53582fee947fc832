"""Listening to all calls at once, away from the event loop.

One thread owns every call's state: it runs voice activity, cuts and schedules, and is reached only through its inbox.
A thread for each core waits for the recogniser, which always gets the cut that is due first. One more delivers the
reports, since understanding them takes a model too.
"""

import logging
import math
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Self

from dutyline.audio import PHONE_RATE, Audio
from dutyline.speech.backlog import LOST_SECONDS, Backlog
from dutyline.speech.cutting import Cut
from dutyline.speech.decoding import Decoded, decode
from dutyline.speech.ear import Intake
from dutyline.speech.expectation import Expectation
from dutyline.speech.hearing import Failed, Finished, Hearing
from dutyline.speech.recogniser import DECODES_AT_ONCE, Recogniser
from dutyline.speech.voice_activity import prepared, silero

_log = logging.getLogger(__name__)

_TICK_SECONDS = 1e-4  # that the loop needs for one call's packets

_Step = Callable[[], list[Hearing]]


def prepare_hearing() -> None:
    """Downloads the voice activity model, unless that has been done."""
    prepared()


@dataclass(eq=False)
class _Caller:
    deliver: Callable[[Hearing], None]
    intake: Intake
    taken: int = 0  # samples that have left the inbox
    closed: bool = False

    def hear(self, audio: Audio) -> list[Hearing]:
        self.taken += len(audio.samples)
        return [] if self.closed else self.intake.feed(audio)

    def close(self) -> list[Hearing]:
        was_closed, self.closed = self.closed, True
        return [] if was_closed else self.intake.close()

    def report(self, hearing: Hearing) -> None:
        try:
            self.deliver(hearing)
        except Exception as error:
            _log.error("Delivering %s raised %s", type(hearing).__name__, type(error).__name__)


class Listener:
    """One call's way in. Its methods return at once, and are to be called from one thread."""

    def __init__(self, caller: _Caller, post: Callable[[_Step], None]) -> None:
        self._caller, self._post = caller, post
        self._fed = 0
        self._closed = self._overflowing = False

    def expect(self, expectation: Expectation) -> None:
        self._post(partial(self._caller.intake.expect, expectation))

    def played(self, audio: Audio) -> None:
        """What the agent sends to the caller, silence included, so that its echo can be known."""
        if not self._overflowing:
            self._post(partial(self._caller.intake.played, audio))

    def feed(self, audio: Audio) -> None:
        """The caller's next audio, at 8 kHz. Silence must be fed too, since nothing else ends a turn."""
        samples = audio.require(PHONE_RATE)
        if self._closed or self._caller.closed:
            return
        overflowing = self._fed - self._caller.taken > LOST_SECONDS * PHONE_RATE
        if not overflowing:
            self._fed += len(samples)
            self._post(partial(self._caller.hear, Audio(samples.copy(), PHONE_RATE)))
        elif not self._overflowing:
            self._post(lambda: [Failed(f"voice activity is more than {LOST_SECONDS} s behind")])
        self._overflowing = overflowing

    def close(self) -> None:
        """What is left is still reported, and then `Finished`."""
        self._closed = True
        self._post(self._caller.close)


class Ears:
    """Shared by all calls. Leaving the context closes every listener and waits for its last report."""

    def __init__(self, recogniser: Recogniser) -> None:
        silero()
        self._recogniser = recogniser
        self._inbox: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="ears", daemon=True)
        self._decoder = ThreadPoolExecutor(DECODES_AT_ONCE, thread_name_prefix="recogniser")
        self._reporter = ThreadPoolExecutor(1, thread_name_prefix="understanding")
        self._callers: dict[Backlog, _Caller] = {}
        self._began: dict[Cut, float] = {}  # the cuts that are being decoded
        self._open = self._stopping = False
        self.seconds_behind = 0.0
        """How long the most pressing cut is overdue."""

    def __enter__(self) -> Self:
        self._thread.start()
        self._open = True
        return self

    def __exit__(self, *_: object) -> None:
        self._open = False
        self._inbox.put(self._stop)
        self._thread.join()
        self._decoder.shutdown()
        self._reporter.shutdown()

    @property
    def is_well(self) -> bool:
        oldest = min(self._began.copy().values(), default=math.inf)
        is_stuck = time.monotonic() - oldest > self._recogniser.slowest_seconds
        return self._thread.is_alive() and self._recogniser.is_ready and not is_stuck

    def listen(self, expectation: Expectation, deliver: Callable[[Hearing], None]) -> Listener:
        """`deliver` is called in order, on one thread for all calls, so it must be brief."""
        if not self._open:
            raise RuntimeError("Ears listen only inside their `with` block")
        late = 2 * self._recogniser.slowest_seconds
        caller = _Caller(deliver, Intake(expectation, late))
        self._inbox.put(partial(self._admit, caller))
        return Listener(caller, partial(self._post, caller))

    def _post(self, caller: _Caller, step: _Step) -> None:
        self._inbox.put(partial(self._advance, caller, step))

    def _run(self) -> None:
        while self._callers or not self._stopping:
            self._inbox.get()()
            time.sleep(_TICK_SECONDS * len(self._callers))  # for the other calls' frames, which are on their way
            for _ in range(self._inbox.qsize()):
                self._inbox.get()()
            while callers := [each for each in self._callers.values() if each.intake.frames]:
                for caller, step in zip(callers, Intake.listen([each.intake for each in callers]), strict=True):
                    self._advance(caller, step)
            self._schedule()

    def _schedule(self) -> None:
        while waiting := [(*job, each) for backlog, each in self._callers.items() if (job := backlog.next_cut())]:
            due, cut, caller = min(waiting, key=lambda each: each[0])
            # What is not due yet leaves a core free for the next caller who stops, and may merge with it meanwhile.
            if len(self._began) >= DECODES_AT_ONCE - (due > 0):
                self.seconds_behind = max((-each[0] for each in waiting if -math.inf < each[0] < 0), default=0.0)
                return
            caller.intake.backlog.take(cut)
            self._began[cut] = time.monotonic()
            self._decoder.submit(self._decode, caller, cut, caller.intake.expectation_for(cut))
        self.seconds_behind = 0.0

    def _admit(self, caller: _Caller) -> None:
        self._callers[caller.intake.backlog] = caller

    def _advance(self, caller: _Caller, step: _Step) -> None:
        if caller.intake.backlog not in self._callers:
            return
        try:
            reports = step()
        except Exception as error:
            reports = [Failed(f"listening raised {type(error).__name__}")]
        if caller.closed and not caller.intake.backlog:
            del self._callers[caller.intake.backlog]
            reports.append(Finished())
        for hearing in reports:
            self._reporter.submit(caller.report, hearing)

    def _decode(self, caller: _Caller, cut: Cut, expectation: Expectation) -> None:
        result = decode(self._recogniser, cut, expectation)
        self._inbox.put(partial(self._decoded, caller, cut, result))

    def _decoded(self, caller: _Caller, cut: Cut, result: Decoded | Failed) -> None:
        del self._began[cut]
        self._advance(caller, partial(caller.intake.backlog.decoded, cut, result))

    def _stop(self) -> None:
        self._stopping = True
        for caller in list(self._callers.values()):
            self._advance(caller, caller.close)
