"""The recogniser in a process of its own, where it can crash or hang without taking the calls with it.

It also keeps its Python from competing with the loop that paces RTP. Audio reaches it over socket pairs, one for each
decode at a time, and it ends when they close.
"""

import contextlib
import logging
import os
import queue
import signal
import socket
import struct
import subprocess
import sys
import threading
import time
import timeit
from collections.abc import Iterable
from dataclasses import replace
from multiprocessing.connection import Connection
from typing import Any, NoReturn, Self

import numpy as np
import psutil

from dutyline.agent.runtime import tune_runtime
from dutyline.audio import Audio
from dutyline.errors import DutylineError
from dutyline.privacy.process import protect_process
from dutyline.speech.cutting import WINDOW
from dutyline.speech.expectation import Expectation
from dutyline.speech.recogniser import DECODES_AT_ONCE, Recogniser, RecogniserName, Words, load_recogniser
from dutyline.speech.voice_activity import FRAME
from dutyline.speech.voices import Voices

START_SECONDS = 120.0
REST_SECONDS = 2.0  # after a start that failed
_STILL_SECONDS = 1.5  # without using the processor
_SENDING_SECONDS = 2
_NICENESS = 5  # below the calls' audio, and above synthesis

log = logging.getLogger(__name__)


class _Lost(Exception):
    pass


class _Child:
    def __init__(self, name: RecogniserName, languages: tuple[str, ...]) -> None:
        ours, theirs = zip(*(socket.socketpair() for _ in range(DECODES_AT_ONCE)), strict=True)
        numbers = [each.fileno() for each in theirs]
        command = [sys.executable, "-P", "-m", __name__, name, ",".join(languages), *map(str, numbers)]
        # Idle BLAS threads spin, and large pages halve the time that the weights take to load.
        settings = {"OPENBLAS_NUM_THREADS": "1", "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
        self.process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, pass_fds=numbers, env=settings | dict(os.environ)
        )
        self.has_loaded = False
        self.is_replaced = threading.Event()
        self._watched = psutil.Process(self.process.pid)
        self.lines: queue.SimpleQueue[Connection] = queue.SimpleQueue()
        for line, far_end in zip(ours, theirs, strict=True):
            far_end.close()
            # A frozen process reads nothing, and a few seconds of audio overflow the socket's buffer.
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, struct.pack("ll", _SENDING_SECONDS, 0))
            self.lines.put(Connection(line.detach()))

    def ask(self, question: object, seconds: float, expectation: Expectation) -> Any:
        """`seconds` is the processor time that it may take."""
        line = self.lines.get()
        try:
            line.send(question)
            while self._answers(line, seconds):
                if not isinstance(reply := line.recv(), str):
                    return reply
                line.send(expectation.is_answer(reply))
            raise TimeoutError
        except Exception:
            self.process.kill()  # in mid-exchange, the next caller on this line would get this one's words
            raise _Lost from None
        finally:
            self.lines.put(line)

    def _answers(self, line: Connection, seconds: float) -> bool:
        """One that is only short of cores is not hung, and killing it would make every caller wait longer."""
        began = before = self._seconds_used()
        while not line.poll(_STILL_SECONDS if self.has_loaded else seconds):
            if (used := self._seconds_used()) == before or used - began > seconds * DECODES_AT_ONCE:
                return False
            before = used
        return True

    def _seconds_used(self) -> float:
        return float(sum(self._watched.cpu_times()[:2]))


class RecogniserProcess:
    """It starts loading at once. A decode that loses the process waits for the next one, so its words come late."""

    rate: int
    slowest_seconds: float
    decode_seconds: float
    """The processor time that it took for one window of speech."""

    def __init__(self, name: RecogniserName, languages: Iterable[str]) -> None:
        self._arguments = name, tuple(languages)
        self._child = _Child(*self._arguments)
        self._ready = threading.Event()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close_if_down(self) -> None:
        """So that an agent that is stopping does not wait for it."""
        if not self.is_ready:
            self.close()

    def close(self) -> None:
        self._closed = True
        self._child.process.kill()
        self._child.process.wait()
        self._ready.set()

    @property
    def is_ready(self) -> bool:
        return self._ready.is_set()

    def wait_until_ready(self) -> None:
        if not self._has_loaded():
            raise DutylineError("The recogniser did not start. `dutyline doctor` may tell why.")
        threading.Thread(target=self._keep_alive, name="recogniser's keeper", daemon=True).start()

    def prepare(self, language: str) -> None:
        """The process does that for the languages that it was given."""

    def transcribe(self, audio: Audio, expectation: Expectation) -> Words:
        plain = Expectation(expectation.language, expectation.answers, expectation.vocabulary, cries=expectation.cries)
        for _ in range(2):  # no more, since this very audio may be what brings it down
            if not self._ready.wait(START_SECONDS) or self._closed:
                break
            child = self._child
            try:
                seconds = self.slowest_seconds * max(audio.seconds / 6, 1)
                if isinstance(words := child.ask((audio, plain), seconds, expectation), Words):
                    return words
                break
            except _Lost:
                child.is_replaced.wait(REST_SECONDS)
        raise RuntimeError("the recogniser failed")

    def _has_loaded(self) -> bool:
        with contextlib.suppress(_Lost):
            self.rate, self.slowest_seconds, self.decode_seconds = self._child.ask(None, START_SECONDS, Expectation(""))
            self._child.has_loaded = True
            self._ready.set()
        return self._ready.is_set()

    def _keep_alive(self) -> None:
        while True:
            status = self._child.process.wait()
            if self._closed:
                return
            self._ready.clear()
            self._child.is_replaced.set()
            log.error("The recogniser crashed or hung (status %d), and is started again", status)
            with contextlib.suppress(OSError):
                self._child = _Child(*self._arguments)
            if not self._has_loaded():
                time.sleep(REST_SECONDS)


def _serve(recogniser: Recogniser, decode_seconds: float, line: Connection) -> NoReturn:
    def is_answer(text: str) -> bool:
        line.send(text)
        return bool(line.recv())

    try:
        while True:
            if (question := line.recv()) is None:
                line.send((recogniser.rate, recogniser.slowest_seconds, decode_seconds))
                continue
            try:
                words = recogniser.transcribe(question[0], replace(question[1], is_answer=is_answer))
            except Exception:
                words = None
            line.send(words)
    finally:
        os._exit(0)


def _main(name: str, languages: str, *numbers: str) -> None:
    protect_process()
    for stop in (signal.SIGINT, signal.SIGTERM):  # the agent lets its calls finish first
        signal.signal(stop, signal.SIG_IGN)
    os.nice(_NICENESS)
    tune_runtime()
    recogniser = load_recogniser(RecogniserName(name))
    for language in languages.split(","):
        recogniser.prepare(language)
    decode_seconds = _timed(recogniser, languages.split(",")[0])
    for number in numbers:
        threading.Thread(target=_serve, args=(recogniser, decode_seconds, Connection(int(number)))).start()


def _timed(recogniser: Recogniser, language: str) -> float:
    """In processor time, which a busy moment on the host does not stretch."""
    sound = Audio.from_alaw(Voices([language]).speak(language, "1, 2, 3, 4, 5, 6, 7, 8, 9, 10."))
    window = Audio(np.resize(sound.samples, WINDOW * FRAME), sound.rate).at(recogniser.rate)
    timer = timeit.Timer(lambda: recogniser.transcribe(window, Expectation(language)), timer=time.process_time)
    return min(timer.repeat(2, 1))


if __name__ == "__main__":
    _main(*sys.argv[1:])
