import re
from pathlib import Path
from typing import Annotated

import typer

from dutyline.speech.recogniser import RecogniserName


def _address(value: str | None) -> str | None:
    parts = re.fullmatch(r"[\w.-]+:(\d{1,5})", value or "", re.ASCII)
    if value is not None and not (parts and 0 < int(parts[1]) < 2**16):
        raise typer.BadParameter(f"{value!r} is not HOST:PORT, such as 127.0.0.1:5070")
    return value


def sandbox(
    state: Annotated[Path, typer.Option(metavar="DIR", help="The folder for everything that the sandbox writes.")],
    staff_phones: Annotated[
        str | None,
        typer.Option(
            metavar="HOST:PORT",
            callback=_address,
            help="Dial staff as sip:<id>@HOST:PORT. Without it, stand-in phones accept after 5 s.",
        ),
    ] = None,
    recogniser: RecogniserName = RecogniserName.PARAKEET,
) -> None:
    """Run Asterisk, PostgreSQL and the agent on loopback, until SIGTERM or Ctrl-C."""
    from dutyline.sandbox.foreground import keep_running, run_sandbox

    run_sandbox(state, keep_running, staff_phones, recogniser)
