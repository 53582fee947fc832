"""The dialplan gets every caller to a person, whatever becomes of the agent."""

import asyncio
import signal

import pytest

from dutyline.sandbox.phones import Habit
from dutyline.telephony.party import LEASE_SECONDS
from tests.calls.watching import can_talk, is_clear, listed, until


@pytest.fixture(autouse=True)
def _staff_wait_for_the_test(office):
    office.phones.habits |= dict.fromkeys(["clinician-1", "clinician-2", "reception"], Habit.NO_ANSWER)
    office.expects_no_bridges = False  # a dead agent's are swept by the next one


async def answered_by(office, name, caller):
    phone = await office.ringing(name)
    phone.answer()
    await until(lambda: caller.answered.is_set() and phone.party.tap and caller.party.tap)
    await asyncio.sleep(0.3)
    return await can_talk(caller, phone)


async def test_without_an_agent_reception_rings(office):
    assert await answered_by(office, "reception", office.dial())


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM], ids=lambda fate: fate.name)
async def test_a_crisis_caller_gets_a_clinician_when_the_agent_fails(site, office, fate):
    with site.agent() as agent:
        caller = await office.crisis_call()
        agents_leg = await office.ringing("clinician-1")
        await office.journal.has("LegRinging")
        await asyncio.sleep(0.3)
        agent.process.send_signal(fate)
        await until(agents_leg.ended.is_set)
        assert await answered_by(office, "clinician-1", caller)
        agent.process.send_signal(signal.SIGCONT)
        await asyncio.sleep(2)
        assert await can_talk(caller, await office.ringing("clinician-1"))  # a woken agent must not cut in


async def test_a_conversation_outlives_the_agent(site, office):
    with site.agent() as agent:
        caller = await office.crisis_call()
        clinician = await office.ringing("clinician-1")
        await office.accept(clinician)
        await office.journal.has("Bridged")
        agent.process.kill()
    await asyncio.sleep(LEASE_SECONDS + 1)
    assert await can_talk(caller, clinician)
    clinician.hang_up()
    await until(caller.ended.is_set)


async def test_a_frozen_agent_swallows_no_new_call_and_the_next_one_clears_up(site, office):
    with site.agent() as agent:
        first = await office.call()
        agent.process.send_signal(signal.SIGSTOP)
        first.hang_up()
        second = office.dial()
        assert await answered_by(office, "reception", second)
        second.hang_up()
        agent.process.kill()
    assert listed(site.pbx, "bridges")
    with site.agent():
        await until(lambda: is_clear(site.pbx))
