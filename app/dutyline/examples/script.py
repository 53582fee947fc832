"""The caller of an example call: what they reply to each question, and how that sounds."""

from collections import Counter

import numpy as np

from dutyline.audio import PHONE_RATE, Audio, Samples, phone_band
from dutyline.call.flow import Kind
from dutyline.examples.file import ECHO, Case, Turn
from dutyline.language.spoken.answers import spellings
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.noises import NOISES, noise, scaled

THINKING_SECONDS = 0.4
KEY_SECONDS = 0.3
_MANNERS = (0, 4, 2)  # nobody repeats themselves sample for sample: the second time is slower
_SPEECH_LEVEL = 0.07
_NOISE_DECIBELS, _ECHO_DECIBELS = 15, 15  # below the caller, and below the agent
_VOICES_DECIBELS = 25  # other people are further from the phone
_ECHO_SAMPLES = PHONE_RATE // 5


class Script:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._asked: Counter[str] = Counter()
        self._said: Counter[str | None] = Counter()

    def reply(self, kind: Kind) -> Turn:
        example = self._case.example
        name = Kind.WHEN if kind is Kind.TIME else kind
        times = self._asked[name]
        self._asked[name] += 1
        if kind is Kind.OPEN:
            return example.says[times] if times < len(example.says) else Turn(silence=0)
        if given := getattr(example.answers, name):
            turn: Turn = given[min(times, len(given) - 1)]
            return turn
        default = {Kind.CONFIRM: ("answer", "yes"), Kind.MORE: ("answer", "no"), Kind.WHICH: ("ordinal", "1")}.get(kind)
        return Turn(text=spellings(example.speaks, *default)[0]) if default else Turn(silence=0)

    def sound(self, turn: Turn) -> Audio:
        if turn.audio:
            return Audio.read(self._case.file.parent / turn.audio).at(PHONE_RATE)
        voice = _MANNERS[self._said[turn.text] % len(_MANNERS)]
        self._said[turn.text] += 1
        speech = synthetic_caller(turn.text or "", self._case.example.speaks, voice)
        return scaled(phone_band(speech), _SPEECH_LEVEL) if speech.seconds else speech


class Room:
    """What the caller's microphone picks up, frame by frame."""

    def __init__(self, case: Case) -> None:
        self._speech: Samples = np.zeros(0, np.float32)
        self._echo: Samples = np.zeros(_ECHO_SAMPLES, np.float32)
        self._echo_gain = np.float32(10 ** (-_ECHO_DECIBELS / 20) * (case.noise == ECHO))
        self._background, self._at = np.zeros(1, np.float32), 0
        if case.noise not in ("", ECHO):
            sound = noise(case.noise) if case.noise in NOISES else Audio.read(case.file.parent / case.noise)
            decibels = _VOICES_DECIBELS if case.noise in ("radio", "children") else _NOISE_DECIBELS
            self._background = np.append(scaled(sound, _SPEECH_LEVEL / 10 ** (decibels / 20)).samples, np.float32(0))

    def say(self, speech: Audio) -> None:
        self._speech = speech.require(PHONE_RATE)

    def frame(self, played: Audio) -> Audio:
        """As long as `played`, which is what the caller hears meanwhile."""
        size = len(played.samples)
        echo, self._echo = np.split(np.concatenate([self._echo, played.samples]), [size])
        speech, self._speech = np.split(self._speech, [size])
        background = self._background[np.arange(self._at, self._at + size) % len(self._background)]
        self._at += size
        return Audio(np.pad(speech, (0, size - len(speech))) + self._echo_gain * echo + background, PHONE_RATE)
