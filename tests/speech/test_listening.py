import queue

import numpy as np
import pytest

from dutyline.audio import PHONE_RATE, Audio, phone_band
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.recordings import recordings
from dutyline.speech.ear import Ear, transcript
from dutyline.speech.ears import Ears
from dutyline.speech.expectation import Expectation
from dutyline.speech.hearing import Failed, Finished, SpeechStarted, Turn, Window
from dutyline.speech.voice_activity import FRAME, VoiceActivity, silero

DUTCH = Expectation("nl")


def silence(seconds):
    return Audio(np.zeros(round(seconds * PHONE_RATE), np.float32), PHONE_RATE)


def heard(recogniser, *sounds, expectation=DUTCH):
    ear = Ear(recogniser, expectation)
    return [report for sound in sounds for report in ear.feed(sound)] + ear.close()


def texts(reports, kind):
    return [report.text for report in reports if isinstance(report, kind)]


class Counting:
    """Writes how long the audio was."""

    rate = PHONE_RATE

    def transcribe(self, audio, *_):
        return f"{audio.seconds:.2f}"


def test_a_window_spans_a_pause_that_ends_a_turn(parakeet):
    first, second = (synthetic_caller(text, "nl") for text in ("Ik heb een afspraak", "voor volgende week."))
    reports = heard(parakeet, first, silence(3), second, silence(2))
    assert len(texts(reports, Turn)) == 2
    assert any("Ik heb een" in text and "volgende week" in text for text in texts(reports, Window))


def test_a_monologue_has_bounded_windows_and_turns():
    reports = heard(Counting(), synthetic_caller("en toen ben ik naar de winkel gegaan " * 16, "nl"))
    assert max(map(float, texts(reports, Window))) == 4
    assert max(map(float, texts(reports, Turn))) < 15.1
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
        VoiceActivity(silero()).probability(Audio(np.zeros(FRAME, np.float32), 16000))
    with pytest.raises(ValueError, match="8000 Hz"):
        Ear(parakeet, DUTCH).feed(silence(1).at(16000))
    with pytest.raises(ValueError, match="16000 Hz"):
        parakeet.transcribe(silence(1), Expectation("nl"))
