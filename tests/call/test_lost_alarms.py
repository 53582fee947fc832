"""An alarm stays open when Asterisk or its agent is lost, however long that takes."""

import pytest

from dutyline.call import events
from dutyline.call.call import Call
from dutyline.call.commands import CallBack, Drop, FallBack, HandOff, HangUp, LeaveCallBack, Ring, SendText
from dutyline.sandbox.world import demo_world
from dutyline.store.intents import SILENT_SECONDS
from tests.call.virtual import ALARM, MONDAY, VirtualCall, clinic


@pytest.fixture
def call():
    call = VirtualCall()
    call.send(ALARM)
    return call


class TakenUp(VirtualCall):
    def __init__(self, ladder="crisis"):
        self.core, self.now, self.log = Call(clinic()), 0.0, []
        self.send(events.Connected("+3211000001", demo_world().on_duty, MONDAY, takes_up=ladder))


def test_a_caller_whom_the_dialplan_has_is_only_watched():
    call = TakenUp()
    call.wait(600)
    assert (call.of(Ring), call.said(), call.core.open_alarm) == ([], [], "crisis")
    call.send(events.Bridged())
    assert (call.core.summary.outcome, call.core.open_alarm) == ("human", None)


@pytest.mark.parametrize("ladder", ["crisis", "since renamed"])
def test_a_caller_who_has_gone_is_rung_back(ladder):
    call = TakenUp(ladder)
    call.send(events.CallerLeft())
    assert call.first_rung() == {"clinician-1": 0, "clinician-2": 0}
    assert CallBack(call.leg("clinician-2")) in call.accept("clinician-2")
    call.send(events.Bridged())
    assert (call.core.summary.outcome, call.of(SendText)) == ("callback", [])


@pytest.mark.parametrize("order", [1, -1])
def test_an_agent_whose_alarm_was_taken_over_does_not_ring_back_too(call, order):
    call.send(*[events.CallerLeft(), events.TakenOver()][::order], events.HearingEnded())
    call.wait(60)
    assert (len(call.of(Ring)), len(call.of(Drop)), call.core.finished) == (2, 2, True)


def test_but_it_keeps_a_caller_who_is_still_with_it(call):
    call.send(events.TakenOver())
    assert HandOff(call.leg("clinician-1")) in call.accept("clinician-1")


@pytest.mark.parametrize(("was_ringing_back", "cause"), [(False, "gone"), (True, "gone"), (False, "cause 0")])
def test_phones_that_asterisk_lost_soon_ring_again(call, was_ringing_back, cause):
    call.send(events.CallerLeft(), events.HearingEnded())
    if was_ringing_back:
        call.accept("clinician-1")
    before = len(call.of(Ring))
    call.send(*(events.LegEnded(ring.leg, cause) for ring in call.of(Ring)))
    call.wait(3)
    assert {"clinician-1", "clinician-2"} <= {ring.staff for ring in call.of(Ring)[before:]}
    assert call.core.open_alarm == "crisis"


def test_words_that_could_not_be_heard_are_taken_for_distress():
    call = VirtualCall()
    call.send(events.CallerSpeaking(), events.HearingFailed())
    assert call.core.open_alarm == clinic().distress


def test_last_words_that_never_come_leave_a_call_back():
    call = VirtualCall()
    call.send(events.CallerSpeaking(), events.CallerLeft(), events.HearingFailed())
    call.wait(61)
    assert ([each.reason for each in call.of(LeaveCallBack)], call.of(Ring)) == (["hung_up"], [])


def test_an_alarm_that_nobody_answers_for_hours_is_never_left_silent_or_unrung(call):
    for _ in range(3 * 3600 // SILENT_SECONDS):
        rung, said = len(call.of(Ring)), len(call.said())
        call.wait(SILENT_SECONDS)
        assert len(call.of(Ring)) > rung
        assert len(call.said()) > said
    assert not call.of(HangUp | FallBack)
    while not call.accept(call.of(Ring)[-1].staff):
        call.wait(1)
    assert len(call.of(HandOff)) == 1
