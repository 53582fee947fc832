"""A few words in the call's language, for the recogniser to hear in front of the caller.

Parakeet cannot be told the language, and writes a short or noisy phrase in whichever one it resembles. After a lead-in
it keeps to the lead-in's language, unless the caller clearly speaks another.
"""

from functools import cache

import numpy as np

from dutyline.audio import PHONE_RATE, Audio, Samples, phone_band
from dutyline.speech.voice_list import listing
from dutyline.speech.voices import Voices

_PAUSE_SECONDS = 0.25
_LOUDER = 1.4  # than the caller
_ROOM_TONE = 0.002


def led_in(speech: Samples, language: str, rate: int, step: int) -> tuple[Samples, int]:
    """The lead-in and `speech`, and where the speech starts, which is at a multiple of `step`."""
    if not (parts := lead_in(language, rate, step)):
        return speech, 0
    lead, pause, tone = parts
    before = lead * np.float32(_LOUDER * Audio(speech, rate).level) + tone
    return np.concatenate([before, speech, pause]), len(before)


@cache
def lead_in(language: str, rate: int, step: int) -> tuple[Samples, Samples, Samples] | None:
    """The words at level 1, a pause to end on, and room tone to lay under the words. May download a voice."""
    if not (text := listing(language).lead_in):
        return None
    voices = Voices([language])
    voices.prepare(language, [text])
    words = phone_band(Audio.from_alaw(voices.speak(language, text))).at(rate)
    pause = round(_PAUSE_SECONDS * rate)
    lead = np.pad(words.samples / np.float32(words.level), (-(len(words.samples) + pause) % step, pause))
    hiss = np.random.default_rng(0).normal(0, _ROOM_TONE, len(lead)).astype(np.float32)
    tone = Audio(hiss, PHONE_RATE).at(rate).samples
    return lead, tone[:pause], tone[: len(lead)]
