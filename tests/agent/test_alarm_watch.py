"""Agents that share one database, with real cores and no Asterisk."""

import asyncio
import datetime as dt
from types import SimpleNamespace
from uuid import uuid4

import pytest

from dutyline.agent import alarm_watch
from dutyline.agent.alarm_watch import AlarmWatch
from dutyline.call import events
from dutyline.store import open_alarms
from tests.call.test_lost_alarms import TakenUp
from tests.call.virtual import ALARM, VirtualCall
from tests.calls.watching import until


class Agent:
    def __init__(self, pool):
        self.link_up, self.taken_up = asyncio.Event(), []
        self.link_up.set()
        self.watch = AlarmWatch(self, pool, lambda: ["clinic"], self.resume)
        self.wake()

    def wake(self):
        self.running = asyncio.create_task(self.watch.run())

    def lost_caller(self, channel, number):
        return channel, number

    def resume(self, caller, alarm):
        assert (caller, alarm.phone) == (("1700000000.7", "+3211000001"), "+3211000100")
        self.taken_up.append(followed(TakenUp(alarm.ladder)))
        return self.taken_up[-1]

    def alarm(self):
        call = followed(VirtualCall())
        self.watch.follow(call, SimpleNamespace(channel=SimpleNamespace(id="1700000000.7")), "+3211000100")
        call.send(ALARM, events.CallerLeft(), events.HearingEnded())
        self.watch.changed()
        return call


def followed(call):
    call.id, call.step = uuid4(), call.send
    return call


@pytest.fixture
async def agents(stage, database, monkeypatch):
    monkeypatch.setattr(alarm_watch, "HELD_FOR", dt.timedelta())
    monkeypatch.setattr(alarm_watch, "ROUND_SECONDS", 0.05)
    monkeypatch.setattr(open_alarms, "HELD_FOR", dt.timedelta(hours=1))
    database.execute("DELETE FROM open_alarms")
    agents = [Agent(stage.backends.pool) for _ in range(3)]
    yield agents
    for agent in agents:
        agent.running.cancel()


def held(database):
    return database.execute("SELECT FROM open_alarms WHERE held_at IS NOT NULL").rowcount


async def falls_silent(database):
    await asyncio.sleep(0.3)
    database.execute("UPDATE open_alarms SET held_at = held_at - interval '2 hours'")


async def test_one_agent_takes_up_a_lost_alarm_and_the_first_gives_way_when_it_wakes(agents, database):
    first, *others = agents
    call = first.alarm()
    await until(lambda: held(database))
    first.running.cancel()
    await falls_silent(database)
    [taker] = await until(lambda: [each for each in others if each.taken_up])
    [second] = taker.taken_up
    second.send(events.Bridged())
    taker.watch.ended(second)
    await until(lambda: not held(database))
    first.wake()
    await until(lambda: call.core.finished)
    assert (held(database), sum(len(each.taken_up) for each in agents)) == (0, 1)


@pytest.mark.parametrize("trouble", ["no link", "the call broke off"])
async def test_an_agent_that_cannot_ring_lets_its_alarm_go(agents, database, trouble):
    call = agents[0].alarm()
    agents[0].link_up.clear() if trouble == "no link" else agents[0].watch.ended(call)
    await until(lambda: held(database))
    await falls_silent(database)
    await until(lambda: any(each.taken_up for each in agents))
