import datetime as dt
import json
from pathlib import Path
from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, AsJson, ConfigFile

CallId = Annotated[str, typer.Argument(metavar="CALL", help="A call's id, or enough of its start to be unique.")]


def replay(call: CallId, config: ConfigFile = CONFIG) -> None:
    """Show and explain a call, and verify that its inputs still give its decisions. Exits 1 if not."""
    from dutyline.cli.listing import site_database
    from dutyline.errors import DutylineError
    from dutyline.learning.replay import first_difference, line_without_classifier
    from dutyline.store.explanation import explain
    from dutyline.store.journal import read_steps
    from dutyline.store.reviews import find_call
    from dutyline.store.timeline import moments

    with site_database(config) as (connection, _):
        found, name = find_call(connection, call)
        steps, line = read_steps(connection, found), line_without_classifier(name)
    if not steps:
        raise DutylineError(f"The journal has no step of the call {found}.")
    typer.echo(f"Call {found}, on the {name} line\n")
    for moment in moments(steps):
        typer.echo(f"{moment.at:5.1f} s  {moment.wording}")
    typer.echo("".join(f"\n{each}" for each in explain(steps, line)) + "\n")
    if not (difference := first_difference(line, steps)):
        typer.echo(f"Verified: all {len(steps)} recorded inputs give the recorded decisions.")
        return
    step = difference.step
    typer.secho(
        f"DIFFERENT at step {step.number}, after {step.at:.1f} s: {difference.trouble or ''}".strip(": "), fg="red"
    )
    shown = {"input": [step.event], "recorded": step.commands} | (
        {} if difference.trouble else {"now": difference.replayed}
    )
    for label, records in shown.items():
        for text in [json.dumps(each, ensure_ascii=False) for each in records] or ["nothing"]:
            typer.echo(f"  {label:9} {text}")
    raise typer.Exit(1)


def backtest(
    context: typer.Context,
    line: Annotated[str | None, typer.Option(metavar="L", help="Only this line.")] = None,
    since: Annotated[
        dt.datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="DAY", help="From this day.")
    ] = None,
    adn: Annotated[Path | None, typer.Option(metavar="FILE", help="An ADN edition that is not imported.")] = None,
    every_window: Annotated[bool, typer.Option("--every-window", help="Skip no calm alarm window. Slower.")] = False,
    as_json: AsJson = False,
    config: ConfigFile = CONFIG,
) -> None:
    """Decide past calls again under today's rules, and list those that would go elsewhere. Changes nothing."""
    from dutyline.agent.line_folder import load_line
    from dutyline.backends.adn.edition_file import read_edition
    from dutyline.cli.progress import progress_of
    from dutyline.config import with_database
    from dutyline.learning import backtest as again
    from dutyline.learning.reasons import described, worded

    database, total = context.with_resource(with_database(config)).database, again.Tally()
    edition = read_edition(adn, adn.stem) if adn else None
    for name, taught in again.lines_to_test(database, line).items():
        loaded = load_line(name, taught)
        with progress_of(name) as progress:
            tally = again.backtest(
                database, loaded, since and since.date(), edition, progress, every_window=every_window
            )
        total.add(tally)
        for finding in tally.findings:
            row, at = described(finding), finding.connected_at.astimezone(loaded.line.timezone)
            row |= {"then": worded(row["then"]), "today": worded(row["today"]), "why": list(map(worded, row["why"]))}
            head = f"{row['call'][:8]}  {at:%Y-%m-%d %H:%M}  {name}: {row['then']} -> {row['today']}"
            said = [f'"{row["words"]}"'] if row["words"] else []
            typer.echo(json.dumps(row, ensure_ascii=False) if as_json else "\n  ".join([head, *said, *row["why"]]))
    typer.echo(f"{len(total.findings)} of {total.calls} calls would go elsewhere.", err=as_json)
    if total.partly_masked:
        typer.echo(f"{total.partly_masked} had masked sentences, to which only the phrases were applied.", err=as_json)
    if total.unreadable:
        typer.echo(
            f"{len(total.unreadable)} could not be decided again; try dutyline replay {total.unreadable[0]}",
            err=as_json,
        )
