import contextlib
import signal
from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, AsJson, ConfigFile, Staff
from dutyline.errors import DutylineError

agenda = typer.Typer(help="See and decide the changes that callers asked for.", no_args_is_help=True)


def agenda_bridge(config: ConfigFile = CONFIG) -> None:
    """Apply released changes to the agenda every 6 s, and mirror it back, until SIGTERM or Ctrl-C."""
    from dutyline.agent.logs import start_logging
    from dutyline.backends.agenda.bridge import run_bridge
    from dutyline.config import read_config
    from dutyline.privacy.process import protect_process
    from dutyline.store.database import opened

    protect_process()
    site = read_config(config)
    if not site.agenda:
        raise DutylineError(f"{config} has no [agenda] table.")
    start_logging("agenda-bridge")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        driver = site.agenda.driver(config.parent)
        with opened(site.database):
            pass
        run_bridge(site.database, site.agenda, driver)


@agenda.command("list")
def list_intents(
    everything: Annotated[bool, typer.Option("--all", help="Also those that are applied or withdrawn.")] = False,
    as_json: AsJson = False,
    config: ConfigFile = CONFIG,
) -> None:
    """List the intents that are not finished."""
    from dutyline.cli.listing import describe, local, print_rows, site_database
    from dutyline.store.intents import intents, settle

    with site_database(config) as (connection, timezone):
        settle(connection)
        found = intents(connection, "%s OR state NOT IN ('applied', 'withdrawn')", everything)
    rows = [describe(each) | {"start": local(each.slot_start, timezone)} for each in found]
    print_rows(rows, as_json, "No intent is waiting.")


@agenda.command()
def show(number: int, config: ConfigFile = CONFIG) -> None:
    """Show one intent, with the agenda before and after it, and its call."""
    from dutyline.backends.agenda.decisions import numbered
    from dutyline.cli.listing import print_call, print_fields, site_database

    with site_database(config) as (connection, timezone):
        intent = numbered(connection, number)
        print_fields(vars(intent), timezone)
        print_call(connection, intent.call_id)


@agenda.command()
def release(number: int, staff: Staff, config: ConfigFile = CONFIG) -> None:
    """Let an intent go to the agenda. After a crisis, only a clinician can."""
    from dutyline.backends.agenda import decisions
    from dutyline.cli.listing import site_database

    with site_database(config) as (connection, _):
        decisions.release(connection, number, staff)
    typer.echo(f"Intent {number} is released.")


@agenda.command()
def withdraw(number: int, staff: Staff, config: ConfigFile = CONFIG) -> None:
    """Drop an intent that has not been applied, or close a conflict."""
    from dutyline.backends.agenda import decisions
    from dutyline.cli.listing import site_database

    with site_database(config) as (connection, _):
        decisions.withdraw(connection, number, staff)
    typer.echo(f"Intent {number} is withdrawn.")


@agenda.command()
def reverse(number: int, staff: Staff, config: ConfigFile = CONFIG) -> None:
    """Undo an intent that has been applied."""
    from dutyline.backends.agenda import decisions
    from dutyline.cli.listing import site_database

    with site_database(config) as (connection, _):
        typer.echo(f"Intent {decisions.reverse(connection, number, staff)} is released, to reverse {number}.")
