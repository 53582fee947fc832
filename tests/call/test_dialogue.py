"""Conversation repair, with the clinic's flow and the real understanding of text."""

from dataclasses import replace

import pytest

from dutyline.call import events
from dutyline.call.commands import HandOff, HangUp, Hush, Say
from dutyline.call.flow import Done, Flow, Kind, ask
from tests.call.talk import BOOK, BOOKED, BORN, Talk
from tests.call.virtual import ALARM, MONDAY, VirtualCall, clinic, replayed

pytestmark = pytest.mark.usefixtures("talking")


class AskingForAReference(Flow):
    def serve(self, request):
        said = yield from ask("time", Kind.REFERENCE)
        yield from ask("digits", Kind.CONFIRM, digits=said.digits)
        return Done("more")


def asking_for_a_reference():
    extra = {"digits": "{{ digits | digit_by_digit }}?"}
    sentences = {name: each | extra for name, each in clinic().sentences.items()}
    return replace(clinic(), flow=AskingForAReference, sentences=sentences)


def test_details_given_together_are_not_asked_for():
    talk = Talk("Ik ben geboren op drie maart vijfentachtig en wil een afspraak maken op vrijdag om tien uur.")
    assert talk.last.text.endswith("13 januari wilt u ook komen op vrijdag 15 januari om 10 uur. Klopt dat?")


@pytest.mark.parametrize("correction", ["Nee, om elf uur.", "Ja, maar liever om elf uur.", "Elf uur."])
def test_a_correction_changes_only_what_it_names(correction):
    assert "vrijdag 15 januari om 11 uur" in Talk(BOOK, BORN, "Vrijdag om tien uur.", correction).last.text


def test_a_plain_no_asks_afresh():
    talk = Talk(BOOK, BORN, "Vrijdag om tien uur.", "Nee.", "Donderdag.")
    assert talk.last.sentence == "offer"
    talk.reply("Nee.", "Drie.")
    assert "donderdag 14 januari om 15 uur" in talk.last.text


def test_say_that_again_repeats_but_not_for_ever():
    talk = Talk(BOOK, "Wablief?", "Kunt u dat herhalen?", "Sorry?")
    assert talk.said()[-4:] == ["Wat is de geboortedatum van de patiënt?"] * 4
    talk.reply("Wat zegt u?")
    assert talk.core.summary.route == "reception"


def test_a_change_of_subject_keeps_the_birth_date_and_is_in_the_briefing():
    talk = Talk(BOOK, BORN, "Eigenlijk wil ik annuleren.")
    talk.press("9")
    assert talk.said().count("Wat is de geboortedatum van de patiënt?") == 1
    talk.accept("reception")
    assert "P-001: wil annuleren. Het gaat over woensdag 13 januari" in talk.said(talk.leg("reception"))[-1]
    assert not talk.of(HandOff)
    assert HandOff(1) in talk.send(events.LegKeyPressed(1, "1"))


def test_someone_who_hangs_up_in_the_briefing_is_rung_again():
    talk = Talk("Ik wil annuleren.", caller=None)
    talk.accept("reception")
    talk.send(events.LegEnded(1, "hung up"))
    talk.wait(5)
    assert talk.leg("reception") == 2


def test_unsure_asks_once_and_then_rings_a_person():
    talk = Talk("De appels zijn rijp dit jaar.")
    assert (talk.last.sentence, talk.core.summary.route) == ("greeting.again", None)
    talk.reply("De peren ook.")
    assert talk.core.summary.route == "reception"


def test_unsure_and_distressed_rings_at_once():
    assert Talk("Ik ben zo overstuur.").first_rung()


def test_a_voice_with_no_words_gets_a_question_and_then_a_person():
    assert Talk("").last.sentence == "greeting.again"
    assert Talk("", "").core.summary.route == "reception"


def test_an_unknown_caller_gets_a_follow_up_in_the_second_language():
    for record, languages in ((None, ["nl", "fr", "nl"]), ("nl", ["nl", "nl"])):
        talk = Talk("", record=record)
        talk.listen()
        assert [say.language for say in talk.of(Say)] == languages


@pytest.mark.parametrize(
    ("record", "prefix", "hour", "opens"),
    [
        ("nl", "fr", 20, "nl"),
        (None, "nl", 20, "nl"),
        ("de", None, 20, "fr"),
        (None, None, 3, "fr"),
        (None, None, 8, "nl"),
    ],
)
def test_the_record_comes_before_the_prefix_and_the_hour(record, prefix, hour, opens):
    line = replace(clinic(), language_from_hour={8: "nl", 18: "fr"})
    assert (
        VirtualCall(language=prefix, record=record, at=MONDAY.replace(hour=hour), line=line).core.summary.language
        == opens
    )


def test_the_agent_follows_the_caller_but_not_one_word():
    assert Talk("Je voudrais prendre rendez-vous.").last.text == "Quelle est la date de naissance du patient ?"
    talk = Talk(BOOK, BORN, "Vendredi.")
    assert talk.last.text.startswith("Ik heb vrijdag")


