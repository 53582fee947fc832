"""When a turn ends, and what happens if that was too soon."""

import numpy as np
import pytest

from dutyline.agent.interpreter import Interpreter
from dutyline.agent.line_folder import load_line
from dutyline.agent.patience import AT_ONCE, IN_MID_ANSWER, IN_MID_SENTENCE, SOON, UNFINISHED, UNSURE, VERB_LAST
from dutyline.audio import PHONE_RATE, Audio
from dutyline.call import events
from dutyline.call.commands import Ring, Say
from dutyline.call.flow import Kind
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.speech.ear import Ear
from dutyline.speech.expectation import Pause, Tone
from dutyline.speech.hearing import Turn, Window
from dutyline.speech.melody import tone
from dutyline.store.board import board_lines
from tests.call.talk import BOOK, BOOKED, BORN, Talk
from tests.call.virtual import MONDAY, clinic, loaded_clinic, replayed

MOVE = "Ik wil mijn afspraak verzetten."
DOUBTS = [
    "Ja, maar ik weet het toch niet.",
    "Ja, nee, om elf uur.",
    "Ja, maar liever wat later.",
    "Ja, dan zit ik in het buitenland voor mijn werk.",
]


def expecting(asks, language="nl"):
    interpreter = Interpreter(loaded_clinic(), language, MONDAY)
    interpreter.follow(Say("", "", language, asks=asks), language)
    return interpreter.expectation()


@pytest.mark.parametrize(
    ("asks", "text", "ends_on", "seconds"),
    [
        (Kind.OPEN, MOVE, Tone.FALLS, AT_ONCE),
        (Kind.OPEN, MOVE, Tone.LEVEL, UNSURE),
        (Kind.OPEN, "Kan ik mijn afspraak verzetten?", Tone.RISES, AT_ONCE),
        (Kind.OPEN, "Ik wil mijn afspraak verzetten naar", Tone.LEVEL, UNFINISHED),
        (Kind.OPEN, "Ik wil mijn afspraak verzetten naar", Tone.FALLS, UNFINISHED),
        (Kind.OPEN, "Goeiemorgen.", Tone.FALLS, IN_MID_ANSWER),
        (Kind.OPEN, "Ik wil dood.", Tone.FALLS, AT_ONCE),
        (Kind.OPEN, "Ik kan niet meer.", Tone.LEVEL, UNSURE),
        (Kind.CONFIRM, "Ja.", Tone.FALLS, AT_ONCE),
        (Kind.CONFIRM, "Ja.", Tone.LEVEL, SOON),
        (Kind.VESSEL, "Wij komen vanmiddag aan.", Tone.FALLS, UNSURE),
        (Kind.WHEN, "Donderdag, euh", Tone.LEVEL, UNFINISHED),
        (Kind.REFERENCE, "1 2 3", Tone.FALLS, IN_MID_ANSWER),
        (Kind.CONFIRM, "Nee.", Tone.LEVEL, IN_MID_SENTENCE),
        (Kind.BIRTH_DATE, "3 maart 1985.", Tone.LEVEL, AT_ONCE),
        (Kind.BIRTH_DATE, "3 maart.", Tone.FALLS, IN_MID_ANSWER),
        (Kind.WHEN, "Vrijdag.", Tone.LEVEL, IN_MID_SENTENCE),
        (Kind.WHEN, "Vrijdag om tien uur.", Tone.FALLS, AT_ONCE),
    ],
)
def test_the_wait_follows_the_words_and_the_tone(asks, text, ends_on, seconds):
    assert expecting(asks).patience(Pause(text, 1.0, ends_on)).seconds == seconds


def test_german_waits_longer():
    assert expecting(Kind.CONFIRM, "de").patience(Pause("Ja.", 1.0, Tone.FALLS)).seconds == AT_ONCE + VERB_LAST


@pytest.mark.parametrize("hertz", [90, 220])
@pytest.mark.parametrize(("semitones", "expected"), [(-5, Tone.FALLS), (0, Tone.LEVEL), (4, Tone.RISES)])
def test_the_tone_of_a_low_or_a_high_voice_without_its_fundamental(hertz, semitones, expected):
    pitch = hertz * 2 ** (np.interp(np.arange(12_000), [10_400, 11_600], [0, semitones]) / 12)
    phase = 2 * np.pi * np.cumsum(pitch) / PHONE_RATE
    assert tone(sum(np.sin(each * phase) / each for each in range(3, 9)).astype(np.float32)) is expected


@pytest.mark.parametrize("length", [0, 1, 500])
def test_silence_has_no_tone(length):
    assert tone(np.zeros(length, np.float32)) is Tone.LEVEL


