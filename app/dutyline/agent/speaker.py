"""Plays the agent's sentences to one party, starting on the first piece while the rest is being synthesised."""

import asyncio
import logging
from collections.abc import Callable

from dutyline.speech.voices import Voices
from dutyline.telephony.media import Playout

log = logging.getLogger(__name__)


class Speaker:
    def __init__(self, voices: Voices, playout: Playout) -> None:
        self._voices, self._playout = voices, playout
        self._sounds: list[asyncio.Future[bytes]] = []

    def say(self, language: str, text: str, done: Callable[[], None]) -> None:
        """In place of what is playing. If synthesis fails, `done` is never called."""
        self.hush()
        self._sounds = sounds = [asyncio.wrap_future(each) for each in self._voices.begin(language, text)]

        def play_next() -> None:
            if self._sounds is not sounds:
                return
            if not sounds:
                done()
            elif not sounds[0].done():
                sounds[0].add_done_callback(lambda _: play_next())
            elif error := sounds[0].exception():
                log.error("Synthesis failed with %s", type(error).__name__)
            else:
                self._playout.play(sounds.pop(0).result(), play_next)

        play_next()

    def hush(self) -> None:
        for sound in self._sounds:
            sound.cancel()
        self._sounds = []
        self._playout.play(b"")
