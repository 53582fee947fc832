"""Piper's neural voices."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from dutyline.audio import Audio
from dutyline.downloads.hub import fetch
from dutyline.speech.synthesis import NICENESS
from dutyline.speech.voice_list import Listing

if TYPE_CHECKING:
    import piper

_SENTENCE_GAP_SECONDS = 0.25
# For the network alone: a starved thread that holds the interpreter stalls every call. Linux nices a thread by itself.
_NICELY = ThreadPoolExecutor(thread_name_prefix="piper", initializer=os.nice, initargs=(NICENESS,))


class PiperVoice:
    """Downloads the voice if need be, but loads it only when something has to be synthesised."""

    def __init__(self, listing: Listing) -> None:
        self.name = f"piper-{Path(listing.piper).name}-{listing.revision[:8]}"
        self._settings = fetch(listing.repo, listing.revision, f"{listing.piper}.onnx.json")
        self._weights = fetch(listing.repo, listing.revision, f"{listing.piper}.onnx")
        self._model: piper.PiperVoice | None = None
        self._loading = threading.Lock()

    def synthesise(self, text: str) -> Audio:
        with self._loading:
            model = self._model = self._model or self._load()
        gap = np.zeros(int(_SENTENCE_GAP_SECONDS * model.config.sample_rate), np.float32)
        parts = [gap]
        # Piper's own `synthesize` would write the text to the debug log.
        for phonemes in filter(None, model.phonemize(text)):
            sound = _NICELY.submit(model.phoneme_ids_to_audio, model.phonemes_to_ids(phonemes)).result()
            parts += [np.asarray(sound, np.float32), gap]
        return Audio(np.concatenate(parts), model.config.sample_rate)

    def _load(self) -> "piper.PiperVoice":
        import onnxruntime
        import piper

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # listening for alarms comes first
        options.enable_mem_pattern = False  # it keeps a plan for every length of sentence that it has seen
        options.enable_cpu_mem_arena = False
        session = onnxruntime.InferenceSession(self._weights, options, providers=["CPUExecutionProvider"])
        return piper.PiperVoice(session, piper.PiperConfig.from_dict(json.loads(self._settings.read_bytes())))
