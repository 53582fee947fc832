"""The agent's voice in each language, with its fixed sentences ready to play."""

import hashlib
import re
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from dutyline.audio import PHONE_RATE
from dutyline.errors import DutylineError
from dutyline.paths import cache
from dutyline.speech.espeak import installed_espeak, unpacked_espeak, unpacked_mbrola
from dutyline.speech.piper_voice import PiperVoice
from dutyline.speech.recogniser import CORES
from dutyline.speech.synthesis import Voice, spoken
from dutyline.speech.voice_list import listing

_EDITION = 1  # raised when the same voice and text should sound different, to leave old recordings behind
_REFUSAL_SECONDS = 24 * 3600
_BETWEEN_SENTENCES, _AFTER_A_COMMA = 0.25, 0.12  # seconds
_SILENCE = b"\xd5"
_SHORT = re.compile(r"\D{,9}")  # such as the letters that references start with
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\d\.)\s+")  # "3. März" is no end


def sentences(text: str) -> list[str]:
    return list(filter(None, _SENTENCE_END.split(text.strip())))


def opening(words: str) -> str:
    """The first words of a sentence, written so that the voice carries on."""
    return f"{words.rstrip(',:')},"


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
                _write_whole(path, self._sound(language, text, 0))
            self._prepared[language, text] = path.read_bytes()

    def warm_up(self) -> None:
        """So that no caller waits for a voice to load."""
        for language in self.languages:
            self._sound(language, "1", 0)

    def ready(self, language: str, text: str) -> bytes | None:
        """A prepared sentence, at once."""
        return self._prepared.get((language, text))

    def speak(self, language: str, text: str) -> bytes:
        """Any sentence; only what was prepared reaches the disk. Blocks, and may be called from any thread."""
        return b"".join(self._sound(language, *piece) for piece in self._pieces(language, text))

    def begin(self, language: str, text: str) -> list[Future[bytes]]:
        """The same sound in pieces, without blocking. The first is prepared, or else as short as it can be."""
        first, *others = self._pieces(language, text)
        later = (_synthesis(is_first=False).submit(self._sound, language, *piece) for piece in others)
        if self.ready(language, first[0]) is None:
            return [_synthesis(is_first=True).submit(self._sound, language, *first), *later]
        at_once = Future[bytes]()
        at_once.set_result(self._sound(language, *first))
        return [at_once, *later]

    def _pieces(self, language: str, text: str) -> list[tuple[str, float]]:
        """Each with the seconds of silence after it."""
        if self.ready(language, text) is not None:
            return [(text, 0)]
        first, *rest = sentences(text) or [""]
        pieces = [(each, _BETWEEN_SENTENCES) for each in (first, *rest)]
        if self.ready(language, first) is None:
            spaces = [space.start() for space in re.finditer(" ", first)]
            openings = [at for at in spaces if self.ready(language, opening(first[:at]))]
            if cut := openings[-1:] or [at for at in spaces if first[at - 1] in ",:"][:1]:
                pause = _AFTER_A_COMMA * (first[cut[0] - 1] in ",:")
                pieces[:1] = [(opening(first[: cut[0]]), pause), (first[cut[0] + 1 :], _BETWEEN_SENTENCES)]
        return [*pieces[:-1], (pieces[-1][0], 0)]

    def _sound(self, language: str, text: str, pause: float) -> bytes:
        sound = self.ready(language, text)
        if sound is None:
            sound = (_remembered if _SHORT.fullmatch(text) else _synthesised)(self._voices[language], text)
        return sound + _SILENCE * round(pause * PHONE_RATE)

    def _choose(self, language: str) -> Voice:
        listed = listing(language)
        try:
            return _unless_refused(f"piper-{language}", lambda: PiperVoice(listed))
        except DutylineError as refusal:
            voice = _stand_in(language)
            reason = " ".join(str(refusal).split())
            self.notices.append(f"No Piper voice for {language}, so the robotic {voice.name} speaks instead. {reason}")
            return voice


def _synthesised(voice: Voice, text: str) -> bytes:
    return spoken(voice, text).to_alaw()


_remembered = lru_cache(256)(_synthesised)


@lru_cache(2)
def _synthesis(*, is_first: bool) -> ThreadPoolExecutor:
    """A caller waits for the first piece, so it never queues behind the later pieces of others."""
    return ThreadPoolExecutor(CORES, "synthesis")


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
    Path(file.name).chmod(0o644)  # one user may prepare the cache for another
    Path(file.name).replace(path)
