"""Masking numbers that could identify someone, whether they were written as digits or as words.

No checksum is used: an ID number with one misheard digit fails its check, and is still nearly the number.
"""

import re
from dataclasses import dataclass
from functools import cache

from dutyline.language.spoken.numbers import number_spans
from dutyline.language.spoken.vocabulary import LANGUAGES, plain_words, vocabulary
from dutyline.language.words import plain

MASK = "#"
LONG_RUN = 5  # digits; a time or a year stays readable
WHOLE_ID = 8  # digits in one turn, however far apart
BEGUN_RUN = 3  # at the end of a turn, this many may be the start of a longer number
_WORD = re.compile(r"[^\W_]+")
_CLOCK_TIME = re.compile(r"([01]?\d|2[0-3])[:uh][0-5]\d")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass
class _Run:
    start: int
    end: int
    digits: int


class DigitMask:
    """For the turns of one call, in order, because a number can be dictated across several."""

    def __init__(self) -> None:
        self._carried = 0

    def turn(self, text: str) -> str:
        text = _printable(text)
        runs = _runs(text)
        if runs and _is_gap(text[: runs[0].start]):
            runs[0].digits += self._carried
        open_ended = runs[-1] if runs and _is_gap(text[runs[-1].end :]) else None
        if not _is_gap(text) or runs:  # a lone "euh" between two groups ends nothing
            self._carried = open_ended.digits if open_ended else 0
        hidden = [run for run in runs if run.digits >= LONG_RUN]
        if open_ended and BEGUN_RUN <= open_ended.digits < LONG_RUN and not _is_clock_time(text, open_ended):
            hidden.append(open_ended)
        scattered = [run for run in runs if run in hidden or not _is_clock_time(text, run)]
        return _masked(text, scattered if sum(run.digits for run in scattered) >= WHOLE_ID else hidden)


def mask_long_runs(text: str) -> str:
    text = _printable(text)
    return _masked(text, [run for run in _runs(text) if run.digits >= LONG_RUN])


def mask_window(text: str) -> str:
    """Windows overlap, so their short pieces of a number could be put together again."""
    text = _printable(text)
    at_edge = (run for run in _runs(text) if run.digits > 1 or _is_gap(text[: run.start]) or _is_gap(text[run.end :]))
    return _masked(text, list(at_edge))


def _runs(text: str) -> list[_Run]:
    spans = [_Run(digits.start(), digits.end(), len(digits[0])) for digits in re.finditer(r"\d+", text)]
    for language in LANGUAGES:  # the recogniser sometimes writes one language as another
        spans += [_Run(span.start, span.end, len(span.digits)) for span in number_spans(text, language)]
    runs: list[_Run] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end, -span.digits)):
        if not runs or not _is_gap(text[runs[-1].end : span.start]):
            runs.append(span)
        elif span.end > runs[-1].end:
            runs[-1].end = span.end
            runs[-1].digits += span.digits
    return runs


def _is_gap(between: str) -> bool:
    """Besides hesitations and words such as "and then", one word between two numbers may be a misheard digit."""
    return sum(word not in _fillers() for word in _WORD.findall(plain(between))) <= 1


@cache
def _fillers() -> frozenset[str]:
    dictations = [vocabulary(language).sections["dictation"] for language in LANGUAGES]
    return plain_words(
        word for each in dictations for kind in ("link", "hesitation", "separator") for word in each[kind]
    )


def _is_clock_time(text: str, run: _Run) -> bool:
    return bool(_CLOCK_TIME.fullmatch(text, run.start, run.end))


def _masked(text: str, runs: list[_Run]) -> str:
    """Word for word, so that the text keeps its shape."""
    for run in reversed(runs):
        text = text[: run.start] + _WORD.sub(MASK, text[run.start : run.end]) + text[run.end :]
    return text


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)
