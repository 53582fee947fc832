from dutyline.agent.openings import fixed_pieces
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


def test_a_reply_starts_on_its_prepared_opening():
    template = '{{ "Dat is niet vrij." if is_taken }} Ik heb {{ start | moment }}. Wat past u?'
    assert fixed_pieces(template) == ["Dat is niet vrij.", "Ik heb,", "Wat past u?"]
    voices, text = Voices(["nl"]), "Ik heb vrijdag 8 januari om 10 uur. Wat past u?"
    voices.prepare("nl", fixed_pieces(template))
    pieces = voices.begin("nl", text)
    assert pieces[0].result(timeout=0) == voices.ready("nl", "Ik heb,")
    assert b"".join(each.result() for each in pieces) == voices.speak("nl", text)
    assert voices.ready("nl", "vrijdag 8 januari om 10 uur.") is None
