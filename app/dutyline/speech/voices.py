"""The agent's voice in each language, with its fixed sentences ready to play."""

import hashlib
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from dutyline.errors import DutylineError
from dutyline.paths import cache
from dutyline.speech.espeak import installed_espeak, unpacked_espeak, unpacked_mbrola
from dutyline.speech.piper_voice import PiperVoice
from dutyline.speech.synthesis import Voice, spoken
from dutyline.speech.voice_list import listing

_EDITION = 1  # raised when the same voice and text should sound different, to leave old recordings behind
_REFUSAL_SECONDS = 24 * 3600


class Voices:
    """Sentences as 8 kHz A-law. Creating this may download voices."""

    def __init__(self, languages: Iterable[str]) -> None:
        self.notices: list[str] = []
        self._voices = {language: self._choose(language) for language in dict.fromkeys(languages)}
        self.languages = tuple(self._voices)
        self._prepared: dict[tuple[str, str], bytes] = {}

    def prepare(self, language: str, texts: Iterable[str]) -> None:
        """Keeps these sentences in memory and on disk, so they must hold nothing personal."""
        folder = cache() / "sentences" / f"{self._voices[language].name}-{_EDITION}"
        folder.mkdir(parents=True, exist_ok=True)
        for text in texts:
            path = folder / f"{hashlib.sha256(text.encode()).hexdigest()}.alaw"
            if not path.exists():
                _write_whole(path, self.speak(language, text))
            self._prepared[language, text] = path.read_bytes()

    def ready(self, language: str, text: str) -> bytes | None:
        """A prepared sentence, at once."""
        return self._prepared.get((language, text))

    def speak(self, language: str, text: str) -> bytes:
        """Any sentence; one that was not prepared is kept nowhere. Blocks, and may be called from any thread."""
        sound = self.ready(language, text)
        return spoken(self._voices[language], text).to_alaw() if sound is None else sound

    def _choose(self, language: str) -> Voice:
        listed = listing(language)
        try:
            return _unless_refused(f"piper-{language}", lambda: PiperVoice(listed))
        except DutylineError as refusal:
            voice = _stand_in(language)
            reason = " ".join(str(refusal).split())
            self.notices.append(f"No Piper voice for {language}, so the robotic {voice.name} speaks instead. {reason}")
            return voice


def _stand_in(language: str) -> Voice:
    try:
        return installed_espeak(language) or _unless_refused(
            f"mbrola-{language}", lambda: unpacked_mbrola(language, listing(language).mbrola[0])
        )
    except DutylineError:
        return unpacked_espeak(language)


def _unless_refused(name: str, download: Callable[[], Voice]) -> Voice:
    """A failed download is not tried again for a day, so that a restart does not wait for the network."""
    note = cache() / "refused" / name
    if note.exists() and 0 <= time.time() - note.stat().st_mtime < _REFUSAL_SECONDS:
        raise DutylineError(f"{note.read_text()} To try again today, delete {note}.")
    try:
        return download()
    except DutylineError as error:
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(str(error))
        raise


def _write_whole(path: Path, sound: bytes) -> None:
    with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".partial", delete=False) as file:
        file.write(sound)
    Path(file.name).replace(path)
