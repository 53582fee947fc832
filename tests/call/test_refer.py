"""Which callers a ladder with `refer` gives back to the PBX in front."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from dutyline.call import events
from dutyline.call.commands import Finish, Outcome, Refer
from dutyline.call.ladder import Ladder
from tests.call.virtual import ALARM, VirtualCall, clinic

NINE = events.KeyPressed("9")


def referring(name, to="200"):
    return Ladder(**clinic().ladders[name].model_dump() | {"refer": to})


@pytest.fixture
def call():
    return VirtualCall(line=replace(clinic(), ladders={**clinic().ladders, "reception": referring("reception")}))


def test_a_routine_caller_is_referred_and_no_phone_rings(call):
    call.send(NINE)
    call.wait(2)
    call.send(events.Bridged(), events.HearingEnded())
    assert (call.of(Refer), call.first_rung(), call.of(Finish)) == ([Refer("200")], {}, [Finish(Outcome.HUMAN)])


@pytest.mark.parametrize(
    ("happened", "rung"),
    [
        ((events.HearingFailed(),), "reception"),
        ((NINE, events.CallerSpeaking()), "reception"),
        ((NINE, ALARM), "clinician-1"),
    ],
)
def test_a_caller_who_may_not_be_routine_stays_with_the_agent_while_it_rings(call, happened, rung):
    call.send(*happened)
    call.wait(5)
    assert rung in call.first_rung()
    assert not call.of(Refer)


def test_an_alarm_that_is_recognised_after_the_refer_rings_for_a_call_back(call):
    call.send(NINE)
    call.wait(2)
    call.send(ALARM, events.CallerLeft())
    assert call.of(Refer)
    assert "clinician-1" in call.first_rung()


@pytest.mark.parametrize(("ladder", "to", "cause"), [("crisis", "200", "alarm"), ("reception", "sip:a@b", "number")])
def test_an_alarm_or_an_address_is_refused(ladder, to, cause):
    with pytest.raises(ValidationError, match=cause):
        referring(ladder, to)
