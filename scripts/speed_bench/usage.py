"""CPU and memory by process, sampled while a part runs."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field

import psutil

_SAMPLE_SECONDS = 5.0


@dataclass
class Usage:
    cores: dict[str, float] = field(default_factory=dict)
    memory: list[dict[str, float]] = field(default_factory=list)  # calls so far, and each group's PSS in GB


def _groups(agent: int) -> dict[psutil.Process, str]:
    own, agents = psutil.Process(), psutil.Process(agent)
    names = {"asterisk": "Asterisk", "postgres": "PostgreSQL"}
    groups = {own: "callers and stand-ins"}
    for each in own.children(recursive=True):
        with contextlib.suppress(psutil.Error):
            groups[each] = names.get(each.name(), "agenda")
    return groups | dict.fromkeys([agents, *agents.children(recursive=True)], "agent")


def _sample(agent: int) -> tuple[Counter[str], Counter[str]]:
    """Milliseconds of CPU, which include those of children that have ended, and bytes."""
    cpu, memory = Counter[str](), Counter[str]()
    for process, group in _groups(agent).items():
        with contextlib.suppress(psutil.Error):
            cpu[group] += round(1000 * sum(process.cpu_times()[:4]))
            held = process.memory_full_info()
            memory[group] += held.pss
            memory["agent, RSS"] += held.rss * (group == "agent")
    return cpu, memory


@contextlib.asynccontextmanager
async def watching(agent: int, calls: Callable[[], int]) -> AsyncIterator[Usage]:
    usage = Usage()

    async def sample() -> Counter[str]:
        cpu, memory = await asyncio.to_thread(_sample, agent)
        usage.memory.append({"calls": calls()} | {group: held / 1e9 for group, held in memory.items()})
        return cpu

    async def follow() -> None:
        while True:
            await asyncio.sleep(_SAMPLE_SECONDS)
            await sample()

    before, began = await sample(), time.monotonic()
    following = asyncio.create_task(follow())
    yield usage
    following.cancel()
    seconds = time.monotonic() - began
    usage.cores = {group: (spent - before[group]) / 1000 / seconds for group, spent in (await sample()).items()}
