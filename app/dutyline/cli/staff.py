import re
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from dutyline.cli.desk import BY_COMMAND
from dutyline.cli.options import CONFIG, AsJson, ConfigFile
from dutyline.errors import DutylineError

staff = typer.Typer(help="The people who are rung, and their shifts. The desk does more.", no_args_is_help=True)


@staff.command()
def add(
    name: str,
    phone: Annotated[
        str,
        typer.Option(
            "--phone", metavar="PHONE", help="PJSIP/200, PJSIP/+32470123456@trunk, extension:200 or queue:support."
        ),
    ],
    role: Annotated[
        list[str] | None, typer.Option("--role", metavar="ROLE", help="Puts them on duty at all hours. Repeatable.")
    ] = None,
    mobile: Annotated[str, typer.Option(metavar="NUMBER", help="For texts, such as +32470123456.")] = "",
    config: ConfigFile = CONFIG,
) -> None:
    """Add a person, or a phone that several people share."""
    from dutyline.cli.listing import site_database
    from dutyline.store.access import note_access
    from dutyline.store.staffing import add_endless_shift, add_person

    roles = {each: _timezone(config, each) for each in role or ()}
    with site_database(config) as (connection, _), connection.transaction():
        add_person(connection, name, phone, mobile)
        for each in roles:
            add_endless_shift(connection, name, each)
        note_access(connection, BY_COMMAND, "Added a person", name)
    typer.echo(f"{name} is on duty at all hours as {', '.join(roles)}." if roles else f"{name} has no shift yet.")


@staff.command()
def shift(
    name: str,
    role: str,
    days: Annotated[str, typer.Argument(help='Such as "monday to friday" or "sat,sun".')],
    hours: Annotated[str, typer.Argument(help="Such as 09:00-17:00. 17:00-09:00 ends on the next day.")],
    config: ConfigFile = CONFIG,
) -> None:
    """Give a person a weekly shift, in the time zone of the role's line."""
    import datetime as dt

    from dutyline.cli.listing import site_database
    from dutyline.hours import read_weekdays
    from dutyline.store.access import note_access
    from dutyline.store.staffing import add_weekly_shifts

    found = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)-([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)", hours)
    if not found:
        raise DutylineError(f"{hours!r} is not a start and an end, such as 09:00-17:00.")
    try:
        weekdays = set(read_weekdays(days))
    except ValueError as error:
        raise DutylineError(str(error)) from error
    times = dt.time(int(found[1]), int(found[2])), dt.time(int(found[3]) % 24, int(found[4]))
    timezone = _timezone(config, role)
    with site_database(config) as (connection, _), connection.transaction():
        add_weekly_shifts(connection, name, role, weekdays, times, timezone)
        note_access(connection, BY_COMMAND, "Added a weekly shift", f"{name}, {role}")
    typer.echo(f"{name} is on duty as {role}, {days}, {hours} ({timezone.key}).")


@staff.command()
def remove(name: str, config: ConfigFile = CONFIG) -> None:
    """Remove a person, with their shifts."""
    from dutyline.cli.listing import site_database
    from dutyline.store.access import note_access
    from dutyline.store.staffing import remove_person

    with site_database(config) as (connection, _), connection.transaction():
        remove_person(connection, name)
        note_access(connection, BY_COMMAND, "Removed a person", name)
    typer.echo(f"{name} is no longer on the staff.")


@staff.command("list")
def list_staff(as_json: AsJson = False, config: ConfigFile = CONFIG) -> None:
    """List the staff, with their phones and the roles that they have now."""
    import datetime as dt

    from dutyline.cli.listing import print_rows, site_database
    from dutyline.store.rota import read_schedule
    from dutyline.store.staffing import people

    with site_database(config) as (connection, _):
        on_duty = read_schedule(connection).on_duty(dt.datetime.now(dt.UTC))
        rows = [
            {
                **{"staff": person.id, "phone": person.phone, "mobile": person.mobile},
                "on_duty": " ".join(each.role for each in on_duty if each.staff == person.id),
            }
            for person in people(connection)
        ]
    print_rows(rows, as_json, "There is nobody yet. Add a person with `dutyline staff add`.")


def _timezone(config: Path, role: str) -> ZoneInfo:
    from dutyline.agent.line_folder import read_line, site_line
    from dutyline.config import read_config
    from dutyline.yaml_file import unknown

    lines = [read_line(name, *site_line(name)) for name in read_config(config).lines]
    zones = {each: line.timezone for line in lines for ladder in line.ladders.values() for each in ladder.roles}
    if role not in zones:
        raise DutylineError(f"No line in {config} rings that role: {unknown(role, list(zones))}.")
    return zones[role]
