"""espeak-ng, alone or through an MBROLA voice: robotic, but to be had from any Debian or Ubuntu mirror."""

import io
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import soundfile

from dutyline.audio import Audio
from dutyline.downloads.debian import TRIPLET, unpacked
from dutyline.downloads.once import built_once
from dutyline.errors import DutylineError
from dutyline.speech.synthesis import NICENESS
from dutyline.speech.voice_list import listing

_WORDS_A_MINUTE = 150
_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Espeak:
    voice: str
    program: Path
    data: Path | None = None
    """The folder that holds `espeak-ng-data`, if it is not the machine's own."""
    options: tuple[str, ...] = ("-s", str(_WORDS_A_MINUTE))

    @property
    def name(self) -> str:
        return f"espeak-ng-{self.voice}"

    def synthesise(self, text: str) -> Audio:
        # espeak-ng cuts a long data path short, so it is run from that folder. It looks for mbrola on PATH.
        command = [str(self.program), *(["--path=."] if self.data else []), "-v", self.voice, *self.options]
        environment = os.environ | {"PATH": f"{self.program.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"}
        try:
            result = subprocess.run(
                ["nice", f"-{NICENESS}", *command, "-b", "1", "--stdin", "--stdout"],
                input=f"{text}\n".encode(),  # never an argument, which every user of the machine can read
                capture_output=True,
                cwd=self.data,
                env=environment,
                timeout=_TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise DutylineError(f"{self.program} did not finish speaking as {self.voice}.") from None
        if result.returncode or not result.stdout:
            # Its messages can quote the text, so they are left out.
            raise DutylineError(f"{self.program} could not speak as {self.voice} (exit status {result.returncode}).")
        return Audio(*soundfile.read(io.BytesIO(result.stdout), dtype="float32"))


def installed_espeak(language: str) -> Espeak | None:
    program = shutil.which("espeak-ng")
    if not program:
        return None
    mbrola = listing(language).mbrola[0]
    has_mbrola = shutil.which("mbrola") and Path("/usr/share/mbrola", mbrola).exists()
    return Espeak(f"mb-{mbrola}" if has_mbrola else language, Path(program))


def unpacked_espeak(language: str) -> Espeak:
    root = unpacked("espeak-ng", programs=("espeak-ng",))
    return Espeak(language, root / "run" / "espeak-ng", root / "usr" / "lib" / TRIPLET)


def unpacked_mbrola(language: str, voice: str) -> Espeak:
    """`voice` is one of the language's listed MBROLA voices."""
    root = unpacked("espeak-ng", "mbrola", programs=("espeak-ng", "mbrola"))
    voices = unpacked(*(f"mbrola-{name}" for name in listing(language).mbrola), dependencies=False)

    def join(folder: Path) -> None:
        data = folder / "espeak-ng-data"
        links = {data / path.name: path for path in (root / "usr" / "lib" / TRIPLET / "espeak-ng-data").iterdir()}
        links[data / "mbrola" / voice] = voices / "usr" / "share" / "mbrola" / voice / voice
        (data / "mbrola").mkdir(parents=True)
        for link, target in links.items():
            link.symlink_to(os.path.relpath(target, link.parent))  # so that the cache can be moved

    return Espeak(
        f"mb-{voice}", root / "run" / "espeak-ng", built_once(f"mbrola/{voice}-{root.name}-{voices.name}", join)
    )