@pytest.mark.parametrize(("pause", "is_reopened"), [(0.6, True), (2.0, False)])
def test_a_caller_who_goes_on_reopens_the_turn(parakeet, pause, is_reopened):
    first, second = (synthetic_caller(text, "nl").samples for text in (MOVE, "Liefst naar vrijdag."))
    ear = Ear(parakeet, expecting(Kind.OPEN))
    reports = ear.feed(Audio(np.concatenate([np.pad(first, (0, int(pause * PHONE_RATE))), second]), PHONE_RATE))
    reports += ear.close()
    early, late = (each for each in reports if isinstance(each, Turn))
    assert (late.start == early.start, "afspraak" in late.text) == (is_reopened, is_reopened)
    assert "vrijdag" in [each for each in reports if isinstance(each, Window)][-1].text


def goes_on(talk, first, whole):
    talk.listen()
    for text in (first, whole):
        talk.send(events.CallerSpeaking(), events.CallerInterrupting(), talk.interpreter.event(Turn(text, 5.0, 6.0)))
    return talk


@pytest.mark.usefixtures("talking")
class TestGoingOn:
    def test_the_rest_of_a_request_counts(self):
        talk = goes_on(Talk(), MOVE, "Ik wil mijn afspraak verzetten naar vrijdag om tien uur.")
        assert talk.last.sentence == "birth_date"
        assert "naar vrijdag 15 januari om 10 uur" in talk.reply(BORN).last.text

    def test_a_crisis_in_the_rest_rings(self):
        talk = goes_on(Talk(), MOVE, "Ik wil mijn afspraak verzetten, want morgen ben ik er niet meer, ik wil dood.")
        assert {each.role for each in talk.of(Ring)} == {"clinician"}

    def test_words_that_add_nothing_bring_the_sentence_again(self):
        talk = goes_on(Talk(*BOOKED[:-1]), "Ja.", "Ja, dat klopt.")
        assert talk.last.sentence == "requested"
        assert talk.hang_up().states() == ["released"]

    @pytest.mark.parametrize("whole", DOUBTS)
    @pytest.mark.parametrize("is_quick", [True, False], ids=["quick back end", "slow back end"])
    def test_a_yes_that_turns_into_a_doubt_is_not_booked(self, whole, is_quick):
        talk = Talk(*BOOKED[:-1])
        talk.answers = is_quick
        goes_on(talk, "Ja.", whole)
        talk.answers = True
        talk.answer()
        assert [each.role for each in talk.of(Ring)] == ["reception"]
        assert talk.hang_up().states() == ["review"]
        assert replayed(clinic(), talk.steps) == [step.commands for step in talk.steps]

    def test_a_birth_date_that_comes_twice_is_masked_twice(self):
        talk = goes_on(Talk(BOOK), "Drie drie vijfentachtig.", "Drie drie vijfentachtig alstublieft.")
        assert "vijfentachtig" not in repr(talk.steps)
        assert talk.last.sentence == "when"

    def test_asking_for_a_person_at_night_in_two_breaths_is_no_objection(self):
        talk = Talk(at=MONDAY.replace(hour=23))
        goes_on(talk, "Ik wil iemand spreken.", "Ik wil iemand spreken over mijn afspraak van vrijdag.")
        assert (talk.of(Ring), len(talk.call_backs())) == ([], 1)

    def test_a_barges_report_is_posted_once(self, stage):
        stage.reset(MONDAY, "barge")
        talk = Talk(loaded=load_line("barge"), caller="+31610000001")
        goes_on(talk, "We zijn leeg en beschikbaar.", "We zijn leeg en beschikbaar vanaf morgen.")
        with stage.backends.pool.connection() as connection:
            assert [len(each.reports) for each in board_lines(connection, MONDAY)] == [1]

    def test_a_brokers_follow_up_keeps_its_consignment(self, stage):
        stage.reset(MONDAY, "port")
        talk = Talk("Wat is de status van NL12345678?", "Ja.", loaded=load_line("port"), caller="+31100000001")
        assert goes_on(talk, "En welke baan?", "En welke baan moet ik morgen nemen?").last.sentence == "answer"

    def test_the_minutes_of_an_hour_correct_the_read_back(self):
        talk = goes_on(Talk(BOOK, BORN), "Vrijdag om tien uur.", "Vrijdag om tien uur dertig.")
        assert "10 uur 30" in talk.last.text

    def test_a_yes_to_an_offer_never_confirms_the_read_back(self):
        talk = goes_on(Talk(BOOK, BORN, "Vrijdag."), "De eerste.", "De eerste, ja, dat is goed.")
        assert (talk.last.sentence, talk.states()) == ("read_back", [])
