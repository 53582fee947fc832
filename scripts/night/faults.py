"""The faults. Each strikes when it is awaited, and returns when it is over: False if it had no effect."""

import asyncio
import contextlib
import os
import resource
import signal
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

import httpx
import psycopg

from .people import Town
from .rig import Rig, children, until
from .stages import ANYBODY, STAGES, Stage, handed_off, ringing
from .wires import Trouble

SECONDS = 10.0  # that an outage lasts
ODD_NUMBERS = ("unknown", "+", "1" * 40, "+32 (11) x12", "${EXTEN}", "a;b&c,d", "٠١٢٣", "++3211")

Strike = Callable[[Rig, Town], Awaitable[bool | None]]
Setting = Callable[[Rig, Town], contextlib.AbstractAsyncContextManager[None]]


async def _nothing(rig: Rig, town: Town) -> None:
    pass


@dataclass(frozen=True)
class Fault:
    strike: Strike = _nothing
    setting: Setting = lambda rig, town: contextlib.nullcontext()  # for the whole round
    deafens: bool = False  # so that an alarm which is spoken during it may go to anybody
    kills_agent: bool = False  # so that the steps in its memory are lost
    numbers: tuple[str | None, ...] = ()  # caller IDs, in place of proper ones
    stages: tuple[Stage, ...] = STAGES
    staff_wait: float = 4.0  # before anybody answers: longer than the lease


async def restart_agent(how: signal.Signals, rig: Rig, town: Town) -> None:
    await rig.stop_agent(how)
    await asyncio.sleep(1)
    await rig.start_agent()


async def freeze_agent(rig: Rig, town: Town) -> None:
    process = rig.agents["dutyline"].process
    process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(SECONDS)
    process.send_signal(signal.SIGCONT)


@contextlib.asynccontextmanager
async def second_agent(rig: Rig, town: Town) -> AsyncIterator[None]:
    await rig.start_agent("dutyline-2")
    await rig.command("dialplan set global DUTYLINE_AGENTS dutyline&dutyline-2")
    yield
    await rig.command("dialplan set global DUTYLINE_AGENTS dutyline")
    await rig.stop_agent(signal.SIGTERM, "dutyline-2")


async def hit_recogniser(how: signal.Signals, rig: Rig, town: Town) -> None:
    """The agent has to replace it by itself."""

    def running() -> list[int]:
        found = []
        for pid in children(rig.agents["dutyline"].process.pid):
            with contextlib.suppress(OSError), open(f"/proc/{pid}/cmdline") as command:  # noqa: PTH123
                found += [pid] * ("recogniser_process" in command.read())
        return found

    [pid] = running()
    os.kill(pid, how)
    await until(lambda: running() not in ([pid], []), 60)
    await asyncio.sleep(SECONDS)


async def break_ari(trouble: Trouble, rig: Rig, town: Town) -> None:
    rig.ari_link.set(trouble)
    await asyncio.sleep(SECONDS)
    rig.ari_link.set(None)


async def restart_asterisk(how: signal.Signals, rig: Rig, town: Town) -> None:
    """Every call is cut. A killed Asterisk tells no phone, so they all hang up."""
    town.takes_calls.clear()
    on_the_line = [each for each in town.callers if each.phone and not each.phone.ended.is_set()]
    os.kill(rig.asterisk(), how)
    for caller in on_the_line:
        caller.story.left = True
    await asyncio.sleep(1)
    for phone in (*town.rung, *(each.phone for each in on_the_line if each.phone)):
        phone.hang_up()
    await asyncio.sleep(SECONDS / 2)
    await rig.start_asterisk()
    town.takes_calls.set()


async def stop_database(rig: Rig, town: Town) -> None:
    await rig.stop_database()
    await asyncio.sleep(1.5 * SECONDS)
    await rig.start_database()


async def freeze_database(rig: Rig, town: Town) -> None:
    rig.signal_database(signal.SIGSTOP)
    try:
        await asyncio.sleep(1.5 * SECONDS)
    finally:
        rig.signal_database(signal.SIGCONT)


async def restart_without_database(rig: Rig, town: Town) -> None:
    await rig.stop_database()
    await rig.stop_agent(signal.SIGKILL)
    is_up = await rig.start_agent()
    await rig.start_database()
    if not is_up:
        await rig.start_agent()


