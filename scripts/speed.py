"""How fast Dutyline is, measured at the caller's end of real SIP calls through Asterisk. Run it on an idle machine.

    python scripts/speed.py all --out speed.json
    python scripts/speed.py gap --sentences tuning --seconds 60
    python scripts/speed.py load --calls 12 --calls 24 --seconds 60 --alarms 0

The parts that are named share one sandbox and one agent.

\b
gap       last sound of the caller to first sound of the answer, one call at a time
pauses    how often the agent cuts in on a caller who pauses in mid-sentence
alarm     last alarm word to INVITE, at a pause and in unbroken speech
load      gap, alarms, late RTP, CPU and memory with --calls at once
overload  what becomes of each call at three times the last --calls
soak      memory over --total short calls
failures  time to an INVITE with the agent absent, killed or frozen, or the back ends hung
peers     pipecat on the turns of `gap`, from this run or from --out
tables    prints what is in --out
chart     draws what is in --out, as --svg
"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from speed_bench import parts
from speed_bench.bench import Bench, running_bench
from speed_bench.chart import chart
from speed_bench.peer.comparing import peers
from speed_bench.report import report

Part = StrEnum("Part", "gap pauses alarm load overload soak failures peers tables chart all")
OVERLOAD = 3


def main(
    names: list[Part],
    out: Annotated[Path | None, typer.Option(help="Raw results. Those of other parts in it are kept.")] = None,
    sentences: Annotated[str, typer.Option(help="held-out or tuning")] = "held-out",
    calls: Annotated[list[int] | None, typer.Option(help="At once; may be repeated. 12 unless given.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Else gap: each script once; load: 60; overload: 30.")] = None,
    alarms: Annotated[int, typer.Option(help="Of each kind, in alarm and load.")] = 20,
    pauses: Annotated[int | None, typer.Option(help="Only this many of the turns with a pause.")] = None,
    pausing: Annotated[int, typer.Option(help="Calls at once, in pauses.")] = 6,
    total: Annotated[int, typer.Option(help="Calls in the soak.")] = 1000,
    repeats: Annotated[int, typer.Option(help="Of each failure.")] = 4,
    turns: Annotated[int, typer.Option(help="Of those in gap, for each of the peers.")] = 16,
    svg: Path = Path("docs/performance.svg"),
    cores: Annotated[int | None, typer.Option(help="Holds the agent to this many.")] = None,
) -> None:
    wanted = {each.value for each in Part if each != "tables"} if "all" in names else {each.value for each in names}
    results: dict[str, parts.Results] = json.loads(out.read_text()) if out and out.exists() else {}
    calls, suffix = calls or [12], (f", cores: {cores}" if cores else "") + ", tuning set" * (sentences == "tuning")

    if "peers" in wanted and "gap" not in wanted and f"gap{suffix}" not in results:
        raise typer.BadParameter("peers needs the turns of gap: name that part too, or give its results as --out")

    def measure(bench: Bench, name: str, part: Callable[[], Awaitable[parts.Results]]) -> None:
        async def connected() -> parts.Results:
            async with bench.connected():
                return await part()

        results[name + suffix] = asyncio.run(connected())
        if out:
            out.write_text(json.dumps(results))
        report(name + suffix, results[name + suffix])

    with_agent = {
        "gap": partial(parts.gap, seconds=seconds),
        "pauses": partial(parts.pauses, at_once=pausing, count=pauses),
        "alarm": partial(parts.alarm, count=alarms),
        **{f"load {each}": partial(parts.load, at_once=each, seconds=seconds or 60, alarms=alarms) for each in calls},
        "soak": partial(parts.soak, at_once=calls[-1], total=total),
        "overload": partial(parts.overload, at_once=OVERLOAD * calls[-1], seconds=seconds or 30),
    }
    with_agent = {name: part for name, part in with_agent.items() if name.split()[0] in wanted}
    if wanted - {"tables", "chart"}:
        with running_bench() as bench:
            if with_agent:
                with bench.agent(cores) as agent:
                    for name, part in with_agent.items():
                        measure(bench, name, partial(part, bench, agent, sentences))
            if "failures" in wanted:
                measure(bench, "failures", partial(parts.failures, bench, sentences, repeats))
            if "peers" in wanted:
                measure(bench, "peers", partial(peers, bench, results[f"gap{suffix}"], turns))
    if "chart" in wanted:
        svg.write_text(chart(results))
    for name in results if "tables" in wanted else ():
        report(name, results[name])


if __name__ == "__main__":
    main.__doc__ = __doc__
    typer.run(main)
