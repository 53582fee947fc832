import tempfile
from pathlib import Path
from typing import Annotated

import typer


def demo(keep: Annotated[bool, typer.Option("--keep", help="Leave the sandbox running afterwards.")] = False) -> None:
    """Start a sandbox and place calls through it. Exits 0 if each ended rightly."""
    from dutyline.sandbox.demo import Demo
    from dutyline.sandbox.foreground import run_sandbox

    show = Demo(keep)
    with tempfile.TemporaryDirectory(prefix="dutyline-") as state:
        run_sandbox(Path(state), show.run)
    raise typer.Exit(0 if show.passed else 1)
