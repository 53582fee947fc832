"""Real human speech with transcripts, from Debian's packages: a game's Dutch actors, and Asterisk's prompts."""

import gzip
import re
from dataclasses import dataclass
from pathlib import Path

import soundfile

from dutyline.downloads.debian import unpacked
from dutyline.errors import DutylineError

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
    usable = {each.name: each for each in found if _has_sound(each.path) and not _NOT_SPOKEN.search(each.text)}
    return [usable[name] for name in sorted(usable)]


def _has_sound(path: Path) -> bool:
    return path.exists() and soundfile.info(path).frames > 0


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
