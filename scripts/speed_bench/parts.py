"""The measurements of Dutyline. Each returns its raw results."""

import asyncio
import itertools
import re
import signal
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

from dutyline.processes import Server
from speed_bench import material
from speed_bench.bench import Bench
from speed_bench.caller import PATIENCE_SECONDS, TALK_OVER_SECONDS, Call, converse, hesitate, raise_alarm
from speed_bench.sip import until
from speed_bench.usage import watching

Results = dict[str, Any]
Job = Callable[[], Awaitable[Call]]

_COMPLAINT = re.compile(r'"level": "(?:warning|error)".*"message": "(.*?)"')
_RAMP_SECONDS = 6.0
_CALLS_AN_ALARM = 4  # in overload
_SHORT_OPENING_SECONDS = 4.0


async def _crowd(bench: Bench, agent: Server, lanes: Iterable[Iterator[Job]]) -> Results:
    """Each lane makes one call after another."""
    calls, lanes = list[Call](), list(lanes)

    async def follow(number: int, lane: Iterator[Job]) -> None:
        await asyncio.sleep(number * min(_RAMP_SECONDS / len(lanes), 0.5))
        for job in lane:
            calls.append(await job())

    began, exchange, logged = time.monotonic(), bench.exchange, len(agent.output())
    async with watching(agent.process.pid, lambda: len(calls)) as usage:
        await asyncio.gather(*itertools.starmap(follow, enumerate(lanes)))
    return {
        "at_once": len(lanes),
        "seconds": time.monotonic() - began,
        "own_late_ticks": exchange.late_ticks / exchange.ticks,
        "usage": asdict(usage),
        "complaints": _COMPLAINT.findall(agent.output()[logged:]),
        "calls": [asdict(each) for each in calls],
    }


def _for(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() < deadline


def _while(goes_on: Callable[[], bool], jobs: Iterable[Job]) -> Iterator[Job]:
    return itertools.takewhile(lambda _: goes_on(), jobs)


def _alarm_jobs(bench: Bench, sentences: str, count: int) -> list[Job]:
    return [partial(raise_alarm, bench, each) for each in material.alarms(sentences, count)]


async def gap(bench: Bench, agent: Server, sentences: str, seconds: float | None) -> Results:
    """Every script once, or as many as fit in `seconds`."""
    scripts, goes_on = material.scripts(sentences), _for(seconds or float("inf"))
    jobs = [partial(converse, bench, each, True, goes_on) for each in scripts]
    return await _crowd(bench, agent, [_while(goes_on, itertools.cycle(jobs) if seconds else jobs)])


async def pauses(bench: Bench, agent: Server, sentences: str, at_once: int, count: int | None) -> Results:
    jobs: Iterator[Job] = iter([partial(hesitate, bench, each) for each in material.hesitations(sentences)[:count]])
    return await _crowd(bench, agent, [jobs] * at_once)


async def alarm(bench: Bench, agent: Server, sentences: str, count: int) -> Results:
    return await _crowd(bench, agent, [iter(_alarm_jobs(bench, sentences, count))])


async def load(bench: Bench, agent: Server, sentences: str, at_once: int, seconds: float, alarms: int) -> Results:
    """Two of the callers raise the alarms, and the part lasts until they have."""
    scripts, urgent = material.scripts(sentences), _alarm_jobs(bench, sentences, alarms)[::-1]
    has_time = _for(seconds)

    def goes_on() -> bool:
        return has_time() or bool(urgent)

    def with_alarms() -> Iterator[Job]:
        while urgent:
            yield urgent.pop()
        yield from routine

    routine = _while(goes_on, itertools.cycle([partial(converse, bench, each, False, goes_on) for each in scripts]))
    return await _crowd(bench, agent, [*[routine] * (at_once - 2), with_alarms(), with_alarms()][:at_once])


async def overload(bench: Bench, agent: Server, sentences: str, at_once: int, seconds: float) -> Results:
    scripts, urgent = material.scripts(sentences), itertools.cycle(_alarm_jobs(bench, sentences, 8))
    goes_on = _for(seconds)
    routine = itertools.cycle([partial(converse, bench, each, False, goes_on) for each in scripts])
    jobs = (next(routine) if number % _CALLS_AN_ALARM else next(urgent) for number in itertools.count(1))
    return await _crowd(bench, agent, [_while(goes_on, jobs)] * at_once)


async def soak(bench: Bench, agent: Server, sentences: str, at_once: int, total: int) -> Results:
    """Calls of one turn, spoken over the greeting, so that callers talk far more of the time than under `load`."""
    short = [
        partial(converse, bench, each, True, lambda: False)
        for each in material.scripts(sentences)
        if TALK_OVER_SECONDS + 0.2 < each.clips[material.OPENING].audio.seconds < _SHORT_OPENING_SECONDS
    ]
    return await _crowd(bench, agent, [itertools.islice(itertools.cycle(short), total)] * at_once)


async def failures(bench: Bench, sentences: str, count: int) -> Results:
    """Seconds to an INVITE when something is wrong. It starts its own agents."""
    exchange, stand_ins = bench.exchange, bench.site.stand_ins
    reports = [each for each in material.alarms(sentences, 2 * count) if each.line == "barge" and not each.is_unbroken]
    results: dict[str, list[float | None]] = {}

    async def rings_after(wait: float = 0, fault: Callable[[], None] = lambda: None) -> float | None:
        leg, already = await bench.dial("clinic", "nl"), len(exchange.rung)
        await asyncio.sleep(wait)
        moment = time.time() if wait else leg.began
        fault()
        has_rung = await until(lambda: exchange.rung[already:], PATIENCE_SECONDS)
        exchange.hang_up(leg)
        await bench.settle()
        return exchange.rung[already].began - moment if has_rung else None

    results["No agent"] = [await rings_after() for _ in range(count)]
    with bench.agent():
        for name, fault in (("up", None), ("hung", "slow")):
            stand_ins["fleet"].fault = stand_ins["locks"].fault = fault
            rung = [(await raise_alarm(bench, each)).alarm for each in reports]
            results[f"Barge, back ends {name}: from the last word"] = [each.seconds if each else None for each in rung]
            results[f"Barge, back ends {name}: from dialling"] = [each.from_dialling if each else None for each in rung]
        stand_ins["fleet"].fault = stand_ins["locks"].fault = None
        await bench.settle()
    for name, fate in (("Agent killed", signal.SIGKILL), ("Agent frozen", signal.SIGSTOP)):
        for phase in range(count):  # at different points between two renewals of the lease
            with bench.agent() as agent:
                seconds = await rings_after(1.6 + 0.19 * phase, partial(agent.process.send_signal, fate))
                results.setdefault(name, []).append(seconds)
                agent.process.kill()
    return {"failures": results}
