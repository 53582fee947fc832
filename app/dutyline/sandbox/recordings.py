"""Real human speech with transcripts, from Debian's packages: a game's Dutch actors, and Asterisk's prompts."""

import gzip
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dutyline.audio import PHONE_RATE, Audio
from dutyline.downloads.debian import unpacked
from dutyline.errors import DutylineError

_BAND_HZ = (300, 3400)
_DIALOGUE = re.compile(r'dialogId\("([^"]+)".*\)\s*dialogStr\("(.+)"\)')
_PROMPT = re.compile(r"^([\w/-]+): *(\S.*?)\s*$", re.MULTILINE)
_NOT_SPOKEN = re.compile(r"[\[(<]")  # transcripts describe tones and silences in brackets


@dataclass(frozen=True)
class Recording:
    path: Path
    text: str
    name: str
    """Such as `airplane/let-m-divna` (level and line) or `digits/7`."""


def recordings(language: str) -> list[Recording]:
    """In order of name. The packages are fetched on first use."""
    if language not in ("nl", "fr", "en"):
        raise DutylineError(f"There are no recordings in {language!r}. Choose from nl, fr, en.")
    found = _game_dialogue() if language == "nl" else _prompts(language)
    usable = {each.name: each for each in found if each.path.exists() and not _NOT_SPOKEN.search(each.text)}
    return [usable[name] for name in sorted(usable)]


def phone_band(audio: Audio) -> Audio:
    """What a telephone line leaves of `audio`: 300 to 3400 Hz, through 8 kHz A-law."""
    taps = np.arange(-64, 65)
    low, high = (2 * hz / PHONE_RATE * np.sinc(2 * hz / PHONE_RATE * taps) for hz in _BAND_HZ)
    samples = audio.at(PHONE_RATE).samples
    filtered = np.convolve(samples, (high - low) * np.hamming(len(taps)))[taps[-1] : taps[-1] + len(samples)]
    return Audio.from_alaw(Audio(filtered.astype(np.float32), PHONE_RATE).to_alaw())


def _game_dialogue() -> list[Recording]:
    game = unpacked("fillets-ng-data-nl", "fillets-ng-data", dependencies=False) / "usr/share/games/fillets-ng"
    return [
        Recording(game / "sound" / script.parent.name / "nl" / f"{line}.ogg", text, f"{script.parent.name}/{line}")
        # Levels from n to z are held out, so that there is speech that nothing here was tuned on.
        for script in game.glob("script/[a-m]*/dialogs_nl.lua")
        for line, text in _DIALOGUE.findall(script.read_text(encoding="utf-8"))
    ]


def _prompts(language: str) -> list[Recording]:
    package = f"asterisk-core-sounds-{language}"
    share = unpacked(f"{package}-wav", package, dependencies=False) / "usr/share"
    [sounds] = share.glob(f"asterisk/sounds/{language}_*")
    script = gzip.decompress((share / "doc" / package / f"core-sounds-{language}.txt.gz").read_bytes()).decode()
    return [Recording(sounds / f"{name}.wav", text, name) for name, text in _PROMPT.findall(script)]
