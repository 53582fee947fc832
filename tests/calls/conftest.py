"""Whole calls: a real Asterisk, PostgreSQL and agent, with a second Asterisk carrying the phones' calls."""

import pytest

from dutyline.sandbox.foreground import prepare
from dutyline.sandbox.phones import Phones
from dutyline.sandbox.site import running_site
from dutyline.speech.recogniser import RecogniserName
from dutyline.store.database import connect
from tests.calls.watching import Office, is_clear, until


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    prepare(RecogniserName.PARAKEET)
    with running_site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture(scope="module")
def agent(site):
    with site.agent() as agent:
        yield agent


@pytest.fixture
async def office(site):
    """Every test that uses this also checks that no channel or bridge is left (field fault 20)."""
    async with Phones(site.outside.ari).connected() as phones:
        office = Office(site, phones)
        yield office
        await office.hang_up_all()
        with connect(site.database) as connection:  # or the next test's agent would ring for this one's alarm
            connection.execute("UPDATE open_alarms SET held_at = NULL")
        await until(lambda: is_clear(site.pbx, bridges=office.expects_no_bridges), seconds=15)


@pytest.fixture
def dialplan_globals(site):
    """Sets Asterisk's globals until the test ends."""

    def set_globals(values):
        for name, value in values.items():
            site.pbx.command(f"dialplan set global {name} {value}")

    yield set_globals
    set_globals({"DUTYLINE_AGENTS": "dutyline", "DUTYLINE_AGI": f"127.0.0.1:{site.pbx.agi_port}"})
