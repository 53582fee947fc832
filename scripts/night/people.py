"""Callers and staff. Each hums a note of their own, so who hears whom is known from the audio, in any codec."""

import asyncio
import json
import random
import time
from collections import defaultdict
from collections.abc import Coroutine, Iterable
from functools import cache
from typing import Any

import numpy as np

from dutyline.audio import PHONE_RATE, Audio
from dutyline.call.escalation import ACCEPT_KEY
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.phones import Phone, Phones
from dutyline.sandbox.site import Site

from .rig import until
from .verdict import Story
from .wires import LossySocket

GLANCE_SECONDS = 0.25
KEY_SECONDS = 0.25
RING_SECONDS = 0.5
RECEPTION_SECONDS = 3.0  # slower while an alarm waits, so that it gets one only if no clinician was rung
_SAMPLES = 1600
_AUDIBLE = 0.01
_WAITS = {"which": 1.7}  # the keypad takes a key that follows a date too soon for part of it


@cache
def speech(text: str) -> Audio:
    return synthetic_caller(text, "nl")


@cache
def _tone(note: int) -> bytes:
    wave = 0.3 * np.sin(2 * np.pi * note * np.arange(PHONE_RATE) / PHONE_RATE)
    return Audio(wave.astype(np.float32), PHONE_RATE).to_alaw()


def hum(phone: Phone, note: int) -> None:
    phone.party.playout.play(_tone(note), lambda: hum(phone, note))


