import datetime as dt

import typer

from dutyline.cli.options import CONFIG, AsJson, ConfigFile, Staff

board = typer.Typer(help="The dispatch board.", no_args_is_help=True)
incidents = typer.Typer(help="Alarms that may have to be reported to the authorities.", no_args_is_help=True)


@board.command("list")
def list_board(hours: int = 24, as_json: AsJson = False, config: ConfigFile = CONFIG) -> None:
    """List the last day's lines, and older ones that are still open."""
    from dutyline.cli.listing import callers_words, local, print_rows, site_database
    from dutyline.store.board import Report, board_lines

    with site_database(config) as (connection, timezone):

        def worded(report: Report) -> str:
            at, planned = (each and local(each, timezone) for each in (report.at, report.planned))
            kind = {"rebook": "asks to rebook", "plan": "was told the plan", "cargo": "confirms the cargo"}
            parts = (kind.get(report.kind, report.kind), report.lock, at, planned and f"(planned {planned})")
            return " ".join(str(part) for part in parts if part)

        rows = [
            {"number": each.number, "at": local(each.at, timezone), "vessel": each.vessel, "open": each.is_open}
            | {"report": "; ".join(map(worded, each.reports)), "said": callers_words(connection, each.call_id)}
            for each in board_lines(connection, dt.datetime.now(dt.UTC) - dt.timedelta(hours=min(hours, 100_000)))
        ]
    print_rows(rows, as_json, "The board is empty.")


@board.command()
def done(number: int, staff: Staff, config: ConfigFile = CONFIG) -> None:
    """Tick off a request."""
    from dutyline.cli.listing import site_database
    from dutyline.store.board import tick_off

    with site_database(config) as (connection, _):
        tick_off(connection, number, staff)
    typer.echo(f"Line {number} is done.")


@incidents.command("list")
def list_incidents(as_json: AsJson = False, config: ConfigFile = CONFIG) -> None:
    """List those that are open, with the time since the alarm."""
    from dutyline.cli.listing import callers_words, local, print_rows, site_database
    from dutyline.store.incidents import open_incidents

    now = dt.datetime.now(dt.UTC)
    with site_database(config) as (connection, timezone):
        rows = [
            {"number": each.number, "began": local(each.began_at, timezone)}
            | {"minutes": (now - each.began_at) // dt.timedelta(minutes=1), "reminder": local(each.remind_at, timezone)}
            | {"vessel": each.vessel, "caller": each.caller, "said": callers_words(connection, each.call_id)}
            for each in open_incidents(connection)
        ]
    print_rows(rows, as_json, "No incident is open.")


@incidents.command()
def close(number: int, staff: Staff, config: ConfigFile = CONFIG) -> None:
    """Mark one as reported, or as needing no report. This stops its reminder."""
    from dutyline.cli.listing import site_database
    from dutyline.store.incidents import close_incident

    with site_database(config) as (connection, _):
        close_incident(connection, number, staff)
    typer.echo(f"Incident {number} is closed.")
