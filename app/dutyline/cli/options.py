"""Options that several commands share."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from dutyline import paths
from dutyline.errors import DutylineError

CONFIG = paths.CONFIG


@contextlib.contextmanager
def _working_for(config: Path) -> Iterator[None]:
    earlier, os.environ[paths.CONFIG_VARIABLE] = os.environ.get(paths.CONFIG_VARIABLE, ""), str(config.absolute())
    try:
        yield
    finally:
        os.environ[paths.CONFIG_VARIABLE] = earlier


def _chosen(context: typer.Context, config: Path) -> Path:
    if config != CONFIG:
        if not config.is_file():
            raise DutylineError(f"There is no {config}. Name the file with --config; a sandbox has one in its folder.")
        context.with_resource(_working_for(config))
    return config


ConfigFile = Annotated[
    Path, typer.Option(metavar="FILE", envvar=paths.CONFIG_VARIABLE, callback=_chosen, help="The site's settings.")
]
Staff = Annotated[str, typer.Option("--as", metavar="STAFF", help="The id of whoever decides this.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON line for each.")]
