"""Both recognisers with their real models, on real voices at telephone quality."""

import logging
import re
from concurrent.futures import ThreadPoolExecutor

import jiwer
import numpy as np
import pytest

from dutyline.audio import Audio, phone_band
from dutyline.errors import DutylineError
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.recordings import recordings
from dutyline.speech.expectation import Expectation
from dutyline.speech.recogniser import RecogniserName, load_recogniser
from dutyline.speech.whisper.recogniser import spoken

RATE = 16000


@pytest.fixture(scope="module")
def whisper():
    return load_recogniser(RecogniserName.WHISPER)


@pytest.fixture(params=RecogniserName)
def recogniser(request):
    return request.getfixturevalue(request.param.value)


@pytest.fixture(scope="module")
def dutch():
    return [each for each in recordings("nl") if each.name < "g"]


@pytest.fixture(scope="module")
def sentence(dutch):
    return next(by_phone(each) for each in dutch if each.text == "We moeten alles hier goed bekijken.")


def by_phone(recording):
    return phone_band(Audio.read(recording.path)).at(RATE)


def prompt(language, name):
    return next(by_phone(each) for each in recordings(language) if each.name == name)


def words(text):
    return " ".join(re.findall(r"\w+", text.lower()))


def silence(seconds):
    return Audio(np.zeros(round(seconds * RATE), np.float32), RATE)


def joined(*parts):
    return Audio(np.concatenate([part.samples for part in parts]), RATE)


def noises():
    time = np.arange(2 * RATE) / RATE
    hiss = np.random.default_rng(0).normal(0, 0.05, len(time))
    sounds = {
        "muted": 0 * time,
        "hiss": hiss,
        "hum": 0.1 * np.sin(2 * np.pi * 50 * time) + 0.05 * np.sin(2 * np.pi * 350 * time),
        "diesel": np.convolve(hiss, np.hanning(24) / 4, "same") * (1 + 0.5 * np.sin(2 * np.pi * 23 * time)),
        "gust": hiss * np.hanning(len(time)),
    }
    return [pytest.param(phone_band(Audio(s.astype(np.float32), RATE)).at(RATE), id=name) for name, s in sounds.items()]


def test_audio_at_another_rate_is_refused(recogniser, sentence):
    with pytest.raises(ValueError, match="expected audio at 16000 Hz, got 8000 Hz"):
        recogniser.transcribe(sentence.at(8000), Expectation("nl"))


@pytest.mark.parametrize("noise", noises())
def test_noise_alone_gives_no_text(recogniser, noise):
    assert [recogniser.transcribe(noise, Expectation(each)).text for each in ("nl", "fr", "de", "en")] == [""] * 4


@pytest.mark.parametrize("length", [0, 1, 200])
def test_next_to_no_audio_gives_no_text(recogniser, length):
    assert recogniser.transcribe(Audio(np.full(length, 0.5, np.float32), RATE), Expectation("nl")).text == ""


def test_english_is_heard_and_never_printed_or_logged(recogniser, capfd, caplog):
    audio = prompt("en", "conf-onlyperson")
    capfd.readouterr()
    with caplog.at_level(logging.DEBUG):
        assert (
            words(recogniser.transcribe(audio, Expectation("en")).text)
            == "you are currently the only person in this conference"
        )
    assert capfd.readouterr() == ("", "")
    assert "conference" not in caplog.text


def test_french_is_heard(recogniser):
    assert (
        "le seul participant dans cette conférence"
        in recogniser.transcribe(prompt("fr", "conf-onlyperson"), Expectation("fr")).text
    )


def test_calls_can_share_a_recogniser(recogniser, sentence):
    turns = [(sentence, Expectation("nl")), (prompt("en", "conf-onlyperson"), Expectation("en"))]
    with ThreadPoolExecutor(2) as threads:
        together = list(threads.map(lambda turn: recogniser.transcribe(*turn).text, turns))
    assert together == [recogniser.transcribe(*turn).text for turn in turns]


def test_parakeet_word_error_on_dutch(parakeet, dutch):
    sample = dutch[::18]
    heard = [words(parakeet.transcribe(by_phone(each), Expectation("nl")).text) for each in sample]
    assert len(heard) >= 35
    assert all(heard)
    assert jiwer.wer([words(each.text) for each in sample], heard) <= 0.27


@pytest.mark.parametrize("seconds", [0, 0.2, 0.4, 0.8, 5])
def test_digital_silence_around_a_phrase_changes_nothing(parakeet, sentence, seconds):
    muted_line = phone_band(silence(seconds + 0.02)).at(RATE)
    for parts in (sentence, silence(seconds)), (silence(seconds), sentence), (muted_line, sentence, muted_line):
        assert (
            words(parakeet.transcribe(joined(*parts), Expectation("nl")).text) == "we moeten alles hier goed bekijken"
        )


def test_a_monologue_beyond_the_encoders_reach_is_heard_to_its_end(parakeet, dutch, sentence):
    monologue = joined(*(by_phone(each) for each in dutch[:12]), silence(0.5), sentence)
    assert monologue.seconds > 35
    said = words(" ".join(each.text for each in dutch[:12]))
    heard = words(parakeet.transcribe(monologue, Expectation("nl")).text)
    assert heard.endswith("goed bekijken")
    assert jiwer.wer(f"{said} we moeten alles hier goed bekijken", heard) < 0.35


def test_whisper_hears_dutch(whisper):
    clear = synthetic_caller("Ik wil graag een afspraak maken voor volgende week.", "nl").at(RATE)
    assert "volgende week" in words(whisper.transcribe(clear, Expectation("nl")).text)


def test_whisper_refuses_a_language_it_does_not_know(whisper, sentence):
    with pytest.raises(DutylineError, match="'flemish'"):
        whisper.transcribe(sentence, Expectation("flemish"))


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("TV GELDERLAND 2021.", ""),
        ("MUZIEK.", ""),
        ("*zap*", ""),
        ("...", ""),
        ("Sous-titres réalisés par la communauté d'Amara.org", ""),
        ("[zucht] Ik kan niet meer.", "Ik kan niet meer."),
        ("HELP!", "HELP!"),
        ("De muziek staat te luid.", "De muziek staat te luid."),
    ],
)
def test_whispers_captions_are_not_speech(written, said):
    assert spoken(written) == said
