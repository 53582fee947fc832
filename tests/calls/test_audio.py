"""Sound through two real Asterisks, with the agent's own media code at both ends."""

import asyncio

import numpy as np
import pytest

from dutyline.audio import PHONE_RATE, Audio
from dutyline.sandbox.asterisk import Pbx
from dutyline.sandbox.phones import Habit, Phones
from dutyline.sandbox.site import OUTSIDE_DIALPLAN
from tests.calls.watching import until


def tone(hertz):
    return Audio(0.3 * np.sin(2 * np.pi * hertz * np.arange(PHONE_RATE, dtype=np.float32) / PHONE_RATE), PHONE_RATE)


def pitch_and_seconds(alaw):
    samples = Audio.from_alaw(bytes(alaw)).samples
    loud = np.abs(samples[: len(samples) // 80 * 80]).reshape(-1, 80).max(axis=1) > 0.1
    return np.abs(np.fft.rfft(samples)).argmax() * PHONE_RATE / len(samples), loud.sum() / 100


@pytest.mark.parametrize("codec", ["alaw", "ulaw", "g722"])
async def test_faults_1_and_3_a_tone_keeps_its_pitch_and_length_each_way(tmp_path, codec):
    near, far = Pbx(tmp_path / "near"), Pbx(tmp_path / "far", codecs=codec)
    with near.running(OUTSIDE_DIALPLAN, "outside", far.sip), far.running(OUTSIDE_DIALPLAN, "outside", near.sip):
        async with Phones(near.ari).connected() as ours, Phones(far.ari).connected() as theirs:
            ours.habits["line"] = Habit.VOICEMAIL
            caller = theirs.call("line", "100")
            [line] = await until(lambda: ours.rung)
            await until(lambda: caller.heard and line.heard)
            await asyncio.sleep(0.3)
            assert f"NativeFormats: ({codec})" in near.command(f"core show channel {line.party.channel.name}")
            await asyncio.gather(caller.say(tone(440)), line.say(tone(660)))
            await asyncio.sleep(0.4)
    assert pitch_and_seconds(line.heard) == (pytest.approx(440, abs=5), pytest.approx(1, abs=0.1))
    assert pitch_and_seconds(caller.heard) == (pytest.approx(660, abs=5), pytest.approx(1, abs=0.1))
