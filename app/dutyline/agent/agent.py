"""The agent: loads what calls share, and takes each call that the dialplan sends."""

import asyncio
import contextlib
import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import psycopg

from dutyline.agent.housekeeping import keep_house
from dutyline.agent.language_model import LanguageModel
from dutyline.agent.line_folder import LoadedLine, fixed_sentences
from dutyline.agent.live_call import LiveCall, Services
from dutyline.agent.offer import pass_on, still_stands
from dutyline.agent.recorder import Recorder
from dutyline.agent.ring_tester import RingTester
from dutyline.agent.settings import READY, Settings
from dutyline.agent.site_backends import every, site_backends
from dutyline.agent.taught_lines import LOOK_SECONDS, TaughtLines
from dutyline.call.events import RotaChanged
from dutyline.call.line import Line
from dutyline.call.queue import Queue
from dutyline.config import read_config
from dutyline.errors import DutylineError
from dutyline.speech.ears import Ears
from dutyline.speech.recogniser import Recogniser, RecogniserName, load_recogniser
from dutyline.speech.voices import Voices
from dutyline.store.callers import Callers
from dutyline.store.database import opened
from dutyline.store.dossiers import language_of
from dutyline.store.journal import Journal
from dutyline.store.rota import Rota
from dutyline.telephony.agi import EXCHANGE_SECONDS, answering_look_ups
from dutyline.telephony.ari import AriSettings
from dutyline.telephony.party import Party
from dutyline.telephony.switchboard import Switchboard
from dutyline.yaml_file import unknown

MOST_CALLS = 100  # more callers than this go straight to people
ROTA_SECONDS = 1.0
HOUSEKEEPING_SECONDS = 600.0

log = logging.getLogger(__name__)


class Agent:
    def __init__(
        self, ari: AriSettings, lines: Mapping[str, LoadedLine], rota: Rota, callers: Callers, services: Services
    ) -> None:
        self.switchboard = Switchboard(ari, self._incoming)
        self._services = services
        self._callers = callers
        self._lines = lines
        self._rota = rota
        self._on_duty = rota.on_duty(datetime.now(UTC))
        self._calls: set[LiveCall] = set()
        self._offers: set[asyncio.Task[None]] = set()
        self._queue: Queue[LiveCall] = Queue()

    async def run(self) -> None:
        """Runs until cancelled, and then gives its callers to the dialplan."""
        following = asyncio.create_task(self._follow_rota())
        testing = asyncio.create_task(RingTester(self.switchboard, self._services.backends.pool, self._needs).run())
        try:
            await self.switchboard.run(closing=self._release_calls)
        finally:
            following.cancel()
            testing.cancel()

    def _needs(self, phone: str) -> bool:
        return any(call.claim and phone in call.claim.phones for call in self._calls)

    def is_idle(self) -> bool:
        return not self._calls

    def _release_calls(self) -> None:
        for call in list(self._calls):
            call.release()

    async def _follow_rota(self) -> None:
        await self.switchboard.link_up.wait()
        log.info(READY)
        while True:
            await asyncio.sleep(ROTA_SECONDS)
            on_duty = self._rota.on_duty(datetime.now(UTC))
            if on_duty != self._on_duty:
                self._on_duty = on_duty
                for call in list(self._calls):
                    call.step(RotaChanged(on_duty))

    def _ended(self, call: LiveCall) -> None:
        self._calls.discard(call)
        self._queue_moved()

    def _queue_moved(self) -> None:
        for call, taken in self._queue.news({call: call.claim for call in self._calls}):
            asyncio.get_running_loop().call_soon(call.step, taken)

    def _incoming(self, caller: Party, arguments: list[str]) -> None:
        offer = asyncio.create_task(self._consider(caller, *[*arguments, "", "", ""][:3]))
        self._offers.add(offer)
        offer.add_done_callback(self._offers.discard)

    async def _consider(self, caller: Party, line: str, language: str, dialled: str) -> None:
        if not await still_stands(self.switchboard.ari, caller):
            caller.let_go()
            return
        if line not in self._lines:
            log.error("The dialplan sent a call for the line %r, which this agent does not run", line)
        elif len(self._calls) >= MOST_CALLS:
            log.error("%d calls are in progress, so a new one was passed on", MOST_CALLS)
        else:
            call = LiveCall(self._services, self.switchboard, self._lines[line], caller, dialled)
            self._calls.add(call)
            call.ended, call.claim_changed = self._ended, self._queue_moved
            call.start(self._on_duty, self._callers.copy.get(caller.channel.caller.number), language)
            self._queue_moved()
            return
        pass_on(caller)


async def serve(settings: Settings) -> None:
    config, model = read_config(settings.config), LanguageModel.from_environment()
    taught = TaughtLines(config.database, settings.lines)
    lines = taught.load()
    if settings.rings_when_closed:
        lines = {name: replace(each, line=replace(each.line, rings_when_closed=True)) for name, each in lines.items()}
    recorder = (
        Recorder(config.recording, {name: each.line for name, each in lines.items()}) if config.recording else None
    )
    for name in sorted(config.keep_days.keys() - lines.keys()):
        raise DutylineError(f"{settings.config}: keep_days: {unknown(name, list(lines))}")
    zone = max((each.line for each in lines.values()), key=lambda line: bool(line.references_mean)).timezone
    cargo = config.cargo.feed(settings.config.parent, zone) if config.cargo else None
    with opened(config.database):
        rota, callers = Rota(config.database), Callers(config.database)
    for loaded in lines.values():
        check_routes(loaded.line, rota.roles())
    voices = prepared_voices(loaded.line for loaded in lines.values())
    for notice in voices.notices:
        log.warning(notice)
    recogniser = prepared_recogniser(settings.recogniser, voices)
    days = {name: loaded.line.keep_days for name, loaded in lines.items()} | config.keep_days
    with (
        rota,
        callers,
        site_backends(config, cargo, model) as backends,
        every(HOUSEKEEPING_SECONDS, "Housekeeping", partial(keep_house, config.database, settings.config, days)),
        Journal(config.database) as journal,
        Ears(recogniser) as ears,
    ):
        services = Services(ears, voices, journal.add, backends, model, recorder=recorder)
        async with answering_look_ups(*settings.agi, partial(customer_language, services)):
            agent = Agent(settings.ari, lines, rota, callers, services)
            with every(LOOK_SECONDS, "Taking up a retrained model", partial(taught.catch_up, lines, agent.is_idle)):
                await agent.run()


async def customer_language(services: Services, number: str) -> str | None:
    """Straight from the database, so that an import counts at once. Without it the agent is of no use to them."""

    def look_up() -> str | None:
        with contextlib.suppress(psycopg.Error), services.backends.pool.connection(EXCHANGE_SECONDS) as connection:
            return language_of(connection, number)
        return None

    return await asyncio.get_running_loop().run_in_executor(services.consulting, look_up)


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