def test_fault_10_text_with_no_start_of_speech_is_answered():
    talk = Talk()
    talk.listen()
    talk.send(talk.interpreter.turn(BOOK))
    assert talk.last.sentence == "birth_date"


def test_fault_11_a_cough_and_then_silence_gets_a_new_prompt():
    talk = Talk(BOOK)
    talk.listen()
    talk.send(events.CallerSpeaking(), events.Heard("", "turn"))
    talk.wait(6)
    assert talk.last.sentence == "birth_date.again"


def test_fault_12_a_yes_over_the_read_back_confirms_nothing():
    talk = Talk(BOOK, BORN, "Vrijdag om tien uur.")
    assert [type(each) for each in talk.cut_in("Ja.")] == [Hush, Say]
    assert (talk.last.sentence, talk.core.summary.route) == ("read_back", None)
    talk.reply("Ja.")
    assert talk.last.sentence == "requested"


def test_fault_13_nine_is_a_person_in_mid_prompt_but_a_digit_in_mid_number():
    talk = Talk(BOOK)
    talk.press("03031985")
    assert (talk.last.sentence, talk.core.summary.route) == ("when", None)
    talk.press("9")
    assert talk.core.summary.route == "reception"


def test_a_lone_nine_at_a_reference_is_a_person_after_a_pause():
    talk = Talk(BOOK, line=asking_for_a_reference())
    talk.press("9")
    talk.wait(3)
    assert talk.core.summary.route == "reception"


def test_fault_15_a_read_back_is_the_stored_digits_and_the_journal_has_none():
    talk = Talk(BOOK, "Nul nul zeven, dubbel vijf, 30.", line=asking_for_a_reference())
    assert talk.last.text == "nul, nul, zeven, vijf, vijf, drie, nul?"
    assert not [piece for piece in ("0075530", "zeven", "vijf") if piece in repr(talk.steps)]


def test_an_interrupted_crisis_script_is_said_again_in_full():
    talk = Talk()
    talk.send(ALARM)
    assert Hush() in talk.cut_in("Ja maar luister")
    talk.wait(3)
    assert talk.last.sentence == "crisis.ringing"
    assert Hush() not in talk.cut_in("Hallo")


def test_an_alarm_over_the_goodbye_stops_the_hang_up():
    talk = Talk(*BOOKED, "Nee.")
    assert talk.last.sentence == "goodbye"
    talk.send(ALARM)
    talk.wait(30)
    assert not talk.of(HangUp)


def test_a_caller_who_never_stops_talking_over_the_goodbye_is_rung_back():
    talk = Talk(*BOOKED, "Nee.")
    talk.send(events.Spoken("goodbye"), events.CallerSpeaking())
    talk.wait(29)
    assert not talk.of(HangUp)
    talk.wait(2)
    assert talk.of(HangUp)
    talk.send(events.HearingEnded())
    assert [each.reason for each in talk.call_backs()] == ["cut_off"]


def test_a_conversation_replays_from_its_redacted_journal():
    talk = Talk(BOOK)
    talk.press("03031985")
    talk.reply("Vrijdag om 10:30.", "Nee, donderdag.", "Ja.")
    assert replayed(clinic(), talk.steps) == [step.commands for step in talk.steps]


@pytest.mark.parametrize(
    "objection",
    [
        "Vrijdag moet ik werken.",
        "Een andere dag graag.",
        "Ja, om zeven uur.",
        "Ja, een uur later.",
        "Nee, een week later.",
    ],
)
def test_an_objection_to_the_read_back_is_no_yes(objection):
    talk = Talk(BOOK, BORN, "Vrijdag om tien uur.", objection)
    assert talk.last.sentence in ("when", "read_back.again") or "15 januari om 10 uur" not in talk.last.text
    assert not talk.intents()


@pytest.mark.parametrize(
    ("turns", "moment"),
    [
        (["Volgende week.", "Dinsdag.", "Om tien uur."], "19 januari om 10 uur"),
        (["Donderdagavond.", "Om acht uur."], "niet vrij. Ik heb donderdag 14 januari om 1"),
    ],
)
def test_a_week_or_part_of_the_day_carries_over(turns, moment):
    assert moment in Talk(BOOK, BORN, *turns).last.text


def test_distress_counts_even_beside_an_answer():
    assert Talk(BOOK, BORN, "Vandaag, ik ben in paniek.").first_rung()


def test_another_date_is_not_the_birth_date():
    assert Talk("Ik wil de afspraak van 12 december 2026 verzetten.").last.sentence == "birth_date"


def test_an_id_keyed_as_a_birth_date_is_not_stored_as_one():
    talk = Talk(BOOK)
    talk.press("111222333")
    assert not any(step.event.get("details", {}).get("born") for step in talk.steps)


def test_the_day_to_cancel_is_in_the_briefing():
    talk = Talk("Ik wil mijn afspraak van donderdag annuleren.", caller=None)
    talk.accept("reception")
    assert "donderdag 14 januari" in talk.said(1)[-1]
