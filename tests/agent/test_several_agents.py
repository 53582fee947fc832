"""What agent processes share through the database."""

import asyncio
import contextlib
import datetime as dt
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from prometheus_client import REGISTRY

from dutyline.agent import shared_queue
from dutyline.agent.housekeeping import claim_job
from dutyline.agent.shared_queue import SharedQueue
from dutyline.agent.site_backends import shared_webhook
from dutyline.backends.fleet.fleet import Fleet, Webhook
from dutyline.backends.fleet.manifest import Manifest
from dutyline.call.queue import Claim
from dutyline.config import read_config
from dutyline.errors import DutylineError
from dutyline.processes import free_port, is_listening
from dutyline.store.database import connect
from dutyline.store.intercom import Intercom
from tests.call.virtual import MONDAY
from tests.calls.watching import until

RECEPTION = frozenset({"PJSIP/reception"})


@pytest.fixture
async def intercoms(stage):
    with Intercom(stage.backends.pool.conninfo) as one, Intercom(stage.backends.pool.conninfo) as two:
        await until(lambda: one._connected.is_set() and two._connected.is_set())
        yield one, two


class Process:
    """With one call."""

    def __init__(self, intercom):
        self.queue, self._claim, self.must_leave = SharedQueue(intercom, self._moved), None, {}

    def waits(self, claim):
        self._claim = claim
        self._moved()

    def _moved(self):
        for _, taken in self.queue.news({"call": self._claim}):
            self.must_leave = taken.by_rank


async def test_two_processes_agree_on_who_is_first_and_forget_a_dead_one(intercoms, monkeypatch):
    one, two = map(Process, intercoms)
    two.waits(Claim(0, RECEPTION))
    one.waits(Claim(0, RECEPTION))
    await until(lambda: one.must_leave and two.queue.is_wanted_elsewhere("PJSIP/reception"))
    assert (one.must_leave, two.must_leave) == ({"PJSIP/reception": 0}, {})

    one.waits(Claim(5, RECEPTION))
    await until(lambda: two.must_leave == {"PJSIP/reception": 5})
    assert not one.must_leave

    monkeypatch.setattr(shared_queue, "SILENT_SECONDS", 0)
    two.queue.tick()
    assert not two.must_leave


async def test_a_load_note_reaches_both_agents_and_the_port_outlives_the_first(stage, intercoms):
    stage.reset(MONDAY, "barge")
    hook, fetched = Webhook(port=free_port(), token="sixteen-letters!"), []

    def fleet(name):
        return Fleet(lambda vessel: fetched.append(name) or Manifest(vessel, (), MONDAY), stage.backends.pool)

    async def note():
        async with httpx.AsyncClient(trust_env=False, headers={"Authorization": f"Bearer {hook.token}"}) as http:
            return (await http.post(f"http://127.0.0.1:{hook.port}/load-note/zmw")).status_code

    with contextlib.ExitStack() as first, contextlib.ExitStack() as second:
        first.enter_context(shared_webhook(hook, fleet("one"), intercoms[0]))
        await until(lambda: is_listening(hook.port))
        second.enter_context(shared_webhook(hook, fleet("two"), intercoms[1]))
        assert await note() == 202
        await until(lambda: sorted(fetched) == ["one", "two"])
        await asyncio.to_thread(first.close)
        await until(lambda: is_listening(hook.port))
        assert await note() == 202


def test_of_many_processes_one_gets_a_job(stage, database):
    def claim(_):
        with connect(stage.backends.pool.conninfo) as connection:
            return claim_job(connection, "raced", dt.timedelta(hours=1))

    with ThreadPoolExecutor(6) as processes:
        assert sum(processes.map(claim, range(6))) == 1


def test_agents_get_names_and_ports_of_their_own(tmp_path):
    (file := tmp_path / "dutyline.toml").write_text('[[agents]]\n[[agents]]\n[[agents]]\napp = "spare"\n')
    assert read_config(file).dialplan_globals == {
        "DUTYLINE_AGENTS": "dutyline&dutyline-2&spare",
        "DUTYLINE_AGI": "127.0.0.1:4573&127.0.0.1:4574&127.0.0.1:4575",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[agents]]\n[[agents]]\napp = "dutyline"', "agents: .*dutyline is used twice"),
        ("[[agents]]\nhealth_port = 8482\n[[agents]]", "8482 is used twice"),
        ('[[agents]]\napp = "a&b"', r"agents\.0\.app"),
        ("[[agents]]\nmost_call = 3", "most_calls"),
        ('lines = ["Clinic"]', "lines: .*clinic"),
        ("[agents]\nmost_calls = 3", "two brackets"),
        ('database = "postgresql:///site"\ndatabase_port = 5432', "database_port"),
        ('database_port = "x"', "database_port"),
        ('databse = "postgresql:///site"', "databse.*database"),
    ],
)
def test_a_mistake_in_the_settings_is_named(tmp_path, text, cause):
    (file := tmp_path / "dutyline.toml").write_text(text)
    with pytest.raises(DutylineError, match=cause):
        read_config(file)


def test_the_alert_rules_name_only_metrics_that_exist():
    rules = (Path(__file__).parents[2] / "deploy/prometheus/alerts.yml").read_text()
    named = {re.sub("_(total|count|bucket)$", "", name) for name in re.findall(r"dutyline_\w+", rules)}
    assert named
    assert named <= {each.name for each in REGISTRY.collect()}
