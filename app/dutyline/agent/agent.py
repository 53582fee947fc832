"""The agent: takes each call that the dialplan offers, if it can."""

import asyncio
import contextlib
import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from dutyline.agent import metrics
from dutyline.agent.alarm_watch import AlarmWatch
from dutyline.agent.capacity import BEHIND_SECONDS, MOST_CALLS
from dutyline.agent.line_folder import LoadedLine, fixed_sentences
from dutyline.agent.live_call import LiveCall, Services
from dutyline.agent.offer import pass_on, still_stands
from dutyline.agent.ring_tester import RingTester
from dutyline.agent.settings import READY
from dutyline.agent.shared_queue import SharedQueue
from dutyline.call.events import RotaChanged
from dutyline.call.line import Line
from dutyline.errors import DutylineError
from dutyline.privacy.gate import Entry
from dutyline.speech.recogniser import Recogniser, RecogniserName, load_recogniser
from dutyline.speech.voices import Voices
from dutyline.store.callers import Callers
from dutyline.store.intercom import Intercom
from dutyline.store.open_alarms import OpenAlarm
from dutyline.store.rota import Rota
from dutyline.telephony.ari import AriSettings
from dutyline.telephony.party import Party
from dutyline.telephony.switchboard import Switchboard

TICK_SECONDS = 1.0

log = logging.getLogger(__name__)


