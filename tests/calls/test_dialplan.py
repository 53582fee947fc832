"""The dialplan by itself, with a stand-in for the agent that only notes what it is sent."""

import asyncio

import pytest

from dutyline.telephony.switchboard import Switchboard
from tests.calls.watching import CLINIC, until


@pytest.fixture
async def arrivals(site):
    arrived = []

    def incoming(party, arguments):
        arrived.append((party.channel.caller.number, *arguments))
        party.send_to("dutyline-hang-up")

    switchboard = Switchboard(site.pbx.ari, incoming)
    running = asyncio.create_task(switchboard.run())
    await switchboard.link_up.wait()
    yield arrived
    running.cancel()
    await asyncio.wait([running])


@pytest.mark.parametrize(
    ("given", "number", "language"),
    [
        ("+3242000001", "+3242000001", "fr"),
        ("3243000001", "+3243000001", "fr"),
        ("003242000001", "+3242000001", "fr"),
        ("042000001", "+3242000001", "fr"),
        ("+32470000001", "+32470000001", ""),
        ("0456000001", "+32456000001", ""),
        ("+32499000001", "+32499000001", ""),
        ("011000001", "+3211000001", "nl"),
        ("+494210000001", "+494210000001", "de"),
        ("204", "204", ""),
        (None, "", ""),
        ("1,2$[3]", "123", ""),
    ],
)
async def test_the_caller_is_normalised_and_sets_the_language(office, arrivals, given, number, language):
    office.dial(caller=given)
    assert await until(lambda: arrivals) == [(number, "clinic", language, CLINIC)]


@pytest.mark.parametrize("dialled", ["3211000100", "003211000100", "011000100"])
async def test_the_line_is_found_however_it_is_dialled(office, arrivals, dialled):
    office.dial(dialled)
    assert (await until(lambda: arrivals))[0][1] == "clinic"


async def test_an_unknown_number_rings_reception(office, arrivals):
    office.dial("+3211999999")
    await office.ringing("reception")
    assert not arrivals
