"""The barge and port lines' own dialplan, on real calls."""

import asyncio
import signal

import pytest

from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.phones import Habit
from dutyline.store.database import connect
from dutyline.store.dossiers import Customer, replace_customers
from tests.calls.test_commands import DUTYLINE
from tests.calls.watching import can_talk, until

BARGE, PORT, BROKER, STRANGER = "+31780000100", "+31100000100", "+494210000001", "+31109999999"

pytestmark = pytest.mark.usefixtures("agent")


async def test_a_customer_gets_the_agent_in_their_language_as_soon_as_they_are_imported(site, office):
    with connect(site.database) as connection:
        replace_customers(connection, [Customer("new", ("+31108888888",), "en")])
        office.dial(PORT, "+31108888888")
        await office.journal.has("Say", sentence="greeting", language="en")
        site.world.port.store(connection)


async def test_a_stranger_gets_the_desk_who_can_transfer_them_with_their_own_number(office):
    office.phones.habits["desk"] = Habit.VOICEMAIL
    caller = office.dial(PORT, STRANGER)
    desk = await office.ringing("desk")
    assert await can_talk(caller, desk)
    assert not office.journal.row()
    desk.press("*2")
    await asyncio.sleep(2)
    desk.press("7100#")
    await office.journal.has("Connected", caller=STRANGER)
    assert office.journal.row().line == "port"


async def test_a_frozen_agent_does_not_keep_a_customer_from_the_desk(agent, office):
    agent.process.send_signal(signal.SIGSTOP)
    try:
        office.dial(PORT, BROKER)
        await office.ringing("desk")
    finally:
        agent.process.send_signal(signal.SIGCONT)


async def test_gas_reaches_a_captain_while_the_fleet_system_hangs(site, office):
    site.stand_ins["fleet"].fault = "slow"
    try:
        caller = office.dial(BARGE, "+31610000001")
        await until(lambda: len(set(caller.heard)) > 20)
        await caller.say(synthetic_caller("Er zit gas in de stuurhut.", "nl"))
        await office.journal.has("Say", sentence="briefing")
        next(each for each in office.phones.rung if each.answered.is_set() and not each.ended.is_set()).press("1")
        row = await office.journal.finished()
    finally:
        site.stand_ins["fleet"].fault = None
    assert (row.route, row.outcome) == ("captain", "human")
    replay = await asyncio.create_subprocess_exec(DUTYLINE, "replay", str(row.id), cwd=site.state)
    assert await replay.wait() == 0
