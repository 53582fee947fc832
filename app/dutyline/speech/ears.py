"""Listening to all calls at once, away from the event loop.

One thread owns every call's state: it runs voice activity, cuts, schedules and delivers, and is reached only through
its inbox. A second thread runs the recogniser, one cut at a time.
"""

import logging
import queue
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Self

from dutyline.audio import PHONE_RATE, Audio
from dutyline.speech.backlog import LOST_SECONDS, Backlog
from dutyline.speech.cutting import Cut
from dutyline.speech.decoding import decode
from dutyline.speech.ear import Intake
from dutyline.speech.expectation import Expectation
from dutyline.speech.hearing import Failed, Finished, Hearing
from dutyline.speech.recogniser import Recogniser
from dutyline.speech.schedule import Schedule
from dutyline.speech.voice_activity import VoiceActivity, prepared, silero

_log = logging.getLogger(__name__)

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
        self._silero = silero()
        self._recogniser = recogniser
        self._inbox: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="ears", daemon=True)
        self._decoder = ThreadPoolExecutor(1, thread_name_prefix="recogniser")
        self._callers: dict[Backlog, _Caller] = {}
        self._schedule = Schedule()
        self._open = self._decoding = self._stopping = False

    def __enter__(self) -> Self:
        self._thread.start()
        self._open = True
        return self

    def __exit__(self, *_: object) -> None:
        self._open = False
        self._inbox.put(self._stop)
        self._thread.join()
        self._decoder.shutdown()

    def listen(self, expectation: Expectation, deliver: Callable[[Hearing], None]) -> Listener:
        """`deliver` is called in order, on the one thread that serves all calls, so it must not block."""
        if not self._open:
            raise RuntimeError("Ears listen only inside their `with` block")
        caller = _Caller(deliver, Intake(VoiceActivity(self._silero), expectation))
        self._inbox.put(partial(self._admit, caller))
        return Listener(caller, partial(self._post, caller))

    def _post(self, caller: _Caller, step: _Step) -> None:
        self._inbox.put(partial(self._advance, caller, step))

    def _run(self) -> None:
        while self._callers or not self._stopping:
            self._inbox.get()()
            if not self._decoding and (job := self._schedule.take(self._callers)):
                self._decoding = True
                self._decoder.submit(self._decode, self._callers[job[0]], job[1])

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
            caller.report(hearing)

    def _decode(self, caller: _Caller, cut: Cut) -> None:
        result = decode(self._recogniser, cut, caller.intake.expectation)
        self._inbox.put(partial(self._decoded, caller, cut, result))

    def _decoded(self, caller: _Caller, cut: Cut, result: str | Failed) -> None:
        self._decoding = False
        self._advance(caller, partial(caller.intake.backlog.decoded, cut, result))

    def _stop(self) -> None:
        self._stopping = True
        for caller in list(self._callers.values()):
            self._advance(caller, caller.close)
