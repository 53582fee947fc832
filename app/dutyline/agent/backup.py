"""A site in one zip file: its database, its settings, its lines' text and its Asterisk files."""

import contextlib
import datetime as dt
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from pydantic import AwareDatetime, BaseModel, ValidationError

from dutyline.config import Config, with_database
from dutyline.errors import DutylineError
from dutyline.paths import CONFIG, files_under
from dutyline.store import dump
from dutyline.store.database import MIGRATIONS, opened

_FOLDERS = ("lines", "asterisk")
_LABEL, _DATABASE, _SITE = "backup.json", "database.sql", "site/"


class Label(BaseModel):
    made_at: AwareDatetime
    migration: int


@dataclass(frozen=True)
class Restored:
    made_at: dt.datetime
    replaced: Path | None
    """A backup of what was there."""
    settings: Path | None
    """The backup's dutyline.toml, if the folder has another."""


def back_up(config_file: Path, to: Path) -> None:
    with with_database(config_file) as config:
        write_backup(to, config.database, _site_files(config_file, config))


def write_backup(to: Path, database: str, files: Mapping[str, Path]) -> None:
    """The file appears only when whole, and only its owner can read it."""
    if os.path.lexists(to):
        raise DutylineError(f"{to} exists already. Choose another name.")
    migration = dump.last_migration(database)
    try:
        with (
            tempfile.TemporaryDirectory(dir=to.parent, prefix=".backup-") as scratch,
            tempfile.NamedTemporaryFile(dir=scratch, delete=False) as partial,
        ):
            with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.writestr(_LABEL, Label(made_at=dt.datetime.now(dt.UTC), migration=migration).model_dump_json())
                for name, path in files.items():
                    archive.write(path, _SITE + name)
                with archive.open(_DATABASE, "w", force_zip64=True) as member:
                    dump.dump(database, member)
            partial.flush()
            os.fsync(partial.fileno())
            Path(partial.name).replace(to)
    except OSError as error:
        raise DutylineError(f"Cannot write {to}: {error.strerror} ({error.filename or to}).") from error


def restore(file: Path, folder: Path, replace: bool) -> Restored:
    """Checks everything before it changes any data. The folder's own dutyline.toml stays, and names the database."""
    with _reading(file) as (archive, label):
        members = {each.filename.removeprefix(_SITE): each for each in archive.infolist() if _is_site_file(each)}
        config_file, replaced, settings = folder / CONFIG, None, None
        if is_new := not config_file.exists():
            if replace:  # the backup's settings may name a database that is in use elsewhere
                raise DutylineError(f"--replace needs a {config_file} that names the database to replace.")
            if CONFIG.name not in members:
                raise DutylineError(f"{file} has no {CONFIG}, so write {config_file} first.")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _write(config_file, archive.read(members[CONFIG.name]), 0o600)
        theirs = archive.read(members.pop(CONFIG.name)) if CONFIG.name in members else config_file.read_bytes()
        with with_database(config_file) as config:
            own = _site_files(config_file, config)
            stale = [name for name in own if name.startswith("lines/") and name not in members]
            changed = [
                name
                for name, each in members.items()
                if (folder / name).exists() and (folder / name).read_bytes() != archive.read(each)
            ]
            tables = [f"the table {name}" for name in dump.tables_in_the_way(config.database)]
            if in_the_way := [*tables, *changed, *stale]:
                if not replace:
                    if is_new:
                        config_file.unlink()
                    named = ", ".join(in_the_way[:5]) + ", and more" * (len(in_the_way) > 5)
                    raise DutylineError(f"This would overwrite {named}. Nothing was restored; --replace allows it.")
                replaced = folder / f"before-restore-{dt.datetime.now(dt.UTC):%Y-%m-%dT%H-%M-%S}.zip"
                write_backup(replaced, config.database, own | {name: folder / name for name in changed})
            with archive.open(_DATABASE) as member:
                dump.load(config.database, member)
            with opened(config.database):  # through the migrations since
                pass
        for name in stale:
            (folder / name).unlink()
        for name, each in members.items():
            _write(folder / name, archive.read(each), each.external_attr >> 16 & 0o666)
        if theirs != config_file.read_bytes():
            _write(settings := folder / f"dutyline-{label.made_at:%Y-%m-%dT%H-%M-%S}.toml", theirs, 0o600)
        return Restored(label.made_at, replaced, settings)


def _site_files(config_file: Path, config: Config) -> dict[str, Path]:
    folder = config_file.absolute().parent
    recipe = config.agenda.typist.recipe if config.agenda and config.agenda.typist else None
    named = [folder / each for each in (config.desk.certificate, config.desk.key, recipe) if each]
    under = [each for name in _FOLDERS for each in files_under(folder / name)]
    inside = [each for each in (*named, *under) if each.is_file() and each.is_relative_to(folder)]
    files = {each.relative_to(folder).as_posix(): each for each in inside if ".." not in each.relative_to(folder).parts}
    return {CONFIG.name: config_file} | files


def _is_site_file(member: zipfile.ZipInfo) -> bool:
    name = PurePosixPath(member.filename.removeprefix(_SITE))
    if name.is_absolute() or ".." in name.parts:
        raise zipfile.BadZipFile("it names a file outside the site's folder")
    return member.filename.startswith(_SITE) and not member.is_dir()


@contextlib.contextmanager
def _reading(file: Path) -> Iterator[tuple[zipfile.ZipFile, Label]]:
    try:
        with zipfile.ZipFile(file) as archive:
            if archive.testzip() or not {_LABEL, _DATABASE} <= set(archive.namelist()):
                raise zipfile.BadZipFile("a part is damaged or missing")
            label = Label.model_validate_json(archive.read(_LABEL))
            if label.migration and not any(MIGRATIONS.glob(f"{label.migration:04}_*.sql")):
                raise DutylineError(f"{file} is from a newer Dutyline. Upgrade this one.")
            yield archive, label
    except (zipfile.BadZipFile, zlib.error, EOFError, ValidationError) as error:
        raise DutylineError(f"{file} is not a whole backup by Dutyline: {error}") from error
    except OSError as error:
        raise DutylineError(f"Cannot restore: {error.strerror} ({error.filename or file}).") from error


def _write(path: Path, content: bytes, mode: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    path.chmod(0o600)  # `mode` may not allow writing
    path.write_bytes(content)
    path.chmod(mode or 0o600)
