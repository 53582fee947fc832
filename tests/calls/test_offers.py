"""The dialplan tries several agents in turn. These are stand-ins, on the agent's own code for an offer."""

import asyncio
import socket

import pytest

from dutyline.agent.offer import still_stands
from dutyline.processes import LOOPBACK, free_port
from dutyline.sandbox.phones import Habit
from dutyline.telephony.agi import answering_look_ups
from dutyline.telephony.switchboard import Switchboard
from tests.calls.watching import until

PORT, BROKER = "+31100000100", "+494210000001"


class StandIn:
    def __init__(self, site, app):
        self.offers = asyncio.Queue()
        self.switchboard = Switchboard(site.pbx.ari.model_copy(update={"app": app}), self._offered)

    def _offered(self, party, arguments):
        party.let_go()  # so that it renews no lease, like a frozen agent
        self.offers.put_nowait((party, arguments))

    async def offer(self):
        return await asyncio.wait_for(self.offers.get(), 20)

    async def takes(self, party):
        return await still_stands(self.switchboard.ari, party)


@pytest.fixture
async def agents(site, office, dialplan_globals):
    office.phones.habits["reception"] = Habit.NO_ANSWER
    dialplan_globals({"DUTYLINE_AGENTS": "absent&one&two"})
    agents = [StandIn(site, app) for app in ("one", "two")]
    running = [asyncio.create_task(each.switchboard.run()) for each in agents]
    await until(lambda: all(each.switchboard.link_up.is_set() for each in agents))
    yield agents
    for each in running:
        each.cancel()
    await asyncio.wait(running)


async def test_a_frozen_agent_loses_the_call_and_cannot_take_it_when_it_wakes(office, agents):
    one, two = agents
    office.dial()
    (late, arguments), (party, same) = await one.offer(), await two.offer()
    assert arguments == same
    assert await two.takes(party)
    assert not await one.takes(late)


async def test_a_call_that_was_taken_goes_to_people_and_not_to_the_next_agent(office, agents):
    one, two = agents
    office.dial()
    assert await one.takes((await one.offer())[0])
    await office.ringing("reception")
    assert two.offers.empty()


async def test_the_look_up_passes_a_dead_and_a_frozen_agent(office, agents, dialplan_globals):
    async def knows(number):
        return "de" if number == BROKER else None

    with socket.create_server((LOOPBACK, 0)) as frozen:
        ports = free_port(), frozen.getsockname()[1], free_port()
        dialplan_globals({"DUTYLINE_AGI": "&".join(f"{LOOPBACK}:{port}" for port in ports)})
        async with answering_look_ups(LOOPBACK, ports[2], knows):
            office.dial(PORT, BROKER)
            assert (await agents[0].offer())[1] == ["port", "de", PORT]
