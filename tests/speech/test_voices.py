from dutyline.audio import Audio
from dutyline.errors import DutylineError
from dutyline.speech.ear import transcript
from dutyline.speech.expectation import Expectation
from dutyline.speech.voices import Voices


def test_piper_is_understood(parakeet):
    voices = Voices(["en"])
    assert not voices.notices
    sound = Audio.from_alaw(voices.speak("en", "Press nine to speak to a person."))
    assert "to speak to a person" in transcript(parakeet, sound, Expectation("en"))


def test_a_stand_in_speaks_and_is_announced_when_piper_cannot_be_had(parakeet, monkeypatch):
    def refuse(*_):
        raise DutylineError("No network.")

    monkeypatch.setattr("dutyline.speech.voices.PiperVoice", refuse)
    monkeypatch.setattr("dutyline.speech.voices._unless_refused", lambda _, download: download())
    voices = Voices(["fr"])
    assert "No Piper voice for fr" in voices.notices[0]
    assert voices.ready("fr", "Je reste en ligne avec vous.") is None
    voices.prepare("fr", ["Je reste en ligne avec vous."])
    assert "en ligne" in transcript(
        parakeet, Audio.from_alaw(voices.ready("fr", "Je reste en ligne avec vous.")), Expectation("fr")
    )
