"""The agent: loads what calls share, and takes each call that the dialplan sends."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

import psycopg

from dutyline.agent.language_model import LanguageModel
from dutyline.agent.line_folder import LoadedLine, fixed_sentences, load_line
from dutyline.agent.live_call import LiveCall, Services
from dutyline.agent.settings import READY, Settings
from dutyline.call.events import RotaChanged
from dutyline.call.line import Line
from dutyline.errors import DutylineError
from dutyline.speech.ears import Ears
from dutyline.speech.recogniser import Recogniser, RecogniserName, load_recogniser
from dutyline.speech.voices import Voices
from dutyline.store.callers import Callers
from dutyline.store.database import connect, migrate
from dutyline.store.journal import Journal
from dutyline.store.rota import Rota
from dutyline.telephony.ari import AriSettings
from dutyline.telephony.party import Party
from dutyline.telephony.switchboard import Switchboard

MOST_CALLS = 100  # more callers than this go straight to people
ROTA_SECONDS = 1.0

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

    async def run(self) -> None:
        """Runs until cancelled, and then gives its callers to the dialplan."""
        following = asyncio.create_task(self._follow_rota())
        try:
            await self.switchboard.run(closing=self._release_calls)
        finally:
            following.cancel()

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

    def _incoming(self, caller: Party, arguments: list[str]) -> None:
        line, language, dialled = [*arguments, "", "", ""][:3]
        if line not in self._lines:
            log.error("The dialplan sent a call for the line %r, which this agent does not run", line)
        elif len(self._calls) >= MOST_CALLS:
            log.error("%d calls are in progress, so a new one went straight to people", MOST_CALLS)
        else:
            call = LiveCall(self._services, self.switchboard, self._lines[line], caller, dialled)
            self._calls.add(call)
            call.ended = self._calls.discard
            call.start(self._on_duty, self._callers.copy.get(caller.channel.caller.number), language)
            return
        caller.send_to("dutyline-fall-back")
        caller.let_go()


async def serve(settings: Settings) -> None:
    lines = {name: load_line(name) for name in settings.lines}
    try:
        with connect(settings.database) as connection:
            migrate(connection)
        rota, callers = Rota(settings.database), Callers(settings.database)
    except psycopg.OperationalError as error:
        raise DutylineError(f"Cannot reach the database: {error}") from error
    for loaded in lines.values():
        check_routes(loaded.line, rota.roles())
    voices = prepared_voices(loaded.line for loaded in lines.values())
    for notice in voices.notices:
        log.warning(notice)
    recogniser = prepared_recogniser(settings.recogniser, voices)
    with rota, callers, Journal(settings.database) as journal, Ears(recogniser) as ears:
        services = Services(ears, voices, journal.add, LanguageModel.from_environment())
        await Agent(settings.ari, lines, rota, callers, services).run()


def prepared_recogniser(name: RecogniserName, voices: Voices) -> Recogniser:
    recogniser = load_recogniser(name)
    for language in voices.languages:
        recogniser.prepare(language)
    return recogniser


def check_routes(line: Line, staffed: set[str]) -> None:
    for name, ladder in line.ladders.items():
        for role in (role for rung in ladder.rungs for role in rung.roles if role not in staffed):
            raise DutylineError(f"The {line.name} line's {name} ladder rings {role!r}, but no shift has that role.")


def prepared_voices(lines: Iterable[Line]) -> Voices:
    spoken = [(language, fixed_sentences(line, language)) for line in lines for language in line.languages]
    voices = Voices(language for language, _ in spoken)
    for language, sentences in spoken:
        voices.prepare(language, sentences)
    return voices
