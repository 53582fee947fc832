"""A recogniser that falls behind is late, but every voiced frame still reaches the alarm."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from dutyline.audio import PHONE_RATE, Audio
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.speech.backlog import Backlog
from dutyline.speech.cutting import Cutter, DraftCut, TurnCut
from dutyline.speech.decoding import Decoded
from dutyline.speech.ear import Intake
from dutyline.speech.expectation import Expectation, Patience
from dutyline.speech.hearing import SpeechStarted, Turn
from dutyline.speech.recogniser import Words
from dutyline.speech.voice_activity import FRAME

VOICE, SILENCE = np.resize(np.float32([0.1, -0.1]), FRAME), np.zeros(FRAME, np.float32)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.integers(1, 200), st.integers(1, 90)), min_size=1, max_size=6),
    st.lists(st.integers(1, 100), min_size=1, max_size=4),
    st.sampled_from([Patience(0.1, is_whole=True), Patience(0.85, hearings=6), Patience(1.8)]),
)
def test_the_alarm_hears_every_word_and_every_start_gets_its_turn(speech, delays, patience):
    cutter = Cutter()
    backlog, reports, heard, running = Backlog(cutter, 1000), [], set(), {}
    frames = [is_voiced for voiced, silent in speech for is_voiced in [True] * voiced + [False] * silent]
    for now in range(len(frames) + 10_000):
        if now < len(frames):
            reports += backlog.add(cutter.push(VOICE if frames[now] else SILENCE, float(frames[now])))
        elif now == len(frames):
            reports += backlog.add(cutter.close())
        elif not backlog:
            break
        for cut in [cut for cut, done in running.items() if done == now]:
            del running[cut]
            reports += backlog.decoded(cut, Decoded(Words("x"), "x", patience))
            window = cut.window if isinstance(cut, DraftCut) else None if isinstance(cut, TurnCut) else cut
            heard |= {frame.number for frame in window.frames} if window else set()
        while len(running) < 2 and (job := backlog.next_cut()):
            backlog.take(job[1])
            running[job[1]] = now + delays[now % len(delays)]
    assert not backlog
    assert {number for number, is_voiced in enumerate(frames) if is_voiced} <= heard
    order = [type(report) for report in reports if isinstance(report, SpeechStarted | Turn)]
    assert order == [SpeechStarted, Turn] * (len(order) // 2)


def test_the_last_words_of_a_caller_who_hung_up_come_before_all_others():
    gone, waiting = Intake(Expectation("nl")), Intake(Expectation("nl"))
    speech = synthetic_caller("Er zit gas in de stuurhut", "nl")
    gone.feed(Audio(speech.samples[: PHONE_RATE // 2], PHONE_RATE))
    gone.close()
    waiting.feed(Audio(np.pad(speech.samples, (0, 5 * PHONE_RATE)), PHONE_RATE))
    while waiting.frames:
        Intake.listen([waiting])[0]()
    assert gone.backlog.next_cut()[0] < waiting.backlog.next_cut()[0] < 0
