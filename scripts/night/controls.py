"""Rounds in which the product is broken on purpose, to show that each count can rise."""

import contextlib
import signal
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial

from dutyline.backends.agenda.driver import Entry

from . import stages
from .faults import Fault, restart_agent
from .people import Town
from .rig import Rig


@contextlib.asynccontextmanager
async def falling_back_to(application: str, rig: Rig, town: Town) -> AsyncIterator[None]:
    await rig.command(f"dialplan add extension s,1,{application} into dutyline-fall-back replace")
    yield
    await rig.command("dialplan reload")


async def forget_and_kill(rig: Rig, town: Town) -> None:
    await rig.stop_agent(signal.SIGKILL)
    await rig.query("DELETE FROM open_alarms")
    await rig.start_agent()


async def tamper(rig: Rig, town: Town) -> None:
    """Drops one caller's intent, books another's again, and rings back a caller who is talking to a clinician."""
    stories = {each.story.stage: each.story for each in town.callers}
    await rig.query("DELETE FROM agenda_intent WHERE patient_ref = %s", stories["confirmed"].patient)
    query = "SELECT clinician_id, slot_start - interval '4 hours', slot_end - interval '4 hours', patient_ref "
    [row] = await rig.query(query + "FROM agenda_intent WHERE patient_ref = %s", stories["just_left"].patient)
    rig.agenda.driver(rig.site.state).add(Entry("copy", *row))
    await rig.query(
        "INSERT INTO open_alarms SELECT gen_random_uuid(), line, ladder, caller, phone, 'gone', agent, now(), "
        "now() - interval '1 minute' FROM open_alarms WHERE call_id = %s",
        stories["handed_off"].call,
    )


_KILLED = Fault(partial(restart_agent, signal.SIGKILL), deafens=True, kills_agent=True)

# Each with the counts that it must raise, and in which stages.
CONTROLS = {
    "alarms-to-reception": (
        replace(_KILLED, setting=partial(falling_back_to, "Dial(PJSIP/reception)"), stages=(stages.ringing,)),
        {("missed", "ringing")},
    ),
    "no-fall-back-nor-call-back": (
        replace(
            _KILLED,
            strike=forget_and_kill,
            setting=partial(falling_back_to, "Wait(100)"),
            stages=(stages.transfer, stages.hung_up),
        ),
        {("stranded", "transfer"), ("missed", "hung_up")},
    ),
    "tampering": (
        Fault(tamper, stages=(stages.confirmed, stages.just_left, stages.handed_off)),
        {("lost", "confirmed"), ("doubled", "just_left"), ("rung twice", "handed_off")},
    ),
}
