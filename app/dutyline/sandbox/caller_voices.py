"""Synthetic callers for the demo and tests."""

import re
from dataclasses import replace

from dutyline.audio import Audio
from dutyline.language.spoken.numbers import digits
from dutyline.speech.espeak import unpacked_mbrola
from dutyline.speech.synthesis import spoken
from dutyline.speech.voice_list import listing

_MANNERS = (("150", "50"), ("170", "60"), ("130", "40"))  # words a minute, and pitch from 0 to 99
# espeak stresses "vijfentachtig" on its "en", as nobody does. It says 85 rightly.
_DUTCH_COMPOUND = re.compile(r"(?i)(een|twee|drie|vier|vijf|zes|zeven|acht|negen)[eë]n\w{3,5}tig\b")


def synthetic_caller(text: str, language: str, variant: int = 0) -> Audio:
    """`text` at 8 kHz with no silence around it. There are six variants; the even ones have the clearer voice."""
    if language == "nl":
        text = _DUTCH_COMPOUND.sub(lambda number: f" {digits(number[0], 'nl') or number[0]}", text)
    voices = listing(language).mbrola
    manner, voice = divmod(variant, len(voices))
    speed, pitch = _MANNERS[manner % len(_MANNERS)]
    return spoken(replace(unpacked_mbrola(language, voices[voice]), options=("-s", speed, "-p", pitch)), text)
