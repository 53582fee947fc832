"""Mending a word that the recogniser got nearly right, where the question leaves little else that it could be."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from dutyline.language.spoken.terms import terms
from dutyline.language.spoken.vocabulary import vocabulary
from dutyline.language.words import plain

_LEAST_LIKENESS = 80
_WORD = re.compile(r"[^\W\d_]+")
# A telephone line blurs these. It also loses an f or a v altogether, which likeness allows for.
_BLURRED = str.maketrans("dbvzgo", "tpfsxa")


def with_nearest_weekday(text: str, language: str) -> str:
    return _with_nearest(text, language, "w", range(7), "[wrmoe]")


def with_nearest_month(text: str, language: str) -> str:
    return _with_nearest(text, language, "m", range(1, 13), "m")


def _with_nearest(text: str, language: str, symbol: str, numbers: Sequence[int], settled_by: str) -> str:
    """One word, or two in a row, that mean nothing as they stand and sound like just one of these."""
    if re.search(rf"\b{settled_by}\d", terms(text, language)):
        return text
    names = [vocabulary(language).sections["calendar"][f"{symbol}{number}"][0] for number in numbers]
    unknown = [word for word in _WORD.finditer(text) if terms(word[0], language) in ("_ ", "but ")]
    spans = [(first.start(), last.end()) for at, first in enumerate(unknown) for last in unknown[at : at + 2]]
    sounds = {name: _sound(name) for name in names}
    for start, end in (span for span in spans if text[slice(*span)].count(" ") <= 1 and span[1] - span[0] >= 4):
        heard = _sound(text[start:end])
        near = [name for name, sound in sounds.items() if fuzz.ratio(heard, sound) >= _LEAST_LIKENESS]
        if len(near) == 1:
            return f"{text[:start]}{near[0]}{text[end:]}"
    return text


def _sound(text: str) -> str:
    return plain(text).replace(" ", "").replace("ch", "g").translate(_BLURRED)
