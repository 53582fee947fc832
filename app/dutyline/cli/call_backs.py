import typer

from dutyline.cli.options import CONFIG, AsJson, ConfigFile, Staff
from dutyline.errors import DutylineError

call_backs = typer.Typer(help="Callers whom somebody has to ring back.", no_args_is_help=True)


@call_backs.command("list")
def list_call_backs(as_json: AsJson = False, config: ConfigFile = CONFIG) -> None:
    """List those that are waiting, the first due on top."""
    from dutyline.cli.listing import local, print_rows, site_database
    from dutyline.store.call_backs import waiting_call_backs

    with site_database(config) as (connection, timezone):
        rows = [
            {
                **{"number": each.id, "due": local(each.due_at, timezone), "for": each.role, "phone": each.phone},
                **{"reason": each.reason + ", then a crisis: ask a clinician first" * each.after_alarm},
                **{"note": each.note},
            }
            for each in waiting_call_backs(connection)
        ]
    print_rows(rows, as_json, "No call-back is waiting.")


@call_backs.command()
def show(number: int, config: ConfigFile = CONFIG) -> None:
    """Show one that is waiting, with its call."""
    from dutyline.cli.listing import print_call, print_fields, site_database
    from dutyline.store.call_backs import waiting_call_backs

    with site_database(config) as (connection, timezone):
        found = next((each for each in waiting_call_backs(connection) if each.id == number), None)
        if not found:
            raise DutylineError(f"No call-back {number} is waiting.")
        print_fields(vars(found), timezone)
        print_call(connection, found.call_id)


@call_backs.command()
def done(number: int, staff: Staff, config: ConfigFile = CONFIG) -> None:
    """Tick one off."""
    from dutyline.cli.listing import site_database
    from dutyline.store.call_backs import mark_done

    with site_database(config) as (connection, _):
        mark_done(connection, number, staff)
    typer.echo(f"Call-back {number} is done.")
