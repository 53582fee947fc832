"""A site's lines, kept up to date with its files and with the sentences that its staff have taught.

An edit is first loaded by a child process at the lowest priority. That finds mistakes, and leaves the trained model
and the spoken sentences in the cache, so the agent itself only reads them. Both work on one copy of the files, which
a further edit cannot change under them. A call keeps the version that it began with.
"""

import contextlib
import logging
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import psycopg
from psycopg_pool import ConnectionPool
from pydantic import TypeAdapter

from dutyline.agent import metrics
from dutyline.agent.agent import prepared_voices
from dutyline.agent.line_folder import LoadedLine, fixed_sentences, load_line, own_folder, read_line, site_line
from dutyline.call.line import Line
from dutyline.errors import DutylineError
from dutyline.language.training_text import Example
from dutyline.paths import files_under
from dutyline.processes import at_leisure
from dutyline.speech.voices import Voices
from dutyline.store.database import Connection, opened
from dutyline.store.lessons import live_text

LOOK_SECONDS = 2.0
LOAD_SECONDS = 3600.0  # training gets only the processor time that calls leave
_REQUEST = TypeAdapter(tuple[str, Path, list[Example]])

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Version:
    files: frozenset[tuple[Path, int, int]]
    taught: list[Example]


class SiteLines:
    def __init__(self, url: str, names: Iterable[str], rings_when_closed: bool, check: Callable[[Line], None]) -> None:
        """`check` raises if the site cannot run a line. `rings_when_closed` is for every line."""
        self._rings_when_closed, self._check = rings_when_closed, check
        with opened(url) as connection:
            self._seen = {name: _Version(_files(name), live_text(connection, name)) for name in names}
        self._tried = dict(self._seen)
        self._own: set[str] = set()
        self._loaded: dict[str, LoadedLine] = {}
        for name in self._seen:  # before the slow part
            check(read_line(name, *site_line(name)))
        self.lines: dict[str, LoadedLine] = {}
        for name, version in self._seen.items():
            self._use(load_line(name, version.taught))
            log.info("The %s line has %s text", name, "the site's own" if own_folder(name) else "its installed")

    def catch_up(self, pool: ConnectionPool[Connection], voices: Voices) -> None:
        """Takes up whatever has changed and has then stayed the same since the last look. Blocks."""
        taught = {name: version.taught for name, version in self._seen.items()}
        with contextlib.suppress(psycopg.Error), pool.connection(LOOK_SECONDS) as connection:
            taught = {name: live_text(connection, name) for name in taught}
        for name, earlier in self._seen.items():
            now = self._seen[name] = _Version(_files(name), taught[name])
            if now == earlier != self._tried[name]:
                self._tried[name] = now
                self._loaded.pop(name, None)
                try:
                    if name in self._own and not own_folder(name):  # the installed text is somebody else's
                        raise DutylineError("Its folder is gone.")
                    self._loaded[name] = _load_edit(name, now.taught, voices)
                    self._check(self._loaded[name].line)
                except (DutylineError, OSError, subprocess.TimeoutExpired) as error:
                    log.error("The %s line keeps its old text. %s", name, error)
                    metrics.EDIT_REFUSED.labels(name).set(1)
            if name in self._loaded:
                with contextlib.suppress(DutylineError):  # a role that it needs may have got a shift since
                    self._check(self._loaded[name].line)
                    self._use(self._loaded.pop(name))
                    log.info("The %s line now uses its new text", name)

    def _use(self, loaded: LoadedLine) -> None:
        line = replace(loaded.line, rings_when_closed=True) if self._rings_when_closed else loaded.line
        self.lines[line.name] = replace(loaded, line=line)
        self._own |= {line.name} if own_folder(line.name) else set()
        metrics.start_at_zero(line)
        metrics.EDIT_REFUSED.labels(line.name).set(0)


def _files(name: str) -> frozenset[tuple[Path, int, int]]:
    """Only a site's own: an installed line changes with an upgrade, which needs a restart."""
    folder, found = own_folder(name), set()
    for path in files_under(folder) if folder else ():
        if path.suffix in (".yaml", ".txt", ".tsv") and not path.name.startswith("."):
            with contextlib.suppress(OSError):  # an editor may be replacing it
                found.add((path, (status := path.stat()).st_ctime_ns, status.st_size))
    return frozenset(found)


def _load_edit(name: str, taught: list[Example], voices: Voices) -> LoadedLine:
    folder, _ = site_line(name)
    with tempfile.TemporaryDirectory(prefix="dutyline-") as scratch:
        copy = Path(scratch, folder.name)  # the cache goes by this name
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns(".*", "examples"))
        request = _REQUEST.dump_json((name, copy, taught))
        child = subprocess.run(at_leisure(__name__), input=request, capture_output=True, timeout=LOAD_SECONDS)
        if child.returncode:
            said = child.stderr.decode(errors="replace").strip().replace(str(copy), str(folder))
            raise DutylineError(said or f"Loading it stopped with status {child.returncode}.")
        loaded = load_line(name, taught, copy)
    for language in loaded.line.languages:
        if language not in voices.languages:
            raise DutylineError(f"Its new language, {language}, needs a restart.")
        voices.prepare(language, fixed_sentences(loaded.line, language))
    return loaded


def _fill_the_cache() -> None:
    name, folder, taught = _REQUEST.validate_json(sys.stdin.buffer.read())
    try:
        prepared_voices([load_line(name, taught, folder).line])
    except DutylineError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _fill_the_cache()
