import asyncio
import socket
from types import SimpleNamespace

import pytest

from dutyline.telephony.media import Pacer, Playout, Stream
from dutyline.telephony.rtp import ALAW, FRAME_BYTES, SILENCE, Packet

SOUND = b"\x10" * FRAME_BYTES


@pytest.fixture
def link():
    heard, problems = bytearray(), []
    stream = Stream("127.0.0.1", Playout(), heard.extend, problems.append)
    with socket.socket(type=socket.SOCK_DGRAM) as asterisk:
        asterisk.bind(("127.0.0.1", 0))
        asterisk.settimeout(5)
        address = ("127.0.0.1", int(stream.address.split(":")[1]))
        asterisk.connect(address)
        stream.connect(asterisk.getsockname())
        yield SimpleNamespace(stream=stream, asterisk=asterisk, address=address, heard=heard, problems=problems)
    stream.close(0)


def test_other_senders_are_not_heard(link):
    with socket.socket(type=socket.SOCK_DGRAM) as other:
        other.sendto(bytes(Packet(ALAW, 1, 0, 2, b"\x20" * FRAME_BYTES)), link.address)
    link.asterisk.send(bytes(Packet(ALAW, 1, 0, 1, SOUND)))
    link.stream.listen(0)
    assert link.heard == SOUND


def test_fault_2_another_format_is_refused(link):
    link.asterisk.send(bytes(Packet(0, 1, 0, 1, SOUND)))
    link.stream.listen(0)
    assert not link.heard
    assert link.problems == ["Asterisk sends RTP payload type 0 where A-law was asked for"]


def test_fault_6_an_idle_stream_still_sends_every_frame(link):
    for _ in range(50):
        link.stream.send()
    sent = [Packet.parse(link.asterisk.recv(500)) for _ in range(50)]
    assert {each.payload for each in sent} == {SILENCE * FRAME_BYTES}
    assert sent[-1].timestamp - sent[0].timestamp == 49 * FRAME_BYTES


def test_fault_5_a_prompt_is_done_only_once_played_and_can_be_stopped_late():
    playout, done = Playout(), []
    playout.play(SOUND * 250, lambda: done.append("first"))
    assert [playout.next_frame() for _ in range(250)] == [SOUND] * 250
    assert not done
    playout.next_frame()
    playout.play(SOUND * 250, lambda: done.append("second"))
    for _ in range(240):
        playout.next_frame()
    playout.play(b"")
    assert playout.next_frame() == SILENCE * FRAME_BYTES
    assert done == ["first"]


async def test_fault_4_stalls_do_not_pile_up(monkeypatch):
    clock, ticks = SimpleNamespace(now=0.0), []

    async def sleep(seconds):
        clock.now += max(seconds, 0) + (0.025 if len(ticks) % 3 == 0 else 0)
        if len(ticks) == 500:
            raise TimeoutError

    virtual = SimpleNamespace(sleep=sleep, get_running_loop=lambda: SimpleNamespace(time=lambda: clock.now))
    monkeypatch.setattr("dutyline.telephony.media.asyncio", virtual)
    pacer = Pacer()
    pacer.streams = [SimpleNamespace(send=lambda: None, listen=ticks.append)]
    with pytest.raises(TimeoutError):
        await asyncio.create_task(pacer.run())
    assert clock.now == pytest.approx(10, abs=0.03)
