import gc
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, ConfigFile

imports = typer.Typer(help="Load a site's own lists. They take effect with no restart.", no_args_is_help=True)


@imports.callback()
def _without_collecting(context: typer.Context) -> None:
    gc.disable()  # all rows are kept to the end, so searching them for garbage only takes time
    context.call_on_close(gc.enable)


@imports.command()
def patients(
    file: Annotated[Path, typer.Argument(help="CSV or xlsx.")],
    region: Annotated[str, typer.Option(help="The country of phone numbers that name none.")] = "BE",
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="For birth dates that could be either.")
    ] = None,
    config: ConfigFile = CONFIG,
) -> None:
    """Replace all patients with those in a file."""
    from dutyline.backends.agenda.patient_file import read_patients
    from dutyline.cli.listing import site_database
    from dutyline.config import read_config
    from dutyline.store.patients import replace_patients

    site, found = read_config(config), read_patients(file, region, day_first)
    known = {name.casefold(): name for name in site.agenda.clinicians} if site.agenda else {}
    found = [replace(each, clinician=known.get((each.clinician or "").casefold(), each.clinician)) for each in found]
    with site_database(config) as (connection, _):
        replace_patients(connection, found)
    typer.echo(f"Imported {len(found)} patients.")
    if phoneless := sum(not each.phones for each in found):
        typer.echo(f"{phoneless} have no phone number, so reception takes their calls.")
    if unbookable := [each.clinician or "(none)" for each in found if each.clinician not in known.values()]:
        names = ", ".join(sorted(set(unbookable))[:10])
        typer.echo(f"{len(unbookable)} have no clinician from [agenda.clinicians], so reception books them: {names}")


@imports.command()
def vessels(
    file: Annotated[Path, typer.Argument(help="CSV or xlsx.")],
    region: Annotated[str, typer.Option(help="The country of phone numbers that name none.")] = "NL",
    config: ConfigFile = CONFIG,
) -> None:
    """Replace all vessels with those in a file."""
    from dutyline.backends.fleet.vessel_file import read_vessels
    from dutyline.cli.listing import site_database
    from dutyline.store.vessels import replace_vessels

    found = read_vessels(file, region)
    with site_database(config) as (connection, _):
        replace_vessels(connection, found)
    typer.echo(f"Imported {len(found)} vessels.")


@imports.command()
def adn(
    file: Annotated[Path, typer.Argument(help="JSON, CSV or xlsx.")],
    edition: Annotated[str | None, typer.Option(help="Its name, such as 'ADN 2027'. A JSON file has its own.")] = None,
    config: ConfigFile = CONFIG,
) -> None:
    """Use this table of UN numbers and classes from now on."""
    from dutyline.backends.adn.edition import choose_edition
    from dutyline.backends.adn.edition_file import read_edition
    from dutyline.cli.listing import site_database

    found = read_edition(file, edition)
    with site_database(config) as (connection, _):
        choose_edition(connection, found)
    typer.echo(f"The edition {found.name!r} is in use, with {len(found.substances)} UN numbers.")


@imports.command()
def customers(
    file: Annotated[Path, typer.Argument(help="CSV or xlsx.")],
    region: Annotated[str, typer.Option(help="The country of phone numbers that name none.")] = "NL",
    config: ConfigFile = CONFIG,
) -> None:
    """Replace all port customers with those in a file."""
    from dutyline.backends.dossiers import read_customers
    from dutyline.cli.listing import site_database
    from dutyline.store.dossiers import replace_customers

    found = read_customers(file, region)
    with site_database(config) as (connection, _):
        replace_customers(connection, found)
    typer.echo(f"Imported {len(found)} customers.")
    if phoneless := sum(not each.phones for each in found):
        typer.echo(f"{phoneless} have no phone number, so the desk takes their calls.")


@imports.command()
def dossiers(
    file: Annotated[Path, typer.Argument(help="CSV or xlsx.")],
    cmr_pattern: Annotated[
        str | None, typer.Option(metavar="REGEX", help="Default: two letters and eight digits.")
    ] = None,
    config: ConfigFile = CONFIG,
) -> None:
    """Replace all consignments with those in a file."""
    from dutyline.backends.dossiers import CMR_PATTERN, read_consignments
    from dutyline.cli.listing import site_database
    from dutyline.store.dossiers import replace_consignments

    found = read_consignments(file, cmr_pattern or CMR_PATTERN)
    with site_database(config) as (connection, _):
        replace_consignments(connection, found)
        known = {customer for (customer,) in connection.execute("SELECT id FROM customers")}
    typer.echo(f"Imported {len(found)} consignments.")
    if orphans := sum(each.customer not in known for each in found):
        typer.echo(f"{orphans} are of a customer who has not been imported, so nobody can ask about them yet.")
