"""A person at a terminal as the caller, by keyboard or by microphone."""

import contextlib
import queue
import re
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from dutyline.audio import PHONE_RATE, Audio
from dutyline.errors import DutylineError
from dutyline.examples.rehearsal import Rehearsal
from dutyline.examples.result import Questions
from dutyline.examples.script import KEY_SECONDS
from dutyline.privacy.gate import Entry
from dutyline.store.timeline import Timeline
from dutyline.telephony.rtp import FRAME_BYTES


def follow(call: Rehearsal, *, by_keyboard: bool) -> None:
    """Prints the call as it goes."""
    timeline, questions = Timeline(), Questions()

    def watch(entry: Entry) -> None:
        for line in timeline.lines(entry.step):
            print(line, flush=True)
        if questions.asked(entry) and by_keyboard:
            call.later(0, partial(_type_reply, call))

    call.watch = watch


def _type_reply(call: Rehearsal) -> None:
    try:
        typed = input("> " if sys.stdin.isatty() else "").strip()
    except EOFError:
        call.hang_up()
        return
    if re.fullmatch(r"[0-9*#]+", typed):
        for place, key in enumerate(typed):
            call.later(place * KEY_SECONDS, partial(call.press, key))
    elif typed:
        call.say(typed)


class SoundCard:
    """Its microphone paces the call. Frames wait in queues, so a slow decode delays sound and loses none."""

    def __init__(self) -> None:
        self._heard: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._to_play: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    @contextlib.contextmanager
    def opened(self) -> Iterator[None]:
        try:
            import pyaudio
        except ImportError as error:
            raise DutylineError(
                "The microphone needs pyaudio: pip install 'dutyline[talk]'. Or use --keyboard."
            ) from error
        card = pyaudio.PyAudio()
        try:
            form = {"format": pyaudio.paFloat32, "channels": 1, "rate": PHONE_RATE, "frames_per_buffer": FRAME_BYTES}
            card.open(**form, input=True, output=True, stream_callback=partial(self._swap, pyaudio.paContinue))
        except OSError as error:
            card.terminate()
            raise DutylineError(f"Cannot open a microphone and speaker ({error}). Use --keyboard.") from error
        try:
            yield
        finally:
            card.terminate()

    def frame(self, played: Audio) -> Audio:
        if np.abs(played.samples).max() > 1e-3 or self._to_play.empty():  # silence gives way, to make up for delay
            self._to_play.put(played.samples.tobytes())
        try:
            return Audio(np.frombuffer(self._heard.get(timeout=5), np.float32), PHONE_RATE)
        except queue.Empty:
            raise DutylineError("The microphone has stopped.") from None

    def _swap(self, go_on: int, heard: bytes, *_: Any) -> tuple[bytes, int]:
        self._heard.put(heard)
        return bytes(len(heard)) if self._to_play.empty() else self._to_play.get(), go_on
