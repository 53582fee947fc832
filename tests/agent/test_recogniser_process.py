import os
import signal

import psutil
import pytest

from dutyline.agent.capacity import most_calls
from dutyline.agent.recogniser_process import RecogniserProcess
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.speech.expectation import Expectation
from dutyline.speech.recogniser import CORES, RecogniserName


@pytest.fixture(scope="module")
def apart():
    with RecogniserProcess(RecogniserName.PARAKEET, ["nl"]) as recogniser:
        recogniser.wait_until_ready()
        yield recogniser


def child():
    [found] = [each for each in psutil.Process().children() if "recogniser_process" in " ".join(each.cmdline())]
    return found


def test_it_asks_the_agent_whether_words_answer_the_question(apart):
    asked = []
    expectation = Expectation("nl", ("ja", "nee"), is_answer=lambda text: not asked.append(text))
    words = apart.transcribe(synthetic_caller("Woensdag.", "nl").at(apart.rate), expectation)
    assert asked == [words.text] == ["Woensdag."]


def test_it_outlasts_the_signal_that_starts_a_drain(apart):
    before = child()
    before.terminate()
    assert apart.transcribe(synthetic_caller("Woensdag.", "nl").at(apart.rate), Expectation("nl")).text
    assert child() == before


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP])
def test_words_that_met_a_crash_or_a_hang_are_heard_by_the_next_process(apart, fate):
    sound = synthetic_caller("Ik bel u over mijn afspraak van volgende week. " * 3, "nl").at(apart.rate)
    os.kill(child().pid, fate)
    assert "afspraak" in apart.transcribe(sound, Expectation("nl")).text
    assert apart.is_ready


def test_a_slower_host_takes_fewer_calls():
    assert most_calls(0.05 * CORES) == pytest.approx(2 * most_calls(0.1 * CORES), abs=1)  # each is rounded
    assert most_calls(1000) == 2
