"""Printing what the database holds, for staff at a terminal."""

import contextlib
import datetime as dt
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from uuid import UUID

import typer

from dutyline.config import with_database
from dutyline.store.database import Connection, opened
from dutyline.store.intents import Intent


@contextlib.contextmanager
def site_database(config: Path) -> Iterator[tuple[Connection, dt.tzinfo | None]]:
    """With the time zone to show times in; None is the machine's."""
    with with_database(config) as site, opened(site.database) as connection:
        yield connection, next((each.timezone for each in (site.agenda, site.locks) if each), None)


def local(moment: dt.datetime, timezone: dt.tzinfo | None) -> str:
    return f"{moment.astimezone(timezone):%Y-%m-%d %H:%M}"


def describe(intent: Intent) -> dict[str, object]:
    return {
        **{"number": intent.number, "state": intent.state, "kind": intent.kind, "patient": intent.patient_ref},
        **{"clinician": intent.clinician_id, "start": None, "conflict": intent.conflict_reason},
    }


def print_rows(rows: Sequence[Mapping[str, object]], as_json: bool, if_empty: str) -> None:
    if as_json:
        typer.echo("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), nl=False)
    elif not rows:
        typer.echo(if_empty)
    else:
        from rich.console import Console
        from rich.table import Table

        table = Table(box=None)
        for name in rows[0]:
            table.add_column(name, overflow="fold")
        for row in rows:
            table.add_row(*("" if value is None else str(value) for value in row.values()))
        console = Console(markup=False, emoji=False, highlight=False)
        console.width = console.width if console.is_terminal else 400
        console.print(table)


def print_fields(fields: Mapping[str, object], timezone: dt.tzinfo | None) -> None:
    for name, value in fields.items():
        if isinstance(value, dict):
            value = json.dumps({key: each for key, each in value.items() if key != "handle"}, ensure_ascii=False)
        if value is not None:
            typer.echo(f"{name:16} {local(value, timezone) if isinstance(value, dt.datetime) else value}")


def print_call(connection: Connection, call: UUID) -> None:
    from dutyline.store.journal import read_steps
    from dutyline.store.timeline import Timeline

    timeline = Timeline()
    typer.echo()
    for step in read_steps(connection, call):
        for line in timeline.lines(step):
            typer.echo(f"{step.at:5.1f} s  {line}")


def callers_words(connection: Connection, call: UUID) -> str:
    from dutyline.store.journal import read_steps

    events = (step.event for step in read_steps(connection, call))
    return " ".join(each["text"] for each in events if each["type"] == "Heard" and each["span"] == "turn")
