"""Stand-ins for callers and staff. To the PBX they are real SIP phones: a second Asterisk carries their calls."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import AsyncIterator, Coroutine
from enum import StrEnum

from dutyline.audio import Audio
from dutyline.call.escalation import ACCEPT_KEY
from dutyline.telephony.ari import AriSettings
from dutyline.telephony.party import Party, Signal
from dutyline.telephony.rtp import FRAME_BYTES
from dutyline.telephony.switchboard import Switchboard

ANSWER_SECONDS = 4.0
LISTEN_SECONDS = 1.0


class Habit(StrEnum):
    ACCEPTS = "accepts"
    NO_ANSWER = "no_answer"
    BUSY = "busy"
    VOICEMAIL = "voicemail"


class Phone:
    """One end of one call. Times are the event loop's."""

    def __init__(self, party: Party, name: str) -> None:
        self.party = party
        self.name = name
        self.began = asyncio.get_running_loop().time()
        self.heard = bytearray()  # A-law, held only in memory
        self.answered = asyncio.Event()
        self.ended = asyncio.Event()
        party.heard = self.heard.extend
        party.notify = self._signal

    def answer(self) -> None:
        self.party.answer()
        self.answered.set()

    async def say(self, audio: Audio) -> None:
        """Returns when the last of it has been sent, or the call has ended."""
        done = asyncio.Event()
        self.party.playout.play(audio.to_alaw(), done.set)
        waits = [asyncio.create_task(event.wait()) for event in (done, self.ended)]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()

    def has_heard(self, audio: Audio) -> bool:
        """Whether most of it arrived. A-law passes through Asterisk byte for byte."""
        sent = audio.to_alaw()
        frames = [sent[at : at + FRAME_BYTES] for at in range(0, len(sent), FRAME_BYTES)]
        sounding = [frame for frame in frames if len(set(frame)) > 8]
        return sum(frame in self.heard for frame in sounding) > 0.8 * len(sounding)

    def press(self, keys: str) -> None:
        self.party.press(keys)

    def hang_up(self, reason: str = "normal") -> None:
        self.party.hang_up(reason)
        self.ended.set()

    def _signal(self, signal: Signal, detail: str) -> None:
        if signal is Signal.ANSWERED:
            self.answered.set()
        elif signal is Signal.ENDED:
            self.ended.set()


class Phones:
    def __init__(self, ari: AriSettings) -> None:
        self.habits: dict[str, Habit] = defaultdict(lambda: Habit.ACCEPTS)  # by staff id, or by a caller's number
        self.rung: list[Phone] = []
        self.switchboard = Switchboard(ari, self._ring)
        self._tasks: set[asyncio.Task[None]] = set()

    @contextlib.asynccontextmanager
    async def connected(self) -> AsyncIterator["Phones"]:
        self._start(self.switchboard.run())
        try:
            await asyncio.wait_for(self.switchboard.link_up.wait(), 10)
            yield self
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def call(self, number: str, caller: str | None) -> Phone:
        phone = Phone(self.switchboard.new_leg(), caller or "anonymous")
        phone.party.dial(f"PJSIP/{number}@trunk", f'"" <{phone.name}>', 120, lambda: None)
        return phone

    def _ring(self, party: Party, arguments: list[str]) -> None:
        self.rung = [phone for phone in self.rung[:-100] if not phone.ended.is_set()] + self.rung[-100:]
        self.rung.append(Phone(party, arguments[0]))
        self._start(self.behave(self.rung[-1]))

    async def behave(self, phone: Phone) -> None:
        match self.habits[phone.name]:
            case Habit.BUSY:
                phone.hang_up("busy")
            case Habit.VOICEMAIL:
                phone.answer()
            case Habit.NO_ANSWER:
                phone.party.ring()
            case Habit.ACCEPTS:
                phone.party.ring()
                await asyncio.sleep(ANSWER_SECONDS)
                if not phone.ended.is_set():
                    phone.answer()
                    await asyncio.sleep(LISTEN_SECONDS)
                    phone.press(ACCEPT_KEY)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
