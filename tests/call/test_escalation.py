from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutyline.call import events
from dutyline.call.commands import (
    BarAgendaWrites,
    CallBack,
    Drop,
    Escalate,
    FallBack,
    HandOff,
    HangUp,
    ReportMissedDeadline,
    Ring,
    Say,
)
from dutyline.call.escalation import OFFER_SECONDS
from dutyline.language.meaning import Details, Understanding
from tests.call.virtual import ALARM, VirtualCall


@pytest.fixture
def call():
    call = VirtualCall()
    call.send(ALARM)
    return call


@pytest.mark.parametrize(
    ("language", "machine", "key"), [("nl", "automatische", "negen"), ("fr", "automatique", "neuf")]
)
def test_the_greeting_says_what_answers_and_how_to_reach_a_person(language, machine, key):
    [greeting] = VirtualCall(language=language).said()
    assert machine in greeting
    assert key in greeting


def test_an_alarm_rings_bars_and_speaks_in_one_step():
    assert [type(each) for each in VirtualCall().send(ALARM)] == [Ring, Ring, Escalate, BarAgendaWrites, Say]


def test_the_ladder_widens_before_the_deadline(call):
    call.wait(20)
    assert call.first_rung() == {"clinician-1": 0, "clinician-2": 0, "reception": 12}


def test_both_times_to_a_human_are_kept():
    call = VirtualCall()
    call.wait(3)
    call.send(ALARM)
    call.wait(6)
    assert call.accept("clinician-2")[-2:] == [HandOff(call.leg("clinician-2")), Drop(call.leg("clinician-1"))]
    call.send(events.Bridged(), events.HearingEnded())
    assert (call.core.summary.alarm_at, call.core.summary.human_at, call.core.summary.outcome) == (3, 9, "human")


def test_fault_22_only_key_1_wins_and_voicemail_is_dropped(call):
    leg = call.leg("clinician-1")
    call.send(events.LegAnswered(leg), events.LegKeyPressed(leg, "2"))
    call.wait(OFFER_SECONDS)
    assert not call.of(HandOff)
    assert call.of(Drop) == [Drop(leg)]
    assert set(call.said(leg)) == {"Dringende oproep van de praktijklijn. Druk één om aan te nemen."}


def test_two_who_press_together_make_one_hand_off(call):
    call.accept("clinician-1")
    call.accept("clinician-2")
    assert len(call.of(HandOff)) == 1


def test_busy_phones_move_on_at_once(call):
    call.send(*(events.LegEnded(call.leg(name), "busy") for name in ("clinician-1", "clinician-2")))
    assert call.first_rung()["reception"] == 0


@pytest.mark.parametrize(("language", "crisis_line"), [("nl", "18 13"), ("fr", "800, 32, 123")])
def test_when_nobody_accepts_the_caller_is_told_and_phones_keep_ringing(language, crisis_line):
    call = VirtualCall(language=language)
    call.send(ALARM)
    call.wait(600)
    assert call.of(ReportMissedDeadline) == [ReportMissedDeadline("crisis", 45)]
    assert crisis_line in call.said()[-1]
    assert "112" in call.said()[-1].replace(" ", "")
    assert max(at for at, each in call.log if isinstance(each, Ring)) > 560
    assert not call.of(HangUp)


def test_fault_21_a_caller_who_hangs_up_is_rung_back_with_one_key(call):
    assert not call.send(events.CallerLeft())
    assert CallBack(call.leg("clinician-1")) in call.accept("clinician-1")


def test_last_words_recognised_after_a_hang_up_still_ring():
    call = VirtualCall()
    call.send(events.CallerLeft(), ALARM, events.HearingEnded())
    assert set(call.first_rung()) == {"clinician-1", "clinician-2"}
    assert not call.core.finished


def test_a_withheld_number_is_never_dialled():
    call = VirtualCall(caller=None)
    call.send(ALARM, events.CallerLeft())
    call.accept("clinician-1")
    assert not call.of(CallBack)
    assert "Terugbellen kan niet" in call.said(call.leg("clinician-1"))[-1]


def test_a_calm_transfer_never_lowers_an_alarm(call):
    assert not call.send(events.KeyPressed("9"), events.HearingFailed())
    assert call.core.summary.route == "clinician"


def test_fault_24_an_empty_rota_promises_nothing_and_uses_the_dialplan():
    call = VirtualCall(on_duty=())
    assert call.send(ALARM) == [Escalate("crisis", "clinician"), BarAgendaWrites(), FallBack()]


def test_someone_who_comes_on_duty_is_rung(call):
    call.send(events.RotaChanged((events.OnDuty("locum", "clinician", "PJSIP/locum"),)))
    assert "locum" in call.first_rung()


def test_fault_29_dead_requests_fall_back_and_the_deadline_is_still_reported(call):
    assert FallBack() in call.send(events.TelephonyFailed("no answer"))
    call.wait(45)
    assert call.of(ReportMissedDeadline)


def test_silence_ends_with_a_person():
    call = VirtualCall()
    call.wait(90)
    assert "reception" in call.first_rung()


LEGS = st.integers(1, 6)
HAPPENINGS = st.one_of(
    st.sampled_from(
        [
            ALARM,
            events.Heard("ja", "turn"),
            events.Heard("", "turn"),
            events.CallerSpeaking(),
            events.CallerInterrupting(),
            events.Heard("1", "keys", details=Details(unfinished=True)),
            events.Heard("factuur", "turn", Understanding(intent="payment", confidence=1)),
            events.Heard("3 maart 1985", "turn", details=Details(born=date(1985, 3, 3))),
            events.KeyPressed("9"),
            events.HearingFailed(),
            events.CallerLeft(),
            events.FellBack(),
            events.TelephonyFailed("down"),
        ]
    ),
    st.builds(events.LegAnswered, LEGS),
    st.builds(events.LegKeyPressed, LEGS, st.just("1")),
    st.builds(events.LegEnded, LEGS, st.just("busy")),
    st.floats(0, 40),
)


@given(st.lists(HAPPENINGS, max_size=25))
def test_nobody_is_stranded_whatever_happens(happenings):
    call = VirtualCall()
    for each in happenings:
        call.wait(each) if isinstance(each, float) else call.send(each)
    call.wait(200)
    left_the_agent = events.CallerLeft() in happenings or events.FellBack() in happenings
    assert left_the_agent or call.of(FallBack) or call.of(HandOff) or call.core.next_timer()
    assert left_the_agent or call.of(FallBack) or call.of(Ring)
    promised = [at for at, each in call.log if isinstance(each, Say) and each.sentence.endswith(".ringing")]
    assert set(promised) <= {at for at, each in call.log if isinstance(each, Ring)}
