import json
import sys
from datetime import datetime
from enum import StrEnum
from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, ConfigFile
from dutyline.errors import DutylineError


class Language(StrEnum):
    NL = "nl"
    FR = "fr"
    DE = "de"
    EN = "en"


def understand(
    line: Annotated[str, typer.Option(help="The line that judges, such as clinic.")],
    language: Annotated[Language, typer.Option(case_sensitive=False, help="The language that the call opened in.")],
    at: Annotated[str | None, typer.Option(metavar="TIME", help="Local time, such as '2027-01-11 09:00'.")] = None,
    config: ConfigFile = CONFIG,
) -> None:
    """Judge each line of standard input as a caller's opening words, and print one JSON line for each."""
    from dutyline.agent.line_folder import load_line
    from dutyline.examples.opening import Opening

    try:
        now = datetime.fromisoformat(at) if at else None
    except ValueError:
        raise typer.BadParameter(f"{at!r} is not a time such as '2027-01-11 09:00'", param_hint="--at") from None
    opening, failed = Opening(load_line(line), language, now), False
    for number, raw in enumerate(sys.stdin.buffer, start=1):
        try:
            result = opening.judged(raw.decode("utf-8-sig").strip())
        except (UnicodeDecodeError, DutylineError) as error:
            cause = str(error) if isinstance(error, DutylineError) else "This is not UTF-8 text."
            typer.echo(f"line {number}: {cause}", err=True)
            result, failed = opening.judged("") | {"error": cause}, True
        typer.echo(json.dumps(result, ensure_ascii=False))
    if failed:
        raise typer.Exit(1)
