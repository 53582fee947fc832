"""Registering with the sandbox, as docs/softphone.md describes."""

import asyncio
import socket
import uuid

import pytest

from tests.calls.watching import PATIENT


@pytest.fixture
def softphone():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as phone:
        phone.bind(("127.0.0.1", 0))
        phone.settimeout(10)
        yield phone


def register(phone, pbx, user, seconds=60):
    """Returns the status code."""
    own, account = f"127.0.0.1:{phone.getsockname()[1]}", f"<sip:{user}@{pbx.sip}>"
    request = (
        f"REGISTER sip:{pbx.sip} SIP/2.0\nVia: SIP/2.0/UDP {own};branch=z9hG4bK{uuid.uuid4().hex}\n"
        f"From: {account};tag=1\nTo: {account}\nCall-ID: {uuid.uuid4()}\nCSeq: 1 REGISTER\n"
        f"Contact: <sip:{user}@{own}>\nExpires: {seconds}\nContent-Length: 0\n\n"
    )
    phone.sendto(request.replace("\n", "\r\n").encode(), ("127.0.0.1", pbx.sip_port))
    while not (answer := phone.recv(4096)).startswith(b"SIP/2.0"):
        pass
    return int(answer.split()[1])


def test_a_demo_caller_can_register_and_a_stranger_cannot(site, softphone):
    assert [register(softphone, site.pbx, PATIENT, seconds) for seconds in (60, 0)] == [200, 200]
    assert register(softphone, site.pbx, "+3211999999") == 404


async def test_a_softphone_rings_in_place_of_the_stand_in_while_it_is_registered(site, office, softphone):
    assert register(softphone, site.pbx, "reception") == 200
    try:
        caller = office.dial("+3211999999")  # no line has this number, so reception rings
        softphone.setblocking(False)
        invite = await asyncio.wait_for(asyncio.get_running_loop().sock_recv(softphone, 4096), 10)
        assert invite.startswith(b"INVITE sip:reception@")
        assert not office.phones.rung
        caller.hang_up()
    finally:
        softphone.settimeout(10)
        assert register(softphone, site.pbx, "reception", 0) == 200
    office.dial("+3211999999")
    await office.ringing("reception")