def listen(phone: Phone, notes: Iterable[int]) -> tuple[bool, int | None]:
    """Whether anything was audible since the last time, and the note that the last 0.2 s mostly were."""
    samples = Audio.from_alaw(bytes(phone.heard)).samples
    phone.heard.clear()
    if not len(samples) or np.abs(samples).max() < _AUDIBLE:
        return False, None
    power = np.abs(np.fft.rfft(samples[-_SAMPLES:], _SAMPLES)) ** 2
    bins = {note: note * _SAMPLES // PHONE_RATE for note in notes}
    return True, next((note for note, at in bins.items() if power[at - 2 : at + 3].sum() > 0.6 * power.sum()), None)


class Caller:
    def __init__(self, town: "Town", story: Story, note: int) -> None:
        self.town, self.story, self.note = town, story, note
        self.phone: Phone | None = None
        self.answers: dict[str, str] = {}  # the keys for each kind of question; they wait at any other
        self.asked: str | None = None
        self.is_on_hold = False
        self.heard_staff: str | None = None
        self.talked_at = self.heard_at = 0.0

    async def dial(self, line: str, tries: int = 5) -> None:
        """One at a time, so that the agent's next call is this one, whatever the caller ID.

        An agent that is behind passes a call on to people, which is right but reaches no stage, so they try again.
        """
        town = self.town
        async with town.dialling:
            town.expected = line, self
            while tries and not self.story.call:
                if self.phone:
                    self.phone.hang_up()
                self.phone, tries = town.call(town.site.world.lines[line].number, self.story.number), tries - 1
                await until(lambda: self.story.call, 2)
            town.expected = None
        assert self.phone
        self.pick_up(self.phone)
        town.beside(self._answer_questions())

    def pick_up(self, phone: Phone) -> None:
        self.phone = phone
        self.town.beside(self._listen(phone))

    async def greeted(self) -> None:
        await self.wait_for(lambda: self.story.heard_anything)

    async def wait_for(self, condition: Any) -> None:
        if not await until(condition, 20):
            raise TimeoutError

    async def say(self, text: str) -> None:
        assert self.phone
        await self.phone.say(speech(text))

    async def press(self, keys: str) -> None:
        assert self.phone
        self.story.said_yes |= self.asked == "confirm" and keys == "1"
        self.asked = None
        for key in keys:
            self.phone.press(key)
            await asyncio.sleep(KEY_SECONDS)

    def hang_up(self) -> None:
        if self.phone and not self.phone.ended.is_set():
            self.story.left = True
            self.phone.hang_up()

    def witness(self, record: dict[str, Any]) -> None:
        if record["type"] == "Say" and record["leg"] is None:
            self.asked = record["asks"]
        self.story.seen += [each for each in (record["type"], record["sentence"], record["name"]) if each]
        if (record["sentence"] or "").endswith(".acknowledged"):  # said to a person who has pressed 1
            self.story.acknowledged_at = time.monotonic()
        self.story.is_incident |= bool(record["incident_began"])

    async def _answer_questions(self) -> None:
        while True:
            await asyncio.sleep(0.1)
            if (asked := self.asked) and asked in self.answers and self.story.heard_anything and not self.is_on_hold:
                await asyncio.sleep(_WAITS.get(asked, 0.3))
                if self.asked == asked:
                    await self.press(self.answers[asked])

    async def _listen(self, phone: Phone) -> None:
        story, town, sound_at = self.story, self.town, time.monotonic()
        while not phone.ended.is_set():
            await asyncio.sleep(GLANCE_SECONDS)
            town.wear(phone)
            is_audible, note = listen(phone, town.staff_notes)
            if note and not self.heard_staff:
                hum(phone, self.note)
            self.heard_staff = town.staff_notes[note] if note else self.heard_staff
            story.heard_anything |= is_audible
            self.heard_at = time.monotonic() if is_audible else self.heard_at
            # A phone that has not been answered makes its own ringing tone.
            if is_audible or self.is_on_hold or not phone.answered.is_set():
                sound_at = time.monotonic()
            story.longest_silence = max(story.longest_silence, time.monotonic() - sound_at)
        if "HangUp" in story.seen and not story.left:
            story.served_at = time.monotonic()


class Town(Phones, asyncio.DatagramProtocol):
    """All the phones of one site. It also gets the witness's reports."""

    def __init__(self, site: Site) -> None:
        assert site.outside
        super().__init__(site.outside.ari)
        self.site = site
        self.roles = {person.staff: person.role for person in site.world.on_duty}
        self.staff_notes = {1800 + 100 * place: name for place, name in enumerate(self.roles)}
        self.dialling = asyncio.Lock()
        self.takes_calls = asyncio.Event()
        self.takes_calls.set()
        self.agent_can_hear, self.staff_wait = True, 0.0
        self.expected: tuple[str, Caller] | None = None
        self._chance = random.Random(1)
        self._round: set[asyncio.Task[None]] = set()
        self.clear()

    def clear(self) -> None:
        for task in self._round:
            task.cancel()
        for phone in self.rung:
            phone.hang_up()
        self.callers: list[Caller] = []
        self.steps: dict[str, set[int]] = defaultdict(set)
        self.answer_from: dict[str, float] = {}  # the staff who answer, and since when
        self.hear_briefing_out = self.is_lossy = False
        self.at_the_last_moment: Caller | None = None
        self._by_call: dict[str, Caller] = {}

    def beside(self, work: Coroutine[None, None, None]) -> None:
        self._round.add(task := asyncio.create_task(work))
        task.add_done_callback(self._round.discard)

    def caller(self, story: Story) -> Caller:
        self.callers.append(Caller(self, story, 1000 + 40 * len(self.callers)))
        return self.callers[-1]

    def datagram_received(self, data: bytes, addr: object) -> None:
        call, line, step, records = json.loads(data)
        self.steps[call].add(step)
        if step == 0 and self.expected and self.expected[0] == line and not records[0]["takes_up"]:
            self._by_call[call] = self.expected[1]
            self.expected[1].story.call, self.expected = call, None
        for record in records if call in self._by_call else ():
            self._by_call[call].witness(record)

    def wear(self, phone: Phone) -> None:
        stream: Any = phone.party.tap and phone.party.tap._stream
        if self.is_lossy and stream and not isinstance(stream._socket, LossySocket):
            stream._socket = LossySocket(stream._socket, self._chance)

    async def behave(self, phone: Phone) -> None:
        if phone.name in self.roles:
            await self._work(phone)
            return
        phone.answer()
        for caller in (each for each in self.callers if each.story.number == phone.name):
            caller.story.called_back += 1
            caller.heard_staff = None
            caller.pick_up(phone)

    async def _work(self, phone: Phone) -> None:
        name, pressed_at = phone.name, 0.0
        phone.party.ring()
        while not phone.ended.is_set() and not self._would_answer(phone):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        if phone.ended.is_set():
            return
        phone.answer()
        hum(phone, next(note for note, each in self.staff_notes.items() if each == name))
        while not phone.ended.is_set():
            await asyncio.sleep(GLANCE_SECONDS)
            callers, now = {each.note: each for each in self.callers}, time.monotonic()
            is_audible, note = listen(phone, callers)
            if note and callers[note].heard_staff == name:
                story, callers[note].talked_at, pressed_at = callers[note].story, now, float("inf")
                story.person, story.person_at = story.person or self.roles[name], story.person_at or now
            elif is_audible and now - pressed_at > 1.5 and not (pressed_at and self.hear_briefing_out):
                phone.press(ACCEPT_KEY)
                pressed_at = now

    def _would_answer(self, phone: Phone) -> bool:
        stories = [each.story for each in self.callers]
        alarm_waits = any(each.alarm == "clinician" and not each.is_settled for each in stories)
        delay = RECEPTION_SECONDS if phone.name == "reception" and alarm_waits else RING_SECONDS
        return time.monotonic() > max(phone.began, self.answer_from.get(phone.name, float("inf"))) + delay
