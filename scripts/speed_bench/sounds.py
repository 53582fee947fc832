"""What callers say, as audio that ends on its last sound. It is kept in the cache, so every run hears the same."""

import hashlib
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from dutyline.audio import PHONE_RATE, Audio, Samples
from dutyline.downloads.once import built_once
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.speech.espeak import unpacked_mbrola
from dutyline.speech.piper_voice import PiperVoice
from dutyline.speech.synthesis import LEVEL, spoken
from dutyline.speech.voice_list import listing
from speed_bench.media import on_the_line

PIPER = {"john": "en/en_US/john/medium/en_US-john-medium", "cori": "en/en_GB/cori/high/en_GB-cori-high"}

_BLOCK = PHONE_RATE // 200
_AUDIBLE = 10 ** (-35 / 20)  # of the loudest 5 ms
_WORDS_A_MINUTE = (150, 170, 135)
_DRAWN_OUT = 1.3  # the last two sounds before a hesitation
_EUH = [["_", "60"], ["@", "380"]]

Phonemes = list[list[str]]  # MBROLA's input: a name, milliseconds, and points of pitch


@dataclass(frozen=True, eq=False)
class Clip:
    audio: Audio
    mark: float = 0.0
    """Seconds to the start of its pause, or to the end of its alarm word."""

    @cached_property
    def frames(self) -> list[bytes]:
        return on_the_line(self.audio)


def said(text: str, language: str, voice: str) -> Clip:
    """`voice` is one of `synthetic_caller`'s six variants, a name in `PIPER`, or the path of a recording."""

    def make() -> Clip:
        if voice.isdigit():
            return _trimmed(synthetic_caller(text, language, int(voice)))
        return _trimmed(spoken(_piper(voice), text) if voice in PIPER else Audio.read(Path(voice)))

    return _kept(make, text, language, voice)


def marked(before: str, after: str, language: str, variant: int, pause: float = 0.0, euh: bool = False) -> Clip:
    """One sentence, marked between its two halves, where the speaker may pause.

    espeak-ng plans the sentence whole, so the intonation carries on across the pause. The silence is put among its
    phonemes, and the two before it are drawn out as a hesitant speaker's are. MBROLA then speaks those.
    """

    def make() -> Clip:
        voices = listing(language).mbrola
        espeak = unpacked_mbrola(language, voices[variant % len(voices)])
        assert espeak.data
        speed = str(_WORDS_A_MINUTE[variant // len(voices) % len(_WORDS_A_MINUTE)])

        def run(command: list[str | Path], text: str) -> bytes:
            path = {"PATH": f"{espeak.program.parent}:/usr/bin:/bin"}
            return subprocess.check_output(
                command, input=f"{text}\n".encode(), cwd=espeak.data, env=path, stderr=subprocess.DEVNULL
            )

        def plan(text: str) -> Phonemes:
            planned = run([espeak.program, "--path=.", "-v", espeak.voice, "-s", speed, "-q", "--pho", "--stdin"], text)
            return [line.split() for line in planned.decode().splitlines() if re.match(r"\S+\s+\d+", line)]

        whole = plan(f"{before} {after}")
        sounds = [at for at, each in enumerate(whole) if each[0] != "_"]
        cut = len(sounds) - sum(each[0] != "_" for each in plan(after))
        head, tail = whole[: sounds[cut - 1] + 1], whole[sounds[cut] :]
        if pause:
            head[-2:] = [[name, str(round(int(ms) * _DRAWN_OUT)), *pitch] for name, ms, *pitch in head[-2:]]
            head += _EUH if euh else []
            tail = [["_", str(round(1000 * pause))], *tail]
        database = f"espeak-ng-data/mbrola/{espeak.voice.removeprefix('mb-')}"
        phonemes = "\n".join(" ".join(each) for each in head + tail)
        wave = run([espeak.program.with_name("mbrola"), "-e", database, "-", "-.wav"], phonemes)
        audio = Audio(np.frombuffer(wave[44:], "<i2") / np.float32(2**15), int.from_bytes(wave[24:28], "little"))
        clip = _trimmed(audio, sum(int(each[1]) for each in head) / 1000)
        return _with_exact_pause(clip, pause) if pause else clip

    return _kept(make, before, after, language, variant, pause, euh)


def _audible_blocks(samples: Samples) -> list[int]:
    """Where each starts."""
    levels = np.pad(samples, (0, -len(samples) % _BLOCK)).reshape(-1, _BLOCK).std(axis=1)
    return [int(each) * _BLOCK for each in np.flatnonzero(levels > levels.max() * _AUDIBLE)]


def _with_exact_pause(clip: Clip, seconds: float) -> Clip:
    """MBROLA lets the sounds on either side reach into a silence, or fall short of it."""
    samples, middle = clip.audio.samples, (clip.mark + seconds / 2) * PHONE_RATE
    audible = _audible_blocks(samples)
    start, end = max(at for at in audible if at < middle) + _BLOCK, min(at for at in audible if at >= middle)
    silence = np.zeros(round(seconds * PHONE_RATE), np.float32)
    return Clip(Audio(np.concatenate([samples[:start], silence, samples[end:]]), PHONE_RATE), start / PHONE_RATE)


def _trimmed(audio: Audio, mark: float = 0.0) -> Clip:
    samples = audio.at(PHONE_RATE).samples
    first, *_, last = _audible_blocks(samples)
    kept = Audio(samples[first : last + _BLOCK], PHONE_RATE)
    gain = min(LEVEL / kept.level, 0.95 / np.abs(kept.samples).max())
    return Clip(Audio(kept.samples * np.float32(gain), PHONE_RATE), max(mark - first / PHONE_RATE, 0))


def _kept(make: Callable[[], Clip], *key: object) -> Clip:
    def build(folder: Path) -> None:
        clip = make()
        np.savez(folder / "clip.npz", samples=clip.audio.samples, mark=clip.mark)

    with np.load(
        built_once(f"speed/clips/{hashlib.sha256(repr(key).encode()).hexdigest()[:20]}", build) / "clip.npz"
    ) as kept:
        return Clip(Audio(kept["samples"], PHONE_RATE), float(kept["mark"]))


@cache
def _piper(name: str) -> PiperVoice:
    return PiperVoice(replace(listing("en"), piper=PIPER[name]))
