"""The clinic's call, down to what it leaves in the database."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import pairwise
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dutyline.backends.agenda.requests import StageChange
from dutyline.backends.context import Context
from dutyline.call import events
from dutyline.call.commands import HangUp, Ring
from dutyline.store.intents import intents, settle
from dutyline.store.patients import MOST_WRONG_A_DAY, Patient, replace_patients
from tests.call.talk import BOOK, BOOKED, BORN, Talk
from tests.call.virtual import ALARM, MONDAY

pytestmark = pytest.mark.usefixtures("talking")
MOVE, COST = "Ik wil mijn afspraak verzetten.", "Wat kost dat eigenlijk?"
OTHER = {"caller": "+32470000001"}, "Vijftien juli negenennegentig."
SATURDAY = MONDAY + timedelta(5)


def local(moment):
    return f"{moment.astimezone(MONDAY.tzinfo):%a %d %H:%M}"


def test_an_intent_is_held_until_the_call_ends_clean():
    talk = Talk(*BOOKED)
    assert talk.states() == ["held"]
    assert (talk.hang_up().states(), talk.core.summary.outcome) == (["released"], "handled")


@pytest.mark.parametrize(
    ("last_words", "state"),
    [(COST, "blocked"), ("Ik wil dood.", "crisis"), ("Annuleer het toch maar.", "review"), ("Tot ziens.", "released")],
)
def test_words_recognised_after_the_hang_up_count(last_words, state):
    talk = Talk(*BOOKED).hang_up(last_words)
    assert talk.states() == [state]
    assert [each.role for each in talk.call_backs()] == ["manager"] * (state == "blocked")


def test_a_money_question_over_the_goodbye_is_answered():
    talk = Talk(*BOOKED, "Nee.")
    talk.cut_in(COST)
    assert "verandert er niets in de agenda" in talk.last.text
    assert not talk.of(HangUp)


def test_the_wanted_change_travels_with_the_call_back_and_the_slot_stays_open():
    talk = Talk(MOVE, BORN, "Vrijdag om tien uur.", "Ja.", COST).hang_up()
    [call_back] = talk.call_backs()
    assert talk.states() == ["blocked"]
    assert "P-001: wil verzetten. Het gaat over woensdag 13 januari om 14 uur. Gevraagd: vrijdag 15" in call_back.note
    assert (local(call_back.due_at), talk.core.summary.outcome) == ("Mon 11 13:00", "callback")
    assert Talk(BOOK, OTHER[1], "Vrijdag om tien uur.", **OTHER[0]).last.sentence == "read_back"


def test_working_hours_skip_the_weekend_and_easter_monday():
    [call_back] = Talk(COST, at=MONDAY.replace(month=3, day=26, hour=16)).call_backs()
    assert local(call_back.due_at) == "Tue 30 12:00"


def test_a_yes_that_is_cut_off_is_rung_back():
    talk = Talk(*BOOKED[:-1])
    talk.listen()
    assert talk.hang_up("Ja.").states() == []
    assert "vrijdag 15 januari om 10 uur" in talk.call_backs()[0].note


def test_the_intent_of_an_agent_that_died_goes_to_review(database):
    talk = Talk(*BOOKED)
    talk.intents()
    database.execute("UPDATE calls SET written_at = now() - interval '2 minutes'")
    database.execute("UPDATE agenda_intent SET created_at = now() - interval '2 minutes'")
    settle(database)
    assert [each.state for each in intents(database, "true")] == ["review"]
    assert Talk(MOVE, BORN).core.summary.route == "reception"


def test_a_slot_that_went_during_the_read_back_gets_new_offers():
    slow = Talk(BOOK, OTHER[1], "Vrijdag om half elf.", **OTHER[0])
    Talk(*BOOKED)
    assert "niet vrij. Ik heb vrijdag 15 januari om 11 uur" in slow.reply("Ja.").last.text


def test_simultaneous_callers_never_get_overlapping_slots(stage, database):
    def book(number):
        start = MONDAY + timedelta(days=1, minutes=30 * (number % 5))
        context = Context(stage.backends, uuid4(), None, MONDAY)
        return StageChange(f"P-{number}", "clinician-1", None, start).answer(context)

    with ThreadPoolExecutor(4) as threads:
        won = sum(threads.map(book, range(40)))
    starts = sorted(each.slot_start for each in intents(database, "true"))
    assert won == len(starts) >= 2
    assert all(later - earlier >= timedelta(hours=1) for earlier, later in pairwise(starts))


@pytest.mark.parametrize(
    ("turns", "writes"),
    [
        ((*BOOKED, "Ik wil die van vrijdag toch annuleren.", "Ja."), []),
        ((*BOOKED, "Ik wil vrijdag verzetten.", "Vrijdag om half elf.", "Ja."), [("book", "Fri 15 10:30")]),
        ((MOVE, BORN, "Een week later.", "Ja.", "Ik wil toch annuleren.", "Ja."), [("cancel", "Wed 13 14:00")]),
        ((MOVE, BORN, "Een uur vroeger.", "Ja."), [("reschedule", "Wed 13 13:00")]),
    ],
)
def test_a_change_of_mind_leaves_one_write_or_none(turns, writes):
    released = [each for each in Talk(*turns).hang_up().intents() if each.state == "released"]
    assert [(each.kind, local(each.slot_start)) for each in released] == writes


@pytest.mark.parametrize(
    ("wish", "offer"),
    [
        ("Woensdag om twee uur.", "niet vrij. Ik heb woensdag 13 januari om 13 uur, of om 15 uur"),
        ("Donderdag na drie uur.", "Ik heb donderdag 14 januari om 15 uur, of om 16 uur"),
        ("Woensdag of donderdag.", "Ik heb woensdag 13 januari om 9 uur"),
        ("Volgende week in de namiddag.", "Ik heb maandag 18 januari om 12 uur 30"),
        ("Zo snel mogelijk.", "Ik heb maandag 11 januari om 9 uur 30"),
        ("Rij toch om vijf uur.", "niet vrij. Ik heb vrijdag 15 januari om 16 uur"),
        ("Donderdag of vrijdag, in de namiddag.", "Ik heb donderdag 14 januari om 12 uur 30"),
        ("Elke dag behalve maandag.", "Ik heb dinsdag 12 januari"),
        ("Niet op woensdag, en niet in de voormiddag. Donderdag na twee uur.", "Ik heb donderdag 14 januari om 14 uur"),
        ("Zaterdag om tien uur.", "niet vrij. Ik heb vrijdag 15 januari om 10 uur"),
        ("Paasmaandag om tien uur.", "niet vrij. Ik heb dinsdag 30 maart om 10 uur"),
    ],
)
def test_the_nearest_slots_are_offered(wish, offer):
    assert offer in Talk(BOOK, BORN, wish).last.text


def test_an_unknown_number_sounds_like_a_wrong_birth_date():
    wrong = Talk(MOVE, OTHER[1], OTHER[1])
    assert wrong.said() == Talk(MOVE, BORN, BORN, caller="+3211999999").said()
    assert "afspraak" not in " ".join(wrong.said())


def test_birth_dates_cannot_be_guessed_at_length():
    for _ in range(MOST_WRONG_A_DAY // 2):
        Talk(MOVE, OTHER[1], OTHER[1])
    assert Talk(MOVE, BORN).last.sentence == "birth_date.wrong"


def test_twins_on_one_number_are_left_to_reception(database):
    replace_patients(database, [Patient(ref, date(1985, 3, 3), ("+3211000001",), "clinician-1") for ref in "ab"])
    assert Talk(BOOK, BORN, BORN).core.summary.route == "reception"


def test_an_agenda_that_was_never_read_or_is_stale_is_not_passed_off_as_current(database):
    question = "Wanneer is mijn afspraak?"
    assert Talk(question, BORN, at=MONDAY + timedelta(hours=1)).last.text.startswith("Volgens mijn laatste gegevens")
    database.execute("DELETE FROM agenda_clinicians")
    assert Talk(question, BORN).core.summary.route == "reception"


def test_out_of_hours_a_routine_caller_is_rung_back_unless_it_cannot_wait():
    talk = Talk("Ik wil een medewerker spreken.", at=SATURDAY)
    assert (talk.last.sentence, talk.of(Ring)) == ("call_back.closed", [])
    assert local(talk.call_backs()[0].due_at) == "Mon 18 13:00"
    talk.press("9")
    talk.wait(30)
    assert set(talk.first_rung()) == {"reception", "clinician-1", "clinician-2"}


@pytest.mark.parametrize("turns", [("", ""), ("Ik ben zo overstuur.",), ("Ik wil dood.",)])
def test_out_of_hours_what_is_not_routine_still_rings(turns):
    assert Talk(*turns, at=SATURDAY).of(Ring)


def test_no_call_back_is_promised_that_was_not_stored():
    talk = Talk(at=SATURDAY)
    talk.answers = False
    talk.press("9")
    talk.wait(120)
    assert talk.first_rung() == {"reception": 3}
    assert not [text for text in talk.said() if "terug" in text]


TURNS = [BOOK, MOVE, BORN, "Donderdag om elf uur.", "Ja.", "Nee.", "De eerste.", "Ik wil annuleren.", ""]
BARRING = [COST, "Ja, en hoeveel moet ik betalen?", "Ik wil dood.", ALARM]
SIGNALS = [events.CallerLeft(), events.FellBack(), events.Bridged(), events.HearingFailed(), events.CallerSpeaking()]
HAPPENINGS = st.lists(
    st.sampled_from([*TURNS, *SIGNALS, "listen", "listen", "answer", "journal", 2.0, 50.0]), max_size=9
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 4), HAPPENINGS, st.sampled_from(BARRING), HAPPENINGS, st.booleans())
def test_no_order_of_events_lets_a_crisis_or_payment_call_reach_the_agenda(stage, booked, before, bar, after, prompt):
    stage.reset(MONDAY)
    talk, was_heard = Talk(*BOOKED[:booked]), False
    talk.answers = prompt
    for place, each in enumerate([*before, bar, *after, *BOOKED, events.CallerLeft(), events.HearingEnded()]):
        was_heard |= place == len(before) and not talk.core.finished
        if each in ("listen", "answer", "journal"):
            {"listen": talk.listen, "answer": talk.answer, "journal": talk.intents}[each]()
        elif isinstance(each, str):
            talk.reply(each) if place % 3 else talk.cut_in(each)
        else:
            talk.wait(each) if isinstance(each, float) else talk.send(each)
    while talk.unanswered:
        talk.answer()
    assert not was_heard or "released" not in talk.states()


@pytest.mark.parametrize(
    "words",
    [
        "Nee, toch niet annuleren.",
        "Nee, ik kom toch.",
        "Oei, dat klopt niet.",
        "Nee, om elf uur.",
        "Non, finalement je viens.",
    ],
)
@pytest.mark.parametrize("is_late", [False, True])
def test_a_change_that_is_taken_back_is_not_released(words, is_late):
    talk = Talk("Ik wil annuleren.", BORN, "Ja.")
    assert (talk.hang_up(words) if is_late else talk.reply(words).hang_up()).states() == ["review"]
    assert talk.call_backs()


@pytest.mark.parametrize(
    ("place", "words"),
    [(3, "Ja. Is dat duur?"), (3, "Oui. C'est cher ?"), (2, "Vrijdag om tien uur. Hoeveel moet ik daarvoor rekenen?")],
)
def test_a_money_question_beside_an_answer_counts(place, words):
    assert Talk(*BOOKED[:place], words).last.sentence == "payment"


@pytest.mark.parametrize(
    ("turns", "kinds"),
    [
        (
            ("Ik wil woensdag afzeggen en vrijdag om tien uur komen.", BORN, "Ja, van woensdag naar vrijdag."),
            ["reschedule"],
        ),
        (("Ik wil annuleren.", BORN, "Ja, ik ben vandaag ziek geworden."), ["cancel"]),
        (("Ik wil annuleren.", BORN, "Ja, ik kan niet.", "Ja."), ["cancel"]),
        ((BOOK, BORN, "Laat maar, ik bel later terug.", "Nee."), []),
    ],
)
def test_what_was_meant_is_what_is_written(turns, kinds):
    talk = Talk(*turns).hang_up()
    assert ([each.kind for each in talk.intents()], talk.core.summary.outcome) == (kinds, "handled")


def test_staff_are_rung_for_a_distressed_caller_who_hung_up():
    talk = Talk("Ik ben zo overstuur.").hang_up()
    talk.wait(25)
    assert "clinician-1" in talk.first_rung()