async def fill_disk(rig: Rig, town: Town) -> bool:
    """At first only a write that needs a new page fails. Then the write-ahead log runs out, which stops the server.

    The agent cannot write to any file meanwhile.
    """
    ballast, agent = rig.site.state / "postgres/ballast", rig.agents["dutyline"].process.pid
    assert ballast.parent.is_mount()
    with ballast.open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, (disk := os.statvfs(ballast)).f_bavail * disk.f_frsize)
    limit = resource.prlimit(agent, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    await asyncio.sleep(SECONDS / 2)
    with contextlib.suppress(psycopg.Error):
        await rig.query("SELECT pg_logical_emit_message(true, 'ballast', repeat('x', 40000000))")
    await asyncio.sleep(SECONDS)
    ballast.unlink()
    resource.prlimit(agent, resource.RLIMIT_FSIZE, limit)
    await rig.stop_database()
    await rig.start_database()
    return "No space left" in (rig.site.state / "postgres/postgres.log").read_text()


async def break_back_ends(trouble: Trouble, rig: Rig, town: Town) -> bool:
    rig.agenda_link.set(trouble)
    for stand_in in rig.site.stand_ins.values():
        stand_in.fault = {"nonsense": "malformed"}.get(trouble, trouble)
        stand_in.requests.clear()
    await asyncio.sleep(SECONDS)
    rig.agenda_link.set(None)
    for stand_in in rig.site.stand_ins.values():
        stand_in.fault = None
    return all(rig.site.stand_ins[name].requests for name in ("fleet", "cargo"))


async def restart_bridge(rig: Rig, town: Town) -> None:
    rig.bridge.process.kill()
    await asyncio.sleep(SECONDS / 2)
    await rig.start_bridge()


@contextlib.asynccontextmanager
async def lossy(rig: Rig, town: Town) -> AsyncIterator[None]:
    town.is_lossy = True
    yield


@contextlib.asynccontextmanager
async def phones_with(old: str, new: str, rig: Rig, town: Town) -> AsyncIterator[None]:
    """Changes a setting of the Asterisk that carries the phones' calls."""
    outside = rig.site.outside
    assert outside
    file = outside.home / "etc/pjsip.conf"
    before = file.read_text()
    assert old in before

    async def load(text: str) -> None:
        file.write_text(text)
        await asyncio.to_thread(outside.command, "module reload res_pjsip.so")

    await load(before.replace(old, new))
    yield
    await load(before)


def speaking(codec: str) -> Fault:
    async def check(rig: Rig, town: Town) -> bool:
        listed = await rig.command("pjsip show channelstats")
        return codec in listed and "alaw" not in listed

    return Fault(check, partial(phones_with, "allow = alaw,ulaw,g722", f"allow = {codec}"))


async def hold(rig: Rig, town: Town) -> bool:
    """Each caller's phone sends a re-INVITE that puts the call on hold, and later another. Meanwhile it is silent."""
    assert rig.site.outside
    ari = rig.site.outside.ari
    held = {each: each.phone.party.channel.id for each in town.callers if each.phone and not each.story.person}
    async with httpx.AsyncClient(auth=(ari.user, ari.password), trust_env=False) as http:

        async def ask(method: str) -> None:
            for caller, channel in held.items():
                caller.is_on_hold = method == "POST"
                await http.request(method, f"{ari.url}/ari/channels/{channel}/hold")

        await ask("POST")
        await asyncio.sleep(SECONDS)
        was_silent = all(time.monotonic() - each.heard_at > SECONDS / 2 for each in held if not each.story.left)
        await ask("DELETE")
    return was_silent


_KILLED = Fault(partial(restart_agent, signal.SIGKILL), deafens=True, kills_agent=True)

# Those that kill the agent come first, because its held intents take 90 s to reach the desk.
FAULTS = {
    "agent-killed": _KILLED,
    "one-of-two-agents-killed": replace(_KILLED, setting=second_agent),
    "agent-killed-without-database": replace(_KILLED, strike=restart_without_database),
    "agent-stopped": replace(_KILLED, strike=partial(restart_agent, signal.SIGTERM)),
    "agent-frozen": Fault(freeze_agent, deafens=True),
    "one-of-two-agents-frozen": Fault(freeze_agent, second_agent, deafens=True),
    "recogniser-crashed": Fault(partial(hit_recogniser, signal.SIGKILL), deafens=True),
    "recogniser-hung": Fault(partial(hit_recogniser, signal.SIGSTOP), deafens=True),
    "ari-dropped": Fault(partial(break_ari, "down"), deafens=True),
    "ari-frozen": Fault(partial(break_ari, "slow"), deafens=True),
    "asterisk-killed": Fault(partial(restart_asterisk, signal.SIGKILL), deafens=True),
    "asterisk-stopped": Fault(partial(restart_asterisk, signal.SIGTERM), deafens=True),
    "database-down": Fault(stop_database),
    "database-frozen": Fault(freeze_database),
    "disk-full": Fault(fill_disk),
    "back-ends-slow": Fault(partial(break_back_ends, "slow")),
    "back-ends-down": Fault(partial(break_back_ends, "down")),
    "back-ends-nonsense": Fault(partial(break_back_ends, "nonsense")),
    "bridge-killed": Fault(restart_bridge),
    "rtp-loss": Fault(setting=lossy),
    "ulaw": speaking("ulaw"),
    "g722": speaking("g722"),
    "hold": Fault(hold, partial(phones_with, "direct_media = no", "direct_media = no\nmoh_passthrough = yes")),
    "withheld": Fault(numbers=(None,), stages=ANYBODY),
    "malformed-numbers": Fault(numbers=ODD_NUMBERS, stages=ANYBODY),
}
ON_REQUEST = {"none": Fault(), "hour": Fault(stages=(ringing, handed_off), staff_wait=3600)}
