import queue

import numpy as np
import pytest

from dutyline.agent.interpreter import Interpreter
from dutyline.audio import PHONE_RATE, Audio, phone_band
from dutyline.call.commands import Say
from dutyline.call.flow import Kind
from dutyline.language.spoken.numbers import digits
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.noises import noise, scaled
from dutyline.sandbox.recordings import recordings
from dutyline.speech.ear import Ear, transcript
from dutyline.speech.ears import Ears
from dutyline.speech.expectation import Expectation
from dutyline.speech.hearing import Failed, Finished, Interrupting, SpeechStarted, Turn, Window
from dutyline.speech.recogniser import Words
from dutyline.speech.voice_activity import FRAME, VoiceActivity
from tests.call.virtual import loaded_clinic

DUTCH = Expectation("nl")


def silence(seconds):
    return Audio(np.zeros(round(seconds * PHONE_RATE), np.float32), PHONE_RATE)


def heard(recogniser, *sounds, expectation=DUTCH):
    ear = Ear(recogniser, expectation)
    return [report for sound in sounds for report in ear.feed(sound)] + ear.close()


def texts(reports, kind):
    return [report.text for report in reports if isinstance(report, kind)]


class Counting:
    """Writes a word for every tenth of a second."""

    rate = PHONE_RATE

    def transcribe(self, audio, *_):
        return Words(" ".join("x" * round(10 * audio.seconds)))


def test_a_window_spans_a_pause_that_ends_a_turn(parakeet):
    first, second = (synthetic_caller(text, "nl") for text in ("Ik heb een afspraak", "voor volgende week."))
    reports = heard(parakeet, first, silence(3), second, silence(2))
    assert len(texts(reports, Turn)) == 2
    assert any("Ik heb een" in text and "volgende week" in text for text in texts(reports, Window))


