"""A real site: `dutyline serve` with two agents, on text of its own."""

import asyncio
import json
import os
import shutil
import signal
from pathlib import Path

import httpx
import pytest
import tomli_w
import yaml

from dutyline.agent.line_folder import installed_line
from dutyline.config import read_config
from dutyline.processes import free_port, serving
from dutyline.sandbox.phones import Habit
from tests.calls.test_commands import DUTYLINE
from tests.calls.watching import PATIENT, listed, until

GREETING = "U spreekt met de automatische assistent van praktijk De Linde. Waarmee kan ik u helpen?"


class Served:
    def __init__(self, folder, server):
        self.folder, self.server, self.config = folder, server, read_config(folder / "dutyline.toml")

    def get(self, agent, path):
        return httpx.get(
            f"http://127.0.0.1:{self.config.agents[agent].health_port}{path}", trust_env=False, verify=False
        )

    def metric(self, agent, name):
        return float(dict(line.rsplit(" ", 1) for line in self.get(agent, "/metrics").text.splitlines())[name])

    def logged(self, words):
        return [json.loads(line) for line in self.server.output().splitlines() if words in line]

    def pid_of(self, agent):
        pid, argument = self.server.process.pid, f"--agent\0{agent + 1}\0"
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return next(int(each) for each in children if argument in Path(f"/proc/{each}/cmdline").read_text())


@pytest.fixture
def served(site, tmp_path, dialplan_globals):
    settings = {
        "database": site.database,
        "lines": ["clinic"],
        "asterisk": site.pbx.ari.model_dump(),
        "desk": {"port": free_port()},
        "agents": [{"agi_port": free_port(), "health_port": free_port(), "most_calls": 1} for _ in range(2)],
    }
    (file := tmp_path / "dutyline.toml").write_text(tomli_w.dumps(settings))
    shutil.copytree(installed_line("clinic")[0], tmp_path / "lines/clinic")
    dialplan_globals(read_config(file).dialplan_globals)
    with serving("serve", [DUTYLINE, "serve", "--config", file], tmp_path / "serve.log", stop=signal.SIGTERM) as server:
        server.wait_until(lambda: server.output().count("Ready for calls") == 2, 240)
        yield Served(tmp_path, server)
    for bridge in listed(site.pbx, "bridges"):  # the killed agent's, which is stopped before it can clear up
        httpx.delete(
            f"{site.pbx.ari.url}/ari/bridges/{bridge['id']}",
            auth=(site.pbx.ari.user, site.pbx.password),
            trust_env=False,
        )


async def test_a_site_is_edited_filled_and_stopped_without_dropping_a_call(served, office):
    """One test, since starting two agents takes most of its time."""
    office.phones.habits["reception"] = Habit.NO_ANSWER
    office.expects_no_bridges = False
    sentences = served.folder / "lines/clinic/nl/sentences.yaml"
    edited = yaml.safe_load(sentences.read_text()) | {"greeting": GREETING}
    assert [served.get(0, path).text for path in ("/healthz", "/readyz")] == ["running\n", "ready\n"]

    first = await office.call()
    first_id = (await until(office.journal.row)).id
    sentences.write_text(yaml.safe_dump(edited))
    await until(lambda: len(served.logged("now uses its new text")) == 2, 240)
    assert not office.journal.records("FellBack")
    assert [(each["process"], each["call"]) for each in served.logged("taken on")] == [("dutyline", str(first_id))]
    first.hang_up()
    await until(lambda: not served.metric(0, "dutyline_calls_in_progress"))
    ended = f'dutyline_calls_ended_total{{line="clinic",outcome="{(await office.journal.finished()).outcome}"}}'
    await until(lambda: served.metric(0, ended) == 1)

    first, second = await office.call(), await office.call()
    await office.journal.has("Say", text=GREETING)
    third = office.dial()
    await office.ringing("reception")
    third.hang_up()
    full = 'dutyline_calls_passed_on_total{reason="full"}'
    assert [served.metric(0, full), served.metric(1, full)] == [2, 1]

    os.kill(served.pid_of(0), signal.SIGKILL)
    await until(lambda: served.logged("Agent 1 stopped with status -9"))
    desk = httpx.get(served.config.desk.address, follow_redirects=True, trust_env=False)  # noqa: ASYNC210
    assert 'type="password"' in desk.text

    served.server.process.terminate()
    await until(lambda: served.get(1, "/readyz").text == "stopping\n")
    await asyncio.sleep(1)
    assert served.metric(1, "dutyline_calls_in_progress") == 1
    second.hang_up()
    assert (await office.journal.finished()).outcome == "abandoned"
    assert await asyncio.to_thread(served.server.process.wait, 30) == 0
    assert not served.logged("given to the dialplan")
    assert PATIENT[1:] not in served.server.output()
