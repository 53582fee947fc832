"""The `dutyline` command. Each subcommand imports what it needs when it runs, so that `--help` is quick."""

import os
import sys
from collections.abc import Callable

import typer

from dutyline.cli.agenda import agenda, agenda_bridge
from dutyline.cli.backup import backup, restore
from dutyline.cli.call_backs import call_backs
from dutyline.cli.demo import demo
from dutyline.cli.desk import accounts, desk
from dutyline.cli.dispatch import board, incidents
from dutyline.cli.doctor import doctor
from dutyline.cli.hindsight import backtest, replay
from dutyline.cli.imports import imports
from dutyline.cli.init import init
from dutyline.cli.prepare import prepare
from dutyline.cli.privacy import audit, caller
from dutyline.cli.review import retrain, review
from dutyline.cli.sandbox import sandbox
from dutyline.cli.serve import serve
from dutyline.cli.staff import staff
from dutyline.cli.talk import talk
from dutyline.cli.test import test
from dutyline.cli.transcribe import transcribe
from dutyline.cli.understand import understand
from dutyline.errors import DutylineError

app = typer.Typer(
    help="A voice agent for Asterisk that gets urgent callers to a person within a deadline.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, which can hold a caller's words
)
COMMANDS: tuple[Callable[..., None], ...] = (
    *(demo, sandbox, prepare, init, doctor, serve, desk, agenda_bridge, backup, restore),
    *(test, talk, understand, transcribe, audit, replay, backtest, retrain),
)
for command in COMMANDS:
    app.command()(command)
for name, group in {
    "staff": staff,
    "accounts": accounts,
    "agenda": agenda,
    "call-backs": call_backs,
    "board": board,
    "incidents": incidents,
    "caller": caller,
    "import": imports,
    "review": review,
}.items():
    app.add_typer(group, name=name)


def main() -> None:
    if sys.argv[1:2] in (["retrain"], ["backtest"]):  # minutes of work, often beside live calls
        os.nice(19)
    try:
        app()
    except DutylineError as error:
        sys.exit(f"dutyline: {error}")
