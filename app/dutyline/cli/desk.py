import sys
from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, AsJson, ConfigFile
from dutyline.errors import DutylineError

NICENESS = 10
BY_COMMAND = "(command line)"

accounts = typer.Typer(help="Who may sign in to the desk.", no_args_is_help=True)
Generate = Annotated[bool, typer.Option("--generate", help="Make up a password and print it, instead of asking.")]


def desk(context: typer.Context, config: ConfigFile = CONFIG) -> None:
    """Serve the desk, where staff supervise the agent in a browser."""
    import os

    from dutyline.agent.logs import start_logging
    from dutyline.privacy.process import protect_process

    protect_process()
    os.nice(NICENESS)
    start_logging("desk")

    from dutyline.config import with_database
    from dutyline.desk.app import desk_server
    from dutyline.store.database import opened

    site = context.with_resource(with_database(config))
    with opened(site.database):
        typer.echo(f"The desk is starting at {site.desk.address}")
    with desk_server(site, config.absolute()) as server:
        try:
            server.run()
        except OSError as error:  # uvicorn reports a port that is taken by itself
            raise DutylineError(f"{config}: cannot use the desk's certificate and key: {error.strerror}") from error


@accounts.command()
def add(
    staff: str,
    role: Annotated[
        list[str] | None, typer.Option(metavar="LINE:ROLE", help="Such as clinic:reception. Repeat it for more.")
    ] = None,
    admin: Annotated[bool, typer.Option("--admin", help="May change the rota and read the access record.")] = False,
    phone: Annotated[
        str | None, typer.Option(metavar="DIAL", help="Such as PJSIP/reception, for someone not yet on the staff.")
    ] = None,
    generate: Generate = False,
    config: ConfigFile = CONFIG,
) -> None:
    """Give a member of staff an account."""
    from dutyline.cli.listing import site_database
    from dutyline.store.access import note_access
    from dutyline.store.accounts import Account, add_account
    from dutyline.store.staffing import add_person, people

    if not role and not admin:
        raise DutylineError("Give the account a --role, or --admin.")
    account, secret = Account(staff, admin, _roles(role or [])), _password(generate)
    with site_database(config) as (connection, _), connection.transaction():
        if phone and staff not in [person.id for person in people(connection)]:
            add_person(connection, staff, phone, "")
        add_account(connection, account, secret)
        note_access(connection, BY_COMMAND, "Added an account", staff)
    typer.echo(f"{staff} can sign in" + (f" with the password {secret}" if generate else "."))


@accounts.command()
def remove(staff: str, config: ConfigFile = CONFIG) -> None:
    """Remove an account and end its sessions. The person stays on the rota."""
    from dutyline.cli.listing import site_database
    from dutyline.store.access import note_access
    from dutyline.store.accounts import remove_account

    with site_database(config) as (connection, _):
        remove_account(connection, staff)
        note_access(connection, BY_COMMAND, "Removed an account", staff)
    typer.echo(f"{staff} can no longer sign in.")


@accounts.command("list")
def list_accounts(as_json: AsJson = False, config: ConfigFile = CONFIG) -> None:
    """List the accounts, with their roles."""
    from dutyline.cli.listing import print_rows, site_database
    from dutyline.store.accounts import all_accounts
    from dutyline.store.sessions import count_sessions

    with site_database(config) as (connection, _):
        sessions = count_sessions(connection)
        rows = [
            {
                "staff": each.staff,
                "roles": " ".join(f"{line}:{role}" for line in each.lines for role in each.roles[line]),
                **{"admin": each.is_admin, "sessions": sessions.get(each.staff, 0)},
            }
            for each in all_accounts(connection)
        ]
    print_rows(rows, as_json, "There is no account yet. Make one with `dutyline accounts add`.")


@accounts.command()
def password(staff: str, generate: Generate = False, config: ConfigFile = CONFIG) -> None:
    """Set a new password, and end the account's sessions."""
    from dutyline.cli.listing import site_database
    from dutyline.store.access import note_access
    from dutyline.store.accounts import set_password

    secret = _password(generate)
    with site_database(config) as (connection, _):
        set_password(connection, staff, secret)
        note_access(connection, BY_COMMAND, "Set a password", staff)
    typer.echo(f"{staff} has a new password" + (f": {secret}" if generate else "."))


def _password(generate: bool) -> str:
    from dutyline.store.accounts import new_password

    if generate:
        return new_password()
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))


def _roles(given: list[str]) -> dict[str, list[str]]:
    from dutyline.desk.app import installed_lines
    from dutyline.desk.visit import roles_on

    valid = [f"{line}:{role}" for line, roles in roles_on(list(installed_lines().values())).items() for role in roles]
    roles: dict[str, list[str]] = {}
    for each in dict.fromkeys(given):
        if each not in valid:
            raise DutylineError(f"There is no role {each!r}. Choose from {', '.join(valid)}.")
        line, _, role = each.partition(":")
        roles.setdefault(line, []).append(role)
    return roles
