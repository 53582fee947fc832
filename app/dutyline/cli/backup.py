from pathlib import Path
from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, ConfigFile


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, such as monday.zip.")], config: ConfigFile = CONFIG
) -> None:
    """Save the database, the settings and the lines' text in one file. Calls go on meanwhile."""
    from dutyline.agent.backup import back_up

    back_up(config, file)
    typer.echo(f"Wrote {file}. It holds callers' data and the site's passwords, unencrypted.")


def restore(
    file: Annotated[Path, typer.Argument(help="From `dutyline backup`.")],
    folder: Annotated[Path, typer.Argument(help="The site's folder, or a new one.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite data, after saving it in the folder.")] = False,
) -> None:
    """Bring a site back from a backup. If the folder has a dutyline.toml, that names the database."""
    from dutyline.agent import backup

    done = backup.restore(file, folder, replace)
    typer.echo(f"Restored the site as it was at {done.made_at:%Y-%m-%d %H:%M} UTC.")
    if done.replaced:
        typer.echo(f"What was there is in {done.replaced}.")
    if done.settings:
        typer.echo(f"The folder keeps its own settings. The backup's, with any recording key, are in {done.settings}.")
    typer.echo("Agenda changes that were on their way now wait for a person: see `dutyline agenda list`.")
