"""Speech to text: what a recogniser does, and which ones there are."""

import os
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from dutyline.speech.expectation import Expectation

if TYPE_CHECKING:  # the command line needs the names below, and should start without numpy
    from dutyline.audio import Audio

CORES = len(os.sched_getaffinity(0))
DECODES_AT_ONCE = max(CORES, 2)  # two on one core, so that a short sound can pass a long one


@dataclass(frozen=True)
class Words:
    heard: str = field(default="", repr=False)
    answer: str = field(default="", repr=False)
    """The expected answer or cry that the sound is more like."""
    closure: float = 1.0
    """How sure the recogniser is that a sentence ended there."""

    @property
    def text(self) -> str:
        return self.answer or self.heard


class Recogniser(Protocol):
    rate: int
    slowest_seconds: float
    """For a few seconds of speech on a busy machine. Any longer, and something is wrong."""

    @property
    def is_ready(self) -> bool: ...

    def prepare(self, language: str) -> None:
        """Does now whatever would delay the first words in this language."""

    def transcribe(self, audio: "Audio", expectation: Expectation) -> Words:
        """The words in `audio`, which must be at `rate`; empty if there are none. Blocks, so keep it off the loop."""


class RecogniserName(StrEnum):
    PARAKEET = "parakeet"
    WHISPER = "whisper"


def prepare_recogniser(name: RecogniserName) -> None:
    """Downloads and builds the model, unless that has been done."""
    match name:
        case RecogniserName.PARAKEET:
            from dutyline.speech.parakeet.recogniser import prepared
        case RecogniserName.WHISPER:
            from dutyline.speech.whisper.recogniser import prepared
    prepared()


def load_recogniser(name: RecogniserName) -> Recogniser:
    """The recogniser, prepared if need be and warmed up."""
    match name:
        case RecogniserName.PARAKEET:
            from dutyline.speech.parakeet.recogniser import Parakeet

            return Parakeet()
        case RecogniserName.WHISPER:
            from dutyline.speech.whisper.recogniser import Whisper

            return Whisper()
