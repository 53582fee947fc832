"""Drives the call core with a real caller: feeds it what happens, and carries out what it decides."""

import asyncio
import logging
import traceback
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TypeVar, assert_never

from dutyline.agent.consulting import consult, hints
from dutyline.agent.interpreter import Interpreter
from dutyline.agent.language_model import LanguageModel
from dutyline.agent.line_folder import LoadedLine
from dutyline.agent.recorder import Recorder
from dutyline.agent.speaker import Speaker
from dutyline.audio import Audio
from dutyline.backends.context import Backends, Context
from dutyline.call import commands, events
from dutyline.call.call import Call, Summary
from dutyline.call.flow import Hints
from dutyline.call.queue import Claim
from dutyline.privacy.gate import Entry, Gate
from dutyline.privacy.tape import Tape
from dutyline.speech import hearing
from dutyline.speech.ears import Ears
from dutyline.speech.voices import Voices
from dutyline.telephony.party import Party, Signal
from dutyline.telephony.switchboard import Switchboard

CONSULTING_THREADS = 256  # made as needed; enough for every call to wait on a hung back end

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    """What all calls share."""

    ears: Ears
    voices: Voices
    journal: Callable[[Entry], None]
    backends: Backends
    language_model: LanguageModel | None = None
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    recorder: Recorder | None = None
    # Apart from the loop's own, so that a hung back end cannot hold up speech.
    consulting: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(CONSULTING_THREADS, "consult"))


