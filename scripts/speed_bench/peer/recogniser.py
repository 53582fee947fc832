"""Dutyline's recogniser for a process in another environment: pickled requests in, a line of text out for each."""

import contextlib
import pickle
import sys

import numpy as np

from dutyline.audio import Audio
from dutyline.speech.expectation import Expectation
from dutyline.speech.recogniser import RecogniserName, load_recogniser


def serve() -> None:
    recogniser = load_recogniser(RecogniserName.PARAKEET)
    for language in ("nl", "fr", "en"):
        recogniser.prepare(language)
    print(flush=True)
    with contextlib.suppress(EOFError):
        while True:
            language, rate, pcm = pickle.load(sys.stdin.buffer)
            audio = Audio((np.frombuffer(pcm, np.int16) / 2**15).astype(np.float32), rate)
            print(recogniser.transcribe(audio.at(recogniser.rate), Expectation(language)).text, flush=True)


if __name__ == "__main__":
    serve()
