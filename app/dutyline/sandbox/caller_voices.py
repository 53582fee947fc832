"""Synthetic callers for the demo and tests."""

from dataclasses import replace

from dutyline.audio import Audio
from dutyline.speech.espeak import unpacked_mbrola
from dutyline.speech.synthesis import spoken
from dutyline.speech.voice_list import listing

_MANNERS = (("150", "50"), ("170", "60"), ("130", "40"))  # words a minute, and pitch from 0 to 99


def synthetic_caller(text: str, language: str, variant: int = 0) -> Audio:
    """`text` at 8 kHz with no silence around it. There are six variants; the even ones have the clearer voice."""
    voices = listing(language).mbrola
    manner, voice = divmod(variant, len(voices))
    speed, pitch = _MANNERS[manner % len(_MANNERS)]
    return spoken(replace(unpacked_mbrola(language, voices[voice]), options=("-s", speed, "-p", pitch)), text)
