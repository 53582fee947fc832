from enum import StrEnum
from typing import Annotated

import typer

from dutyline.cli.desk import NICENESS
from dutyline.cli.options import CONFIG, AsJson, ConfigFile


class Part(StrEnum):
    ASTERISK = "asterisk"
    ROTA = "rota"
    BACKENDS = "backends"
    MODELS = "models"


def doctor(
    parts: Annotated[list[Part] | None, typer.Argument(help="Check only these.", show_default=False)] = None,
    as_json: AsJson = False,
    config: ConfigFile = CONFIG,
) -> None:
    """Check the site, and say how to fix what is wrong. It rings no phone, and exits with 1 on a fault."""
    import json
    import os
    from collections import Counter
    from dataclasses import asdict

    os.nice(NICENESS)  # it may be running beside live calls

    from dutyline.setup.doctor import examine
    from dutyline.setup.finding import Level

    counts: Counter[Level] = Counter()
    for finding in examine(config, parts or list(Part)):
        counts[finding.level] += 1
        if as_json:
            typer.echo(json.dumps(asdict(finding), ensure_ascii=False))
            continue
        colour = {Level.OK: "green", Level.WARNING: "yellow", Level.FAULT: "red"}[finding.level]
        typer.echo(f"{typer.style(f'{finding.level:8}', fg=colour)}{finding.subject:10}{finding.state}")
        if finding.fix:
            typer.echo(f"{'':18}Fix: {finding.fix}")
    if not as_json:
        typer.echo(f"\nFaults: {counts[Level.FAULT]}. Warnings: {counts[Level.WARNING]}.")
    raise typer.Exit(1 if counts[Level.FAULT] else 0)
