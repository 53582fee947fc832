"""Writing a site's folder. Whatever is there already stays as it is."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import jinja2
from cryptography.fernet import Fernet

from dutyline.config import read_config
from dutyline.errors import DutylineError
from dutyline.paths import CONFIG, shipped
from dutyline.setup.plan import Plan

SITE_DIALPLAN = Path("asterisk/dutyline.conf")
_PRIVATE, _READABLE = 0o600, 0o644
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


def shared_dialplan() -> list[Path]:
    """The files that every site's dutyline.conf includes."""
    return sorted(shipped("dialplan").glob("dutyline-*.conf"))


def write_site(folder: Path, plan: Plan) -> Iterator[tuple[Path, bool]]:
    """Yields each file or line, and whether it was written now."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for path, write in _contents(folder, plan):
            is_new = not os.path.lexists(path)
            if is_new:
                path.parent.mkdir(exist_ok=True)
                write(path)
            yield path, is_new
    except OSError as error:
        raise DutylineError(f"Cannot write in {folder}: {error.strerror or error}.") from error


def _contents(folder: Path, plan: Plan) -> Iterator[tuple[Path, Callable[[Path], None]]]:
    def rendered(mode: int, **values: object) -> Callable[[Path], None]:
        return lambda path: _create(_TEMPLATES.get_template(f"{path.name}.j2").render(vars(plan) | values), mode, path)

    fresh = {name: secrets.token_hex(16) for name in ("ari_password", "webhook_token")}
    yield folder / CONFIG, rendered(_PRIVATE, recording_key=Fernet.generate_key().decode(), **fresh)
    config = read_config(folder / CONFIG)  # it may be an earlier run's, and the rest must agree with it
    if not config.asterisk:
        raise DutylineError(f"{folder / CONFIG} is there already, with no [asterisk] table. Choose another folder.")
    account = {"ari_user": config.asterisk.user, "ari_password": config.asterisk.password}
    yield folder / "asterisk/dutyline-ari.conf", rendered(_PRIVATE, **account)
    yield folder / "asterisk/dutyline-http.conf", rendered(_READABLE)
    yield folder / SITE_DIALPLAN, rendered(_READABLE, agents=config.dialplan_globals)
    for source in shared_dialplan():
        yield folder / "asterisk" / source.name, partial(_create, source.read_text(), _READABLE)
    for line in plan.lines:
        yield folder / "lines" / line.name, partial(_copy_text, line.folder)


def _create(text: str, mode: int, path: Path) -> None:
    with open(path, "x", encoding="utf-8", opener=partial(os.open, mode=mode)) as file:
        file.write(text)


def _copy_text(installed: Path, path: Path) -> None:
    """It appears only when whole: a line with half of its phrases would load, and miss alarms."""
    partial_copy = path.with_name(f".{path.name}.partial")
    shutil.rmtree(partial_copy, ignore_errors=True)
    code = shutil.ignore_patterns("*.py", "__pycache__")
    shutil.copytree(installed, partial_copy, ignore=code, copy_function=shutil.copyfile)
    partial_copy.rename(path)
