"""The speed benchmark's instruments, since a fault in one of them would pass for a figure."""

import asyncio
import socket
import sys
import time
from array import array
from pathlib import Path

import numpy as np
import pytest

from dutyline.audio import PHONE_RATE, Audio
from dutyline.paths import shipped
from dutyline.processes import LOOPBACK, free_port
from dutyline.sandbox.asterisk import Pbx

sys.path.append(str(Path(__file__).parents[1] / "scripts"))

from speed_bench.caller import ANSWERED, CUT_IN, Turn, time_reply
from speed_bench.media import Media, late_packets, on_the_line
from speed_bench.sip import Exchange, until
from speed_bench.sounds import Clip, marked


def tone(seconds):
    return Clip(Audio(0.2 * np.sin(np.arange(seconds * PHONE_RATE, dtype=np.float32)), PHONE_RATE))


@pytest.mark.parametrize(
    ("delays", "late"),
    [({}, 0), ({10: 0.015}, 0), ({10: 0.07, 11: 0.05, 12: 0.03, 13: 0.01}, 3), (dict.fromkeys(range(10, 200), 0.3), 1)],
)
def test_packets_are_late_against_their_own_schedule(delays, late):
    arrivals = array("d", (1000 + 0.02 * number + delays.get(number, 0) for number in range(200)))
    assert late_packets(arrivals) == (late, pytest.approx(0.02 + delays.get(10, 0)))


def test_hiss_is_no_sound_and_a_packet_is_timed_when_it_arrives_not_when_it_is_read():
    speaker, listener = Media(), Media()
    speaker.peer = (LOOPBACK, listener.port)
    time.sleep(0.05)  # the kernel starts stamping a moment after it is first asked to
    speaker.send()
    speaker.say(on_the_line(tone(0.02).audio))
    speaker.send()
    sent = time.time()
    time.sleep(0.05)
    listener.close()
    speaker.close()
    assert len(listener.arrivals) == 2
    assert len(listener.sounds) == 1
    assert speaker.sent[0] <= listener.first_sound(0) <= sent + 0.001


@pytest.mark.parametrize("euh", [False, True])
def test_a_pause_is_where_and_as_long_as_it_says(euh):
    clip = marked("Ik zou graag een", "afspraak maken", "nl", 0, 0.85, euh)
    start, end = (round(seconds * PHONE_RATE) for seconds in (clip.mark, clip.mark + 0.85))
    samples = np.abs(clip.audio.samples)
    assert samples[start:end].max() == 0
    assert min(edge.max() for edge in (samples[start - 40 : start], samples[end : end + 40], samples[-40:])) > 0.003


async def test_a_call_through_asterisk_tells_an_answer_from_a_cut_in(tmp_path):
    pbx, port = Pbx(tmp_path / "asterisk"), free_port(socket.SOCK_DGRAM)
    with pbx.running(shipped("dialplan") / "dutyline.conf", "dutyline-in", f"{LOOPBACK}:{port}", ["reception"]):
        async with Exchange(port, pbx.sip_port).running() as exchange:
            exchange.when_rung = lambda leg: asyncio.sleep(0, exchange.answer(leg))
            caller = exchange.dial("+3211000100", "+3211000001")
            assert await until(lambda: caller.is_answered, 20)
            [staff] = exchange.rung
            assert (staff.caller, staff.called) == ("+3211000001", "reception")

            for clip, outcome in ((tone(0.3), ANSWERED), (tone(30), CUT_IN)):
                await until(lambda: not caller.media.sounds or caller.media.quiet_for() > 0.2, 20)
                turn, began = Turn("clinic", "nl", "0", "greeting", "", 0), time.time()
                timing = asyncio.create_task(time_reply(caller, clip, turn, began, 20))
                await until(lambda began=began: staff.media.first_sound(began), 20)
                await until(lambda outcome=outcome: outcome == CUT_IN or not caller.media.is_speaking, 20)
                staff.media.say(tone(0.1).frames)
                await timing
                assert turn.outcome == outcome
                assert outcome == CUT_IN or turn.gap >= staff.media.sent[0] - caller.media.sent[-1]

            exchange.hang_up(caller)
            assert await until(lambda: staff.has_ended, 20)
