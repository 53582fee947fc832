"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

CONFIG = Path("dutyline.toml")
ConfigFile = Annotated[Path, typer.Option(metavar="FILE", envvar="DUTYLINE_CONFIG", help="The site's settings.")]
Staff = Annotated[str, typer.Option("--as", metavar="STAFF", help="The id of whoever decides this.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON line for each.")]