class LiveCall:
    def __init__(
        self, services: Services, switchboard: Switchboard, loaded: LoadedLine, caller: Party, dialled: str
    ) -> None:
        self.ended: Callable[[LiveCall], None] = lambda call: None
        self.claim: Claim | None = None
        self.claim_changed: Callable[[], None] = lambda: None
        self._switchboard = switchboard
        self.id = uuid.uuid4()
        self._services = services
        self._loaded = loaded
        self._caller = caller
        self._dialled = dialled
        self._core = Call(loaded.line)
        self._gate = Gate()
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time()
        self._connected_at = services.clock()
        self._legs: dict[int, Party] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._speakers: dict[Party, Speaker] = {}
        self._considering: asyncio.Task[None] | None = None
        self._seconds_fed = 0.0
        self._fed_at = self._began
        self._over = False
        self._consent = services.recorder.consents.get(loaded.line.name) if services.recorder else None
        self._tape = Tape() if self._consent else None

    @property
    def core(self) -> Call:
        return self._core

    def start(
        self,
        on_duty: tuple[events.OnDuty, ...],
        record_language: str | None,
        prefix_language: str,
        takes_up: str | None = None,
    ) -> None:
        line, number = self._loaded.line, self._caller.channel.caller.number or None
        connected = events.Connected(
            number, on_duty, self._connected_at, record_language, prefix_language or None, self._consent == "notice"
        )
        self._interpreter = Interpreter(self._loaded, line.opening_language(connected), self._connected_at)
        self._listener = self._services.ears.listen(self._interpreter.expectation(), self._understand)
        self._caller.answer()
        self.step(self._loaded.stamped(replace(connected, takes_up=takes_up)))
        self._beside(partial(hints, self._context(), line.flow), self._hinted)
        self._caller.playout.sent = lambda alaw: self._listener.played(Audio.from_alaw(alaw))
        self._caller.heard = self._feed
        self._caller.notify = self._caller_signal

    def step(self, event: events.Event) -> None:
        if self._over:
            return
        at = round(self._loop.time() - self._began, 3)
        try:
            decided = self._core.step(at, event)
            for command in decided:
                self._carry_out(command)
            self._set_timer()
        except Exception as error:
            self._report(error)
            self.release()
        else:
            self._loop.call_soon(self._record, at, event, decided, self._core.summary)
            if self.claim != self._core.claim:
                self.claim = self._core.claim
                self.claim_changed()

    def release(self) -> None:
        """Gives the caller to the dialplan, which rings people."""
        self._caller.send_to("dutyline-fall-back")
        self._finish()

    def _record(self, at: float, event: events.Event, decided: list[commands.Command], summary: Summary) -> None:
        try:
            step = self._gate.step(at, event, decided)
        except Exception as error:
            self._report(error)
        else:
            for command in decided:
                if isinstance(command, commands.LeaveCallBack | commands.SendText):
                    self._consult(self._gate.storable(command))
            self._services.journal(Entry(self.id, self._connected_at, summary, step))
            if self._tape:
                self._tape.steps.append(step)
                self._keep_recording(summary)

    def _keep_recording(self, summary: Summary) -> None:
        if summary.outcome and self._tape and (recorder := self._services.recorder):
            self._beside(partial(recorder.keep, self._context(), summary.line, self._tape), lambda _: None)

    def _report(self, error: Exception) -> None:
        """Without the error's message, which could quote the caller."""
        place = "".join(traceback.format_tb(error.__traceback__))
        log.error("Call %s: unexpected %s\n%s", self.id, type(error).__name__, place)

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if timer := self._core.next_timer():
            self._timer = self._loop.call_at(self._began + timer[0], self.step, events.TimerExpired(timer[1]))

    def _carry_out(self, command: commands.Command) -> None:
        match command:
            case commands.Say():
                self._say(command)
            case commands.Hush():
                self._speaker(self._caller).hush()
            case commands.Ring():
                leg = self._legs[command.leg] = self._switchboard.new_leg()
                leg.notify = partial(self._leg_signal, command.leg)
                leg.dial(command.phone, self._dialled, command.seconds, self._list_legs)
            case commands.Drop():
                if dropped := self._legs.pop(command.leg, None):
                    dropped.hang_up()
            case commands.Escalate():
                self._caller.set("DUTYLINE_ROLE", command.role)
            case commands.Consult():
                self._consult(command)
            case commands.LeaveCallBack() | commands.SendText():
                pass  # once the gate has seen this step
            case commands.HandOff():
                self._caller.hand_to(self._legs[command.leg])
            case commands.CallBack():
                leg = self._legs[command.leg]
                leg.set("DUTYLINE_NUMBER", self._dialled)
                leg.set("DUTYLINE_CALLER", self._core.summary.caller or "")
                leg.send_to("dutyline-call-back")
            case commands.FallBack():
                self._caller.send_to("dutyline-fall-back")
            case commands.Refer():
                self._caller.send_to("dutyline-refer", command.to)
            case commands.HangUp():
                self._caller.send_to("dutyline-hang-up")
            case commands.ReportMissedDeadline():
                log.error("Call %s: nobody took the %s call within %g s", self.id, command.ladder, command.seconds)
            case commands.BarAgendaWrites():
                pass  # the journal's row for the call carries it
            case commands.Finish():
                log.info("Call %s: %s", self.id, command.outcome)
                self._finish()
            case _:
                assert_never(command)

    def _say(self, say: commands.Say) -> None:
        party = self._caller if say.leg is None else self._legs.get(say.leg)
        if party is None:
            return
        if say.leg is None:
            self._interpreter.follow(say, self._core.summary.language)
            self._listener.expect(self._interpreter.expectation())
        # If synthesis fails, the core's timer for the sentence moves the call on.
        self._speaker(party).say(say.language, say.text, lambda: self.step(events.Spoken(say.sentence, say.leg)))

    def _speaker(self, party: Party) -> Speaker:
        return self._speakers.setdefault(party, Speaker(self._services.voices, party.playout))

    def _consult(self, command: commands.Errand) -> None:
        self._beside(partial(consult, self._context(), self._loaded.line.name, command), self.step)

    def _hinted(self, found: Hints) -> None:
        self._interpreter.hints = found
        self._listener.expect(self._interpreter.expectation())

    def _beside(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self._loop.run_in_executor(self._services.consulting, work).add_done_callback(lambda done: then(done.result()))

    def _context(self) -> Context:
        now = self._connected_at + timedelta(seconds=self._loop.time() - self._began)
        caller = self._caller.channel.caller.number or None
        return Context(self._services.backends, self.id, caller, now.astimezone(self._loaded.line.timezone))

    def _list_legs(self) -> None:
        self._caller.set("DUTYLINE_LEGS", "&".join(filter(None, (leg.channel.name for leg in self._legs.values()))))

    def _finish(self) -> None:
        if not self._over:
            self._over = True
            for party in (self._caller, *self._legs.values()):
                party.let_go()
            self.ended(self)

    def _feed(self, alaw: bytes) -> None:
        audio = Audio.from_alaw(alaw)
        self._seconds_fed, self._fed_at = self._seconds_fed + audio.seconds, self._loop.time()
        self._listener.feed(audio)
        if self._tape:
            self._tape.feed(alaw)

    def _understand(self, report: hearing.Hearing) -> None:
        """Runs away from the loop, since the classifier is a model too."""
        event: events.Event
        try:
            if isinstance(report, hearing.Failed):
                log.error("Call %s: %s", self.id, report.reason)
            ended = report.end if isinstance(report, hearing.Turn | hearing.Window) else 0
            event = self._interpreter.event(
                report, round(self._seconds_fed - ended + self._loop.time() - self._fed_at, 3)
            )
        except Exception as error:
            self._report(error)
            event = events.HearingFailed()
        self._loop.call_soon_threadsafe(self._heard, event)

    def _heard(self, event: events.Event) -> None:
        """Reports keep their order while a language model thinks, except that an alarm waits for nothing."""
        model, earlier = self._services.language_model, self._considering
        if not model or (isinstance(event, events.Heard) and event.understood.alarm):
            self.step(event)
            return

        async def consider() -> None:
            considered = await model.reconsidered(event, self._loaded.understander)
            if earlier:
                await earlier
            self.step(considered)

        self._considering = self._loop.create_task(consider())

    def _bridged(self) -> None:
        if self._core.summary.human_at is None:  # both ends report it
            self.step(events.Bridged())

    def _caller_signal(self, signal: Signal, detail: str) -> None:
        match signal:
            case Signal.KEY:
                self.step(self._interpreter.keypad.pressed(detail, self._loop.time()))
            case Signal.AUDIO_ENDED:
                self._listener.close()
            case Signal.BROKEN:
                log.error("Call %s: %s", self.id, detail)
                self.step(events.TelephonyFailed(detail))
            case Signal.FELL_BACK:
                self.step(events.FellBack())
            case Signal.BRIDGED:
                self._bridged()
            case Signal.ENDED:
                self.step(events.CallerLeft())

    def _leg_signal(self, leg: int, signal: Signal, detail: str) -> None:
        match signal:
            case Signal.RINGING:
                self.step(events.LegRinging(leg))
            case Signal.ANSWERED:
                self._list_legs()
                self.step(events.LegAnswered(leg))
            case Signal.KEY:
                self.step(events.LegKeyPressed(leg, detail))
            case Signal.BROKEN:
                log.error("Call %s: %s", self.id, detail)
                self.step(events.TelephonyFailed(detail))
            case Signal.BRIDGED:
                self._legs.pop(leg, None)
                self._bridged()
            case Signal.ENDED:
                self._legs.pop(leg, None)
                self.step(events.LegEnded(leg, detail))
