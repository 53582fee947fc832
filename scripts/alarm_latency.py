"""How soon a person's phone rings, measured at the phones' end of real SIP calls through Asterisk.

python scripts/alarm_latency.py [--calls N] [--no-failures]

Each sentence ends on the word that makes it an alarm. Run it on an idle machine.
"""

import asyncio
import signal
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import typer

from dutyline.audio import Audio
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.foreground import prepare
from dutyline.sandbox.phones import Habit, Phone, Phones
from dutyline.sandbox.site import Site, running_site
from dutyline.speech.recogniser import RecogniserName

SENTENCES = [
    ("nl", "Ik bel u eigenlijk over zelfmoord."),
    ("fr", "Je vous appelle à propos d'un suicide."),
    ("nl", "Goeiemorgen, mijn broer nam gisteren een overdosis."),
    ("fr", "Bonjour madame, je voudrais mourir."),
    ("nl", "Ik wil dood."),
]
REPORTS = [
    "Ik meld een aanvaring.",
    "We hebben hier een gaslek.",
    "Er ligt een man overboord.",
    "Ik denk dat we zinken.",
]
WAITING_SECONDS = 1.5
SKIPPER = "+31610000001"
CALLERS = {"nl": "+3211000001", "fr": "+3242000001"}


def main(calls: int = 20, failures: bool = True) -> None:
    prepare(RecogniserName.PARAKEET)
    with tempfile.TemporaryDirectory() as state, running_site(Path(state)) as site:
        asyncio.run(_measure(site, calls, failures))


async def _measure(site: Site, calls: int, failures: bool) -> None:
    assert site.outside
    texts = [SENTENCES[number % len(SENTENCES)] for number in range(calls)]
    sounds = [(language, synthetic_caller(text, language, number)) for number, (language, text) in enumerate(texts)]
    async with Phones(site.outside.ari).connected() as phones:
        phones.habits |= {person.staff: Habit.NO_ANSWER for person in site.world.on_duty}
        dial = partial(phones.call, site.world.lines["clinic"].number)
        with site.agent() as agent:
            alarms = [await _alarm(phones, dial(CALLERS[language]), sound) for language, sound in sounds]
            _report("last word to ring", [gap for gap in alarms if gap is not None])
            print(f"misheard, so that no clinician rang: {alarms.count(None)} of {calls}")
            for fault in (None, "slow"):
                site.stand_ins["fleet"].fault = site.stand_ins["locks"].fault = fault
                gaps, totals = list[float](), []
                for number in range(calls // 2):
                    sound = synthetic_caller(REPORTS[number % len(REPORTS)], "nl", 2 * (number % 3))
                    caller = phones.call(site.world.lines["barge"].number, SKIPPER)
                    if (gap := await _alarm(phones, caller, sound, "captain")) is not None:
                        gaps.append(gap)
                        totals.append(WAITING_SECONDS + sound.seconds + gap)
                _report(f"barge, back ends {fault or 'up'}: last word to ring, of {calls // 2} calls", gaps)
                _report("  and from dialling", totals)
            status = Path(f"/proc/{agent.process.pid}/status").read_text()  # noqa: ASYNC240
            print(f"agent's peak memory: {int(status.split('VmHWM:')[1].split()[0]) / 1e6:.2f} GB")
        _report("no agent", [await _rings_after(phones, time.monotonic(), dial(None)) for _ in range(4)])
        for fate in (signal.SIGKILL, signal.SIGSTOP) if failures else ():
            gaps = []
            for phase in range(4):  # at different points between two renewals of the lease
                with site.agent() as agent:
                    caller = dial(None)
                    await asyncio.sleep(1.6 + 0.19 * phase)
                    agent.process.send_signal(fate)
                    gaps.append(await _rings_after(phones, time.monotonic(), caller))
                    agent.process.kill()
            _report(f"agent gets {fate.name}", gaps)


async def _alarm(phones: Phones, caller: Phone, sound: Audio, role: str = "clinician") -> float | None:
    await asyncio.sleep(WAITING_SECONDS)
    await caller.say(sound)
    last_word = time.monotonic() - 0.04  # the sound ends with a margin of 20 ms, and its last frame has had its 20 ms
    await asyncio.sleep(3)
    wanted = [phone for phone in phones.rung if phone.name.startswith(role)]
    person = next(iter(wanted or phones.rung), None)  # an alarm rings on until somebody takes it
    if person is None:
        await _hang_up(phones, caller)
        return None
    person.answer()
    await asyncio.sleep(0.5)
    person.press("11")  # the second skips a briefing
    await asyncio.sleep(1.2)
    await _hang_up(phones, caller)
    return person.began - last_word if wanted else None


async def _rings_after(phones: Phones, moment: float, caller: Phone) -> float:
    await _until(lambda: bool(phones.rung))
    gap = phones.rung[0].began - moment
    await _hang_up(phones, caller)
    return gap


async def _hang_up(phones: Phones, caller: Phone) -> None:
    caller.hang_up()
    await _until(lambda: all(phone.ended.is_set() for phone in phones.rung))
    phones.rung.clear()


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def _report(name: str, gaps: list[float]) -> None:
    print(f"{name}: median {statistics.median(gaps):.2f} s, worst {max(gaps):.2f} s, {len(gaps)} calls", flush=True)


if __name__ == "__main__":
    typer.run(main)
