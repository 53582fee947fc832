"""The call core on a virtual clock, with stand-ins for staff. The caller is text, or sound on the real speech path."""

import asyncio
import heapq
import itertools
import uuid
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from functools import partial

from dutyline.agent.consulting import consult, hints
from dutyline.agent.interpreter import Interpreter
from dutyline.agent.language_model import LanguageModel
from dutyline.agent.line_folder import LoadedLine
from dutyline.audio import Audio
from dutyline.backends.context import Context
from dutyline.call import commands, events
from dutyline.call.call import Call
from dutyline.examples.backstage import Backstage
from dutyline.examples.prefixes import prefix_language
from dutyline.privacy.gate import Entry, Gate
from dutyline.sandbox.phones import ANSWER_SECONDS, LISTEN_SECONDS, Habit
from dutyline.speech.ear import Ear
from dutyline.speech.recogniser import Recogniser
from dutyline.speech.voices import Voices
from dutyline.telephony.media import Playout
from dutyline.telephony.rtp import FRAME_SECONDS

_CHARACTERS_A_SECOND = 15


class Rehearsal:
    """Set `watch`, and perhaps `habits` and `use_sound`, and then `run`."""

    def __init__(self, loaded: LoadedLine, stage: Backstage, caller: str | None, at: datetime) -> None:
        self.now = 0.0
        self.watch: Callable[[Entry], None] = lambda entry: None
        self.habits: Mapping[str, Habit] = {}
        self._loaded, self._at, self._id = loaded, at, uuid.uuid4()
        self._backends, world = stage.backends, stage.world
        self._connected = events.Connected(
            caller, world.on_duty, at, world.languages.get(caller or ""), prefix_language(caller)
        )
        self._core, self._gate, self._model = Call(loaded.line), Gate(), LanguageModel.from_environment()
        self._interpreter = Interpreter(loaded, loaded.line.opening_language(self._connected), at)
        self._interpreter.hints = hints(self._context(), loaded.line.flow)
        self._due: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._saying: dict[int | None, commands.Say] = {}
        self._with_agent = True
        self._ear: Ear | None = None
        self._playout = Playout()

    def use_sound(self, recogniser: Recogniser, voices: Voices, microphone: Callable[[Audio], Audio]) -> None:
        """`microphone` gets each frame that the agent plays, and gives what the caller's side sends meanwhile."""
        self._ear, self._voices, self._microphone = Ear(recogniser, self._interpreter.expectation()), voices, microphone
        self.later(0, self._exchange_frames)

    def run(self) -> None:
        self._step(self._loaded.stamped(self._connected))
        while not self._core.finished and ((timer := self._core.next_timer()) or self._due):
            if timer and (not self._due or timer[0] <= self._due[0][0]):
                self.now = timer[0]
                self._step(events.TimerExpired(timer[1]))
            else:
                self.now, _, action = heapq.heappop(self._due)
                action()

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._due, (self.now + seconds, next(self._order), action))

    def say(self, text: str) -> None:
        """As if the recogniser heard every word."""
        if self._with_agent:
            self._step(events.CallerSpeaking())
            self._step(events.CallerInterrupting())
            self.later(min(len(text) / _CHARACTERS_A_SECOND, 15), lambda: self._step(self._interpreter.turn(text)))

    def press(self, key: str) -> None:
        if self._with_agent:
            self._step(self._interpreter.keypad.pressed(key, self.now))

    def hang_up(self) -> None:
        self._step(events.CallerLeft())
        self._leave()

    def _step(self, event: events.Event) -> None:
        if self._model:
            event = asyncio.run(self._model.reconsidered(event, self._loaded.understander))
        if self._core.finished:
            return
        decided = self._core.step(round(self.now, 3), event)
        step = self._gate.step(round(self.now, 3), event, decided)
        for command in decided:
            self._carry_out(command)
        self.watch(Entry(self._id, self._at, self._core.summary, step))

    def _context(self) -> Context:
        return Context(self._backends, self._id, self._connected.caller, self._at + timedelta(seconds=self.now))

    def _send(self, seconds: float, event: events.Event) -> None:
        self.later(seconds, partial(self._step, event))

    def _carry_out(self, command: commands.Command) -> None:
        match command:
            case commands.Say():
                self._speak(command)
            case commands.Hush():
                self._saying.pop(None, None)
                self._playout.play(b"")
            case commands.Ring():
                self._ring(command)
            case commands.HandOff() | commands.FallBack() | commands.Refer() | commands.CallBack():
                self._send(0 if isinstance(command, commands.HandOff) else ANSWER_SECONDS, events.Bridged())
                self.later(0, self._leave)
            case commands.Consult():
                self._send(0, consult(self._context(), self._loaded.line.name, command))
            case commands.LeaveCallBack() | commands.SendText():
                self._send(0, consult(self._context(), self._loaded.line.name, self._gate.storable(command)))
            case commands.HangUp():
                self.later(0, self._leave)

    def _speak(self, say: commands.Say) -> None:
        def spoken() -> None:
            if self._saying.get(say.leg) is say:
                self._step(events.Spoken(say.sentence, say.leg))

        self._saying[say.leg] = say
        if say.leg is None:
            self._interpreter.follow(say, self._core.summary.language)
        if say.leg is None and self._ear:
            self._ear.expect(self._interpreter.expectation())
            self._playout.play(self._voices.speak(say.language, say.text), spoken)
        else:
            self.later(len(say.text) / _CHARACTERS_A_SECOND, spoken)

    def _ring(self, ring: commands.Ring) -> None:
        match self.habits.get(ring.staff, Habit.ACCEPTS):
            case Habit.ACCEPTS:
                self._send(ANSWER_SECONDS, events.LegAnswered(ring.leg))
                self._send(ANSWER_SECONDS + LISTEN_SECONDS, events.LegKeyPressed(ring.leg, "1"))
            case Habit.VOICEMAIL:
                self._send(0.1, events.LegAnswered(ring.leg))
            case Habit.BUSY:
                self._send(0.1, events.LegEnded(ring.leg, "busy"))
            case Habit.NO_ANSWER:
                self._send(ring.seconds, events.LegEnded(ring.leg, "no answer"))

    def _exchange_frames(self) -> None:
        if self._ear and self._with_agent:
            played = Audio.from_alaw(self._playout.next_frame())
            self._ear.played(played)
            for report in self._ear.feed(Audio.from_alaw(self._microphone(played).to_alaw())):
                self._step(self._interpreter.event(report))
            self.later(FRAME_SECONDS, self._exchange_frames)

    def _leave(self) -> None:
        if self._with_agent:
            self._with_agent = False
            for event in map(self._interpreter.event, self._ear.close()) if self._ear else [events.HearingEnded()]:
                self._step(event)
