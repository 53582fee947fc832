"""A sandbox in a terminal: it says what it is doing, and stops in order on SIGTERM or Ctrl-C."""

import asyncio
import contextlib
import hashlib
import json
import signal
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path

from dutyline.agent.agent import prepared_voices
from dutyline.agent.line_folder import installed_line, load_line
from dutyline.downloads.once import built_once
from dutyline.language.spoken.vocabulary import LANGUAGES
from dutyline.processes import Server
from dutyline.sandbox.desk import ACCOUNTS, open_desk, running_desk
from dutyline.sandbox.phones import Phones
from dutyline.sandbox.site import Site, running_site, write_private
from dutyline.sandbox.world import demo_world
from dutyline.speech.ears import prepare_hearing
from dutyline.speech.recogniser import RecogniserName, prepare_recogniser
from dutyline.speech.voices import Voices

_STOPS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)

Work = Callable[[Site, Server, Phones | None], Awaitable[None]]


def run_sandbox(
    state: Path, work: Work, staff_phones: str | None = None, recogniser: RecogniserName = RecogniserName.PARAKEET
) -> None:
    """Returns when `work` is done or a signal has come."""
    for stop in _STOPS:
        signal.signal(stop, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), running_site(state, staff_phones) as site:
        prepare(recogniser)
        with site.agent(recogniser) as agent:
            asyncio.run(_until_stopped(site, agent, work))


def prepare(recogniser: RecogniserName) -> None:
    """Downloads and builds what the agent needs in this process, where the user can see the progress."""
    prepare_recogniser(recogniser)
    prepare_hearing()
    # Loading the lines takes seconds even when there is nothing to build, and the agent loads them anyway.
    names = list(demo_world().lines)
    folders = [Path(__file__).parents[1] / "language", *(installed_line(name)[0] for name in names)]
    files = (each for folder in folders for each in sorted(folder.rglob("*.*")))
    edits = [(str(each), each.stat().st_mtime_ns) for each in files if each.suffix != ".pyc"]
    built_once(f"prepared/{hashlib.sha256(repr(edits).encode()).hexdigest()[:16]}", lambda _: _prepare_lines(names))
    for notice in Voices(LANGUAGES).notices:
        print(notice, file=sys.stderr)


def _prepare_lines(names: list[str]) -> None:
    prepared_voices(load_line(name).line for name in names)


async def keep_running(site: Site, agent: Server, phones: Phones | None) -> None:
    with running_desk(site) as desk:
        await _announce_and_wait(site, agent, await asyncio.to_thread(open_desk, site, desk))


async def _announce_and_wait(site: Site, agent: Server, password: str) -> None:
    desk, people = site.config.desk.address, [each.staff for each in ACCOUNTS]
    addresses = {"sip": site.pbx.sip, "desk": desk, "database": site.database, "agent_pid": agent.process.pid}
    addresses |= {"desk_user": people[0], "desk_password": password}
    faults = {
        name: each.fault_url.replace("//", f"//{each.user}:{each.password}@") for name, each in site.stand_ins.items()
    }
    file = write_private(site.state / "sandbox.json", json.dumps(addresses | {"faults": faults}))
    try:
        for name, line in site.world.lines.items():
            print(f"{name:7} sip:{line.number}@{site.pbx.sip}")
        print(f"desk    {desk}")
        print(f"        Sign in as {people[0]} (sees all), {' or '.join(people[1:])}, with the password {password}")
        print(f"Ready. Addresses are in {file}. Ctrl-C stops it.", flush=True)
        while agent.process.poll() is None:  # noqa: ASYNC110 (there is no event for a child's exit)
            await asyncio.sleep(0.2)
        print(f"The agent has stopped; see {agent.log}. The dialplan sends every call to people.", file=sys.stderr)
        await asyncio.Future()
    finally:
        file.unlink(missing_ok=True)


async def _until_stopped(site: Site, agent: Server, work: Work) -> None:
    async with Phones(site.outside.ari).connected() if site.outside else contextlib.nullcontext() as phones:
        working = asyncio.ensure_future(work(site, agent, phones))
        for stop in _STOPS:
            asyncio.get_running_loop().add_signal_handler(stop, working.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await working
