from dutyline.call import events
from dutyline.call.call import Call
from dutyline.privacy.gate import Gate
from dutyline.store.explanation import explain
from tests.call.virtual import MONDAY, clinic


def test_a_call_that_takes_up_an_alarm_says_so_and_claims_no_deadline():
    core, gate = Call(clinic()), Gate()
    happened = (events.Connected("+3211000001", (), MONDAY, takes_up="crisis"), events.Bridged())
    why = " ".join(map(str, explain([gate.step(0, each, core.step(0, each)) for each in happened], clinic())))
    assert "was lost" in why
    assert "deadline" not in why
