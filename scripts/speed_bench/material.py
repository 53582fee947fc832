"""The callers' sentences, in two sets: `tuning`, which may be looked at, and `held-out`, which is only for measuring.

To try a change without SIP, with `scripts` on the path:

    for each in hesitations("tuning"):
        each.clip.audio, each.clip.mark, each.seconds  # the pause starts at the mark, and lasts for those seconds
"""

import datetime as dt
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import soundfile
import yaml

from dutyline.sandbox.recordings import recordings
from speed_bench.sounds import PIPER, Clip, marked, said

SETS = ("tuning", "held-out")
OPENING = "greeting"
BORN = dt.date(1980, 5, 12)  # for a patient whose script gives no date

_MARK = re.compile(r" (\|\||\||~) ")
_PLACES = {"|": "in a phrase", "||": "after a clause", "~": "with euh"}
_VARIANTS = (0, 2, 1, 4, 0, 3, 2, 4, 5)  # two in three have the clearer voice
_REAL = (("clinic", "nl"), ("port", "en"), ("barge", "nl"), ("clinic", "fr"), ("port", "nl"))
_ROUTINE_CALLS_A_REAL_ONE = 3
_CLOSINGS = ("requested", "appointments", "noted", "plan", "availability", "answer")


@dataclass(frozen=True)
class Script:
    """A whole call: what the caller says after each of the agent's sentences."""

    line: str
    language: str
    voice: str
    says: dict[str, str]
    born: dt.date = BORN
    has_appointment: bool = False
    clips: dict[str, Clip] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.clips.update({sentence: said(text, self.language, self.voice) for sentence, text in self.says.items()})

    def step_after(self, sentence: str) -> str | None:
        """The key of `says` that answers this sentence."""
        step = "closing" if sentence in _CLOSINGS else sentence
        return step if step in self.says else None


@dataclass(frozen=True)
class Hesitation:
    line: str
    language: str
    asked: str  # the name of the agent's sentence that this answers
    text: str
    place: str
    seconds: float
    clip: Clip


@dataclass(frozen=True)
class Alarm:
    line: str
    language: str
    text: str
    is_unbroken: bool
    clip: Clip  # marked at the end of the alarm word


def voice_kind(voice: str) -> str:
    return "MBROLA" if voice.isdigit() else "Piper" if voice in PIPER else "real"


@cache
def _written(name: str) -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text()))


@cache
def scripts(name: str) -> list[Script]:
    """Routine calls on all lines, and among them real recordings, which are no requests."""
    mixed, real = [], _real(name)
    for number, each in enumerate(_written(name)["calls"], 1):
        mixed.append(Script(**each | {"voice": str(each["voice"])}))
        if number % _ROUTINE_CALLS_A_REAL_ONE == 0:
            mixed.append(next(real))
    return mixed


def _real(name: str) -> Iterator[Script]:
    choice, found = random.Random(0), {language: recordings(language) for language in ("nl", "fr", "en")}
    while True:
        for line, language in _REAL:
            sentences = [
                each
                for each in found[language][SETS.index(name) :: len(SETS)]
                if re.fullmatch(r"[^.?!:]{25,70}[.?!]", each.text) and soundfile.info(each.path).duration > 2.5
            ]
            chosen = choice.choice(sentences)
            yield Script(line, language, str(chosen.path), {OPENING: chosen.text})


@cache
def hesitations(name: str) -> list[Hesitation]:
    """One for each mark in each sentence, with a pause of 300 to 900 ms there."""
    choice, found = random.Random(0), list[Hesitation]()
    for group, sentences in _written(name)["pauses"].items():
        line, language, asked = group.split()
        for sentence in sentences:
            for mark in _MARK.finditer(sentence):
                before, after = (_MARK.sub(" ", half) for half in (sentence[: mark.start()], sentence[mark.end() :]))
                seconds, variant = choice.randrange(300, 901, 10) / 1000, _VARIANTS[len(found) % len(_VARIANTS)]
                clip = marked(before, after, language, variant, seconds, euh=mark[1] == "~")
                text = f"{before} {mark[1]} {after}"
                found.append(Hesitation(line, language, asked, text, _PLACES[mark[1]], seconds, clip))
    choice.shuffle(found)
    return found


@cache
def alarms(name: str, count: int) -> list[Alarm]:
    """`count` that end on the alarm word, each followed by its twin, in which the caller talks on without a break."""
    written, found = _written(name)["alarms"], []
    for number in range(count):
        lap, at = divmod(number, len(written))
        line, language, text, goes_on = written[at]
        variant = 2 * ((at + lap) % 3)
        clip = said(f"{text}.", language, str(variant))
        found.append(Alarm(line, language, text, False, Clip(clip.audio, clip.audio.seconds)))
        found.append(Alarm(line, language, text, True, marked(text, goes_on, language, variant)))
    return found
