"""One round: a caller in each stage, one fault, and what came of it."""

import asyncio
import datetime as dt
import itertools
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from dutyline.sandbox.stand_ins.fleet import FleetStandIn
from dutyline.store.intents import SILENT_SECONDS

from . import stages
from .faults import Fault
from .people import Caller, Town
from .rig import Rig, until
from .verdict import LIMIT_SECONDS, Story

BORN = dt.date(1985, 3, 3)
CUSTOMER = "+31100000001"
CATCH_UP_SECONDS = 30.0
_serial = itertools.count(1)


@dataclass
class Round:
    fault: str
    stories: list[Story]
    unwritten: int  # steps and incidents that the journal never caught up on


async def play(name: str, fault: Fault, rig: Rig, town: Town) -> Round:
    town.clear()
    town.agent_can_hear, town.staff_wait = not fault.deafens, fault.staff_wait
    async with fault.setting(rig, town):
        callers = [await _cast(name, fault, stage, rig, town) for stage in fault.stages]
        stories = [each.story for each in callers]
        parts = [stage(caller) for stage, caller in zip(fault.stages, callers, strict=True)]
        for _ in range(stages.CUES):
            await asyncio.gather(*map(_go_on, parts, callers))
        if last := town.at_the_last_moment:
            await last.press("1")
        struck_at = time.monotonic()
        for story in stories:
            story.is_in_stage &= bool(story.person) == (story.stage == "handed_off") and "FellBack" not in story.seen
            story.is_in_stage &= bool(story.call) or story.stage == "new_call"
            story.struck_at = struck_at
        town.hear_briefing_out, town.answer_from = False, dict.fromkeys(town.roles, struck_at + fault.staff_wait)
        rest = asyncio.gather(*map(_go_on, parts, callers))
        if await fault.strike(rig, town) is False:
            print(f"{name} had no effect, so its calls count as not in stage")
            for story in stories:
                story.is_in_stage = False
        await rest
        for story in stories if fault.staff_wait > LIMIT_SECONDS else ():  # nobody would answer any sooner
            story.struck_at += fault.staff_wait
        await until(lambda: all(each.is_settled for each in stories), LIMIT_SECONDS)
        # Callers stay on the line until an agent has seen that their alarm was taken, as in a real conversation.
        await _eventually(lambda: _alarms_are_closed(rig), CATCH_UP_SECONDS)
        for caller in callers:
            if caller.phone:
                caller.phone.hang_up()
        await asyncio.sleep(1)
        is_whole = fault.kills_agent or await _eventually(lambda: _is_written(rig, town), CATCH_UP_SECONDS)
        return Round(name, stories, 0 if is_whole else await _unwritten(rig, town))


async def audit(rounds: list[Round], rig: Rig) -> None:
    """Notes what the agenda and the database hold for each caller, once nothing is on its way."""

    async def is_at_rest() -> bool:
        return not await rig.query("SELECT 1 FROM agenda_intent WHERE state IN ('held', 'released', 'applying')")

    await _eventually(is_at_rest, SILENT_SECONDS + CATCH_UP_SECONDS)
    agenda, now = rig.agenda.driver(rig.site.state), dt.datetime.now(dt.UTC)
    entries = (each for name in rig.agenda.clinicians for each in agenda.read(name, now, now + dt.timedelta(400)))
    booked = Counter(each.patient for each in entries)
    intents = await rig.query("SELECT patient_ref, state FROM agenda_intent WHERE state <> 'withdrawn'")
    call_backs = Counter(call for (call,) in await rig.query("SELECT call_id::text FROM call_backs"))
    for story in (story for each in rounds for story in each.stories):
        story.entries = booked[story.patient] if story.patient else 0
        story.intents = [state for patient, state in intents if patient == story.patient]
        story.call_backs = call_backs[story.call]


async def _cast(name: str, fault: Fault, stage: stages.Stage, rig: Rig, town: Town) -> Caller:
    """A new patient or vessel each time, so that nothing about them is cached and every booking has one owner."""
    serial = next(_serial)
    story = Story(name, stage.__name__, CUSTOMER if stage is stages.look_up else f"+3211{100_000 + serial}")
    caller = town.caller(story)
    if fault.numbers:
        story.number, story.has_number = fault.numbers[serial % len(fault.numbers)], False
    elif stage in stages.BOOKINGS:
        story.patient, clinicians = f"N-{serial}", list(rig.agenda.clinicians)
        clinician, day = clinicians[serial % len(clinicians)], dt.date.today() + dt.timedelta(10 + serial * 5 % 160)  # noqa: DTZ011
        await rig.query("INSERT INTO patients VALUES (%s, %s, %s)", story.patient, BORN, clinician)
        await rig.query("INSERT INTO patient_phones VALUES (%s, %s)", story.number, story.patient)
        caller.answers = {"open": "1", "birth_date": f"{BORN:%d%m%Y}", "when": f"{day:%d%m}", "which": "1"}
    elif stage in (stages.briefing, stages.new_call):
        fleet, code = rig.site.stand_ins["fleet"], f"N{serial}"
        assert isinstance(fleet, FleetStandIn)
        fleet.cargoes[code] = fleet.cargoes["ZMW"]
        await rig.query("INSERT INTO vessels VALUES (%s, 'Nachtegaal')", code)
        await rig.query("INSERT INTO vessel_phones VALUES (%s, %s)", story.number, code)
    return caller


async def _go_on(part: stages.Part, caller: Caller) -> None:
    """A caller who does not get to their stage carries on as best they can, and is judged all the same."""
    try:
        await anext(part, None)
    except TimeoutError:
        caller.story.is_in_stage = False
        caller.answers |= stages.THE_REST


async def _eventually(check: Callable[[], Awaitable[bool]], seconds: float) -> bool:
    limit = time.monotonic() + seconds
    while not (holds := await check()) and time.monotonic() < limit:  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    return holds


async def _alarms_are_closed(rig: Rig) -> bool:
    query = "SELECT 1 FROM open_alarms LEFT JOIN calls ON id = call_id WHERE held_at IS NOT NULL AND human_at IS NULL"
    return not await rig.query(query)


async def _is_written(rig: Rig, town: Town) -> bool:
    finished = "SELECT 1 FROM calls WHERE id::text = ANY(%s) AND outcome IS NOT NULL"
    calls = list(town.steps)
    return len(await rig.query(finished, calls)) == len(calls) and not await _unwritten(rig, town)


async def _unwritten(rig: Rig, town: Town) -> int:
    decided = {(call, step) for call, steps in town.steps.items() for step in steps}
    written = await rig.query("SELECT call::text, step FROM journal WHERE call = ANY(%s::uuid[])", list(town.steps))
    incidents = {(each.story.call,) for each in town.callers if each.story.is_incident}
    return len(decided - set(written)) + len(incidents - set(await rig.query("SELECT call_id::text FROM incidents")))
