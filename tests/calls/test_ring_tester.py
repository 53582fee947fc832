"""Test rings through a real Asterisk, by an agent that has no speech."""

import asyncio
from types import SimpleNamespace

import pytest

from dutyline.agent.agent import Agent
from dutyline.call.queue import Claim
from dutyline.sandbox.phones import Habit
from dutyline.store.database import connect, pool
from dutyline.store.ring_tests import Ring, ask_for_ring, last_rings
from dutyline.store.rota import Rota
from tests.calls.watching import until


class WaitingCall:
    claim = Claim(3, frozenset({"PJSIP/captain-1"}))


@pytest.fixture
async def deaf_agent(site):
    with pool(site.database, 2) as connections:
        services = SimpleNamespace(backends=SimpleNamespace(pool=connections))
        agent = Agent(site.pbx.ari, {}, Rota(site.database), None, services)
        running = asyncio.create_task(agent.run())
        await agent.switchboard.link_up.wait()
        yield agent
        agent._calls.clear()
        running.cancel()
        await asyncio.wait([running])


async def test_each_phone_is_rung_and_the_result_is_noted(site, office, deaf_agent):
    office.phones.habits |= {"planner": Habit.BUSY, "reception": Habit.NO_ANSWER, "captain-1": Habit.NO_ANSWER}
    with connect(site.database) as connection:

        def states():
            return {staff: last.state for staff, last in last_rings(connection).items()}

        connection.execute("INSERT INTO staff VALUES ('typo', 'PJSIP/no-such-phone')")
        connection.execute("INSERT INTO test_rings VALUES ('director', now() - interval '1 hour')")
        for staff in ("reception", "reception", "planner", "captain-1", "typo"):
            ask_for_ring(connection, staff)
        phone = await office.ringing("reception")
        await until(lambda: states()["reception"] is states()["captain-1"] is Ring.RINGING)
        deaf_agent._calls.add(WaitingCall())
        phone.answer()
        await phone.ended.wait()
        await until(lambda: states()["reception"] is Ring.ANSWERED)
        assert len(set(phone.heard)) > 20
        assert states() == {
            **{"reception": Ring.ANSWERED, "planner": Ring.BUSY, "captain-1": Ring.GAVE_WAY},
            **{"typo": Ring.UNREACHABLE, "director": Ring.NO_AGENT},
        }
        assert sorted(each.name for each in office.phones.rung) == ["captain-1", "planner", "reception"]
        connection.execute("DELETE FROM staff WHERE id = 'typo'")