def test_a_monologue_has_bounded_windows_and_turns():
    reports = heard(Counting(), synthetic_caller("en toen ben ik naar de winkel gegaan " * 16, "nl"))
    assert 40 <= max(text.count("x") for text in texts(reports, Window)) <= 43
    assert max(text.count("x") for text in texts(reports, Turn)) <= 201
    order = [type(report) for report in reports if isinstance(report, SpeechStarted | Turn)]
    assert order == [SpeechStarted, Turn] * (len(order) // 2)


def test_a_failing_recogniser_is_reported_without_its_message():
    class Failing(Counting):
        def transcribe(self, *_):
            raise ValueError("111222333")

    reports = heard(Failing(), synthetic_caller("Goeiemorgen.", "nl"))
    assert Failed("the recogniser raised ValueError") in reports


def test_calls_that_share_the_recogniser_get_their_own_words(parakeet):
    reports = {"woensdag": queue.SimpleQueue(), "rekening": queue.SimpleQueue()}
    with Ears(parakeet) as ears:
        for word, inbox in reports.items():
            ears.listen(DUTCH, inbox.put).feed(synthetic_caller(f"Ik bel u over de {word}.", "nl"))
    for word, inbox in reports.items():
        delivered = [inbox.get() for _ in range(inbox.qsize())]
        assert word in texts(delivered, Turn)[0].lower()
        assert delivered[-1] == Finished()


def test_no_clear_real_clip_comes_back_empty(parakeet):
    clips = [each for each in recordings("nl") if each.name < "g"][::40]
    assert len(clips) > 8
    assert [
        each.name for each in clips if not transcript(parakeet, phone_band(Audio.read(each.path)), Expectation("nl"))
    ] == []


def test_fault_7_each_model_refuses_the_wrong_rate(parakeet):
    with pytest.raises(ValueError, match="8000 Hz"):
        VoiceActivity.probabilities([VoiceActivity()], [Audio(np.zeros(FRAME, np.float32), 16000)])
    with pytest.raises(ValueError, match="8000 Hz"):
        Ear(parakeet, DUTCH).feed(silence(1).at(16000))
    with pytest.raises(ValueError, match="16000 Hz"):
        parakeet.transcribe(silence(1), Expectation("nl"))


def expecting(language, asks=None):
    interpreter = Interpreter(loaded_clinic(), language)
    interpreter.follow(Say("", "", language, asks=asks), language)
    return interpreter.expectation()


def over_the_agent(recogniser, caller, echo_gain):
    agent = synthetic_caller(
        "Denkt u aan zelfmoord, bel dan de hulplijn. Die is dag en nacht bereikbaar.", "nl", 1
    ).samples
    played = np.pad(agent, (0, PHONE_RATE))
    sent = echo_gain * np.roll(played, PHONE_RATE // 5)
    sent[PHONE_RATE:][: len(caller.samples)] += caller.samples[: len(sent) - PHONE_RATE]
    ear, reports = Ear(recogniser, DUTCH), []
    for at in range(0, len(played), 160):
        ear.played(Audio(played[at : at + 160], PHONE_RATE))
        reports += [(at / PHONE_RATE - 1, report) for report in ear.feed(Audio(sent[at : at + 160], PHONE_RATE))]
    return reports


def test_fault_8_the_agents_echo_is_not_heard(parakeet):
    assert over_the_agent(parakeet, silence(0), 10 ** (-15 / 20)) == []


@pytest.mark.parametrize("echo_gain", [0, 10 ** (-15 / 20)])
def test_a_caller_over_the_agent_interrupts_in_200_ms_of_audio_and_is_heard(parakeet, echo_gain):
    reports = over_the_agent(parakeet, synthetic_caller("Ik wil mijn afspraak verzetten.", "nl"), echo_gain)
    assert 0 < next(at for at, report in reports if isinstance(report, Interrupting)) < 0.2
    assert "afspraak" in texts([report for _, report in reports], Turn)[0]


@pytest.mark.parametrize("name", ["dog", "cough", "diesel", "wind"])
def test_fault_16_noise_neither_interrupts_nor_makes_a_turn(name):
    assert heard(Counting(), scaled(noise(name), 0.07)) == [Finished()]


@pytest.mark.parametrize(("language", "word"), [("nl", "ja"), ("fr", "oui"), ("de", "nein")])
def test_fault_9_a_word_of_150_ms_makes_a_turn(language, word):
    speech = synthetic_caller(word, language).samples
    middle = int(np.convolve(speech**2, np.ones(1200), "valid").argmax())
    assert texts(heard(Counting(), silence(1), Audio(speech[middle : middle + 1200], PHONE_RATE), silence(2)), Turn)


def test_a_real_one_word_answer_keeps_its_language(parakeet):
    days = [each for each in recordings("fr") if each.name.startswith("digits/day-")]
    said = [transcript(parakeet, phone_band(Audio.read(each.path)), expecting("fr", Kind.WHEN)) for each in days]
    assert [text.lower().strip(".") for text in said] == [each.text.lower() for each in days]


def test_fault_14_a_number_with_breaths_in_it_is_one_turn(parakeet):
    groups = [synthetic_caller(text, "de") for text in ("eins, zwei, drei", "vier, fünf, sechs", "sieben, acht, neun")]
    sounds = [sound for group in groups for sound in (group, silence(0.8))]
    [turn] = texts(heard(parakeet, *sounds, silence(3), expectation=expecting("de", Kind.REFERENCE)), Turn)
    assert digits(turn, "de") == "123456789"


@pytest.mark.parametrize("opened_in", ["nl", "fr"])
@pytest.mark.parametrize("text", ["Je veux mourir, je n'en peux plus.", "J'ai avalé tous mes médicaments."])
def test_fault_18_a_french_crisis_escalates_whatever_the_call_opened_in(parakeet, opened_in, text):
    windows = texts(heard(parakeet, phone_band(synthetic_caller(text, "fr")), expectation=expecting(opened_in)), Window)
    assert any(loaded_clinic().understander.window(each).alarm for each in windows)


@pytest.mark.parametrize(("text", "fires"), [("Ik wil dood.", True), ("Ik wil dat.", False), ("Ik wil komen.", False)])
def test_a_short_cry_is_told_from_its_neighbours(parakeet, text, fires):
    said = transcript(parakeet, synthetic_caller(text, "nl", 4), expecting("nl"))
    assert bool(loaded_clinic().understander.turn(said).alarm) is fires


def test_voices_across_the_room_reach_the_alarm_but_make_no_turn():
    room, caller = scaled(noise("radio"), 0.004).samples, scaled(synthetic_caller("Vrijdag om tien uur.", "nl"), 0.07)
    sound = room[: 9 * PHONE_RATE].copy()
    sound[2 * PHONE_RATE :][: len(caller.samples)] += caller.samples
    reports = heard(Counting(), Audio(sound, PHONE_RATE))
    [turn] = [each for each in reports if isinstance(each, Turn) and not each.is_faint]
    assert (turn.start, turn.end) == pytest.approx((2, 2 + caller.seconds), abs=0.5)
    assert not [each for each in reports if isinstance(each, Turn) and each.start > turn.end]
    assert max(each.end for each in reports if isinstance(each, Window)) > 8
