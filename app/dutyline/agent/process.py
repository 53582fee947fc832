"""One agent process: loads what calls share, serves, and lets its calls finish when it is told to stop."""

import asyncio
import contextlib
import gc
import logging
import signal
from collections.abc import Mapping
from functools import partial

import psycopg

from dutyline.agent import metrics
from dutyline.agent.agent import Agent, check_routes, prepared_voices
from dutyline.agent.capacity import most_calls
from dutyline.agent.endpoints import Pulse, endpoints
from dutyline.agent.housekeeping import keep_house
from dutyline.agent.language_model import LanguageModel
from dutyline.agent.line_folder import LoadedLine, read_line, site_line
from dutyline.agent.live_call import Services
from dutyline.agent.recogniser_process import RecogniserProcess
from dutyline.agent.recorder import Recorder
from dutyline.agent.runtime import tune_runtime
from dutyline.agent.settings import Settings
from dutyline.agent.site_backends import every, site_backends
from dutyline.agent.site_lines import LOOK_SECONDS, SiteLines
from dutyline.call.line import Line
from dutyline.config import Config, read_config
from dutyline.errors import DutylineError
from dutyline.speech.ears import Ears
from dutyline.store.callers import Callers
from dutyline.store.database import opened
from dutyline.store.dossiers import language_of
from dutyline.store.intercom import Intercom
from dutyline.store.journal import Journal
from dutyline.store.rota import Rota
from dutyline.telephony.agi import EXCHANGE_SECONDS, answering_look_ups
from dutyline.yaml_file import unknown

HOUSEKEEPING_SECONDS = 600.0

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C, and then until its calls have ended."""
    with contextlib.ExitStack() as running:
        tune_runtime()
        pulse = Pulse()
        if settings.health:  # first, so that an agent that is started twice is refused at once
            running.enter_context(endpoints(*settings.health, pulse))
        config, model = read_config(settings.config), LanguageModel.from_environment()
        for name in sorted(config.keep_days.keys() - settings.lines):
            raise DutylineError(f"{settings.config}: keep_days: {unknown(name, settings.lines)}")
        with opened(config.database):
            rota, callers = Rota(config.database), Callers(config.database)
        languages = {each: 0 for name in settings.lines for each in read_line(name, *site_line(name)).languages}
        recogniser = running.enter_context(RecogniserProcess(settings.recogniser, languages))  # loads meanwhile
        site = SiteLines(config.database, settings.lines, settings.rings_when_closed, partial(_check, config, rota))
        lines = {name: loaded.line for name, loaded in site.lines.items()}
        recorder = Recorder(config.recording, lines) if config.recording else None
        zone = max(lines.values(), key=lambda line: bool(line.references_mean)).timezone
        cargo = config.cargo.feed(settings.config.parent, zone) if config.cargo else None
        voices = prepared_voices(lines.values())
        for notice in voices.notices:
            log.warning(notice)
        voices.warm_up()
        recogniser.wait_until_ready()
        sharing_the_cores = len(config.agents)
        capacity = settings.most_calls or most_calls(sharing_the_cores * recogniser.decode_seconds)
        log.info("This agent takes %d calls at once", capacity)
        # A full collection would otherwise search all that is loaded, and hold up every call's audio for 0.25 s.
        gc.collect()
        gc.freeze()
        running.enter_context(rota)
        running.enter_context(callers)
        intercom = running.enter_context(Intercom(config.database))
        backends = running.enter_context(site_backends(config, settings.lines, cargo, model, intercom))
        housekeeping = partial(_keep_house, config, settings, site.lines)
        running.enter_context(every(HOUSEKEEPING_SECONDS, "Housekeeping", housekeeping))
        running.enter_context(every(LOOK_SECONDS, "Taking up edits", partial(site.catch_up, backends.pool, voices)))
        journal = running.enter_context(Journal(config.database))
        metrics.JOURNAL_WAITING.set_function(lambda: journal.waiting)
        metrics.JOURNAL_LOST.set_function(lambda: journal.lost)
        ears = running.enter_context(Ears(recogniser))
        running.callback(recogniser.close_if_down)
        services = Services(ears, voices, journal.add, backends, model, recorder=recorder)
        async with answering_look_ups(*settings.agi, partial(customer_language, services)):
            agent = Agent(settings.ari, site.lines, rota, callers, services, intercom, capacity)
            await _run_until_stopped(agent, pulse, settings.drain_seconds)


async def _run_until_stopped(agent: Agent, pulse: Pulse, drain_seconds: float) -> None:
    async with asyncio.TaskGroup() as tasks:
        working = [tasks.create_task(agent.run()), tasks.create_task(pulse.beat(agent.trouble))]
        told_to_stop = asyncio.Event()

        def stop(by: signal.Signals) -> None:
            if told_to_stop.is_set() and by is signal.SIGINT:  # SIGTERM can come from a parent and its manager both
                agent.stop_waiting()
            told_to_stop.set()

        for each in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(each, stop, each)
        await told_to_stop.wait()
        await agent.drain(drain_seconds)
        for task in working:
            task.cancel()


def _check(config: Config, rota: Rota, line: Line) -> None:
    check_routes(line, rota.roles())
    if config.recording and line.name in config.recording.lines and not line.may_record:
        raise DutylineError(f"The {line.name} line is never recorded. Take it out of [recording].")


def _keep_house(config: Config, settings: Settings, lines: Mapping[str, LoadedLine]) -> None:
    days = {name: loaded.line.keep_days for name, loaded in lines.items()} | config.keep_days
    keep_house(config.database, settings.config, days)


async def customer_language(services: Services, number: str) -> str | None:
    """Straight from the database, so that an import counts at once. Without it the agent is of no use to them."""

    def look_up() -> str | None:
        with contextlib.suppress(psycopg.Error), services.backends.pool.connection(EXCHANGE_SECONDS) as connection:
            return language_of(connection, number)
        return None

    return await asyncio.get_running_loop().run_in_executor(services.consulting, look_up)