class Agent:
    def __init__(
        self,
        ari: AriSettings,
        lines: Mapping[str, LoadedLine],
        rota: Rota,
        callers: Callers,
        services: Services,
        intercom: Intercom | None = None,
        most_calls: int | None = None,
    ) -> None:
        """`lines` may get a new version of a line at any time. `intercom` reaches the site's other agents."""
        self.switchboard = Switchboard(ari, self._incoming)
        self._services = services
        self._callers = callers
        self._lines = lines
        self._rota = rota
        self._most_calls = most_calls or MOST_CALLS
        self._on_duty = rota.on_duty(datetime.now(UTC))
        self._calls: set[LiveCall] = set()
        self._offers: set[asyncio.Task[None]] = set()
        self._queue: SharedQueue[LiveCall] = SharedQueue(intercom, self._queue_moved)
        self._alarms = AlarmWatch(
            self.switchboard, services.backends.pool, lambda: () if self._is_stopping else list(lines), self._take_up
        )
        self._is_stopping = False
        self._drained = asyncio.Event()
        metrics.CALLS.set_function(lambda: len(self._calls))
        metrics.MOST_CALLS.set(self._most_calls)

    async def run(self) -> None:
        """Runs until cancelled, and then gives its callers to the dialplan."""
        ticking = asyncio.create_task(self._tick())
        testing = asyncio.create_task(RingTester(self.switchboard, self._services.backends.pool, self._needs).run())
        watching = asyncio.create_task(self._alarms.run())
        try:
            await self.switchboard.run(closing=self._release_calls)
        finally:
            ticking.cancel()
            testing.cancel()
            watching.cancel()

    def trouble(self) -> str | None:
        """Why it takes no calls, if so. Being full is no trouble, nor is a dead database: alarms still ring."""
        if self._is_stopping:
            return "stopping"
        if not self._services.ears.is_well:
            return "the recogniser is down"
        return None if self.switchboard.link_up.is_set() else "no link to Asterisk"

    async def drain(self, seconds: float) -> None:
        """Passes new calls on, and waits at most this long for the others to end."""
        self._is_stopping = True
        if self._calls and seconds:
            log.info("Stopping when its calls have ended, or after drain_seconds. Ctrl-C stops now")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._drained.wait(), seconds)

    def stop_waiting(self) -> None:
        self._drained.set()

    def _needs(self, phone: str) -> bool:
        is_wanted_here = any(call.claim and phone in call.claim.phones for call in self._calls)
        return is_wanted_here or self._queue.is_wanted_elsewhere(phone)

    def _release_calls(self) -> None:
        for call in list(self._calls):
            log.warning("Call %s: given to the dialplan, because the agent is stopping", call.id)
            call.release()

    async def _tick(self) -> None:
        await self.switchboard.link_up.wait()
        log.info(READY)
        while True:
            self._note_gaps()
            await asyncio.sleep(TICK_SECONDS)
            self._queue.tick()
            on_duty = self._rota.on_duty(datetime.now(UTC))
            if on_duty != self._on_duty:
                self._on_duty = on_duty
                for call in list(self._calls):
                    call.step(RotaChanged(on_duty))

    def _note_gaps(self) -> None:
        staffed = {person.role for person in self._on_duty}
        metrics.note_gaps((loaded.line for loaded in self._lines.values()), staffed)

    def _ended(self, call: LiveCall) -> None:
        self._calls.discard(call)
        self._alarms.ended(call)
        self._queue_moved()
        if self._is_stopping and not self._calls:
            self._drained.set()

    def _queue_moved(self) -> None:
        self._alarms.changed()
        for call, taken in self._queue.news({call: call.claim for call in self._calls}):
            asyncio.get_running_loop().call_soon(call.step, taken)

    def _incoming(self, caller: Party, arguments: list[str]) -> None:
        offer = asyncio.create_task(self._consider(caller, *[*arguments, "", "", ""][:3]))
        self._offers.add(offer)
        offer.add_done_callback(self._offers.discard)

    async def _consider(self, caller: Party, line: str, language: str, dialled: str) -> None:
        if not await still_stands(self.switchboard.ari, caller):
            caller.let_go()
        elif reason := self._refusal(line):
            log.warning("A call for the line %r was passed on: %s", line, reason)
            metrics.PASSED_ON.labels(reason).inc()
            pass_on(caller)
        else:
            metrics.TAKEN.labels(line).inc()
            self._start(caller, line, language, dialled)

    def _take_up(self, caller: Party, alarm: OpenAlarm) -> LiveCall:
        return self._start(caller, alarm.line, "", alarm.phone, alarm.ladder)

    def _start(self, caller: Party, line: str, language: str, dialled: str, takes_up: str | None = None) -> LiveCall:
        loaded = self._lines[line]
        services = replace(self._services, journal=partial(self._journal, loaded.line))
        call = LiveCall(services, self.switchboard, loaded, caller, dialled)
        log.info("Call %s: taken on the %s line", call.id, line)
        self._calls.add(call)
        self._alarms.follow(call, caller, dialled)
        call.ended, call.claim_changed = self._ended, self._queue_moved
        call.start(self._on_duty, self._callers.copy.get(caller.channel.caller.number), language, takes_up)
        self._queue_moved()
        return call

    def _refusal(self, line: str) -> str | None:
        if line not in self._lines:
            return "unknown_line"
        if self.trouble():
            return "stopping" if self._is_stopping else "unwell"
        is_behind = self._services.ears.seconds_behind > BEHIND_SECONDS
        return "full" if is_behind or len(self._calls) >= self._most_calls else None

    def _journal(self, line: Line, entry: Entry) -> None:
        self._services.journal(entry)
        metrics.count(line, entry)


def prepared_recogniser(name: RecogniserName, voices: Voices) -> Recogniser:
    recogniser = load_recogniser(name)
    for language in voices.languages:
        recogniser.prepare(language)
    return recogniser


def check_routes(line: Line, staffed: set[str]) -> None:
    for name, ladder in line.ladders.items():
        for role in sorted(ladder.roles - staffed):
            raise DutylineError(f"The {line.name} line's {name} ladder rings {role!r}, but no shift has that role.")


def prepared_voices(lines: Iterable[Line]) -> Voices:
    spoken = [(language, fixed_sentences(line, language)) for line in lines for language in line.languages]
    voices = Voices(language for language, _ in spoken)
    for language, sentences in spoken:
        voices.prepare(language, sentences)
    return voices
