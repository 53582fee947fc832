import io
import json
from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer

from dutyline.cli.options import CONFIG, ConfigFile
from dutyline.errors import DutylineError

caller = typer.Typer(help="A caller's rights: a copy of their data, and its erasure.", no_args_is_help=True)

Number = Annotated[str, typer.Argument(metavar="NUMBER", help="The caller's phone number, in any spelling.")]
Region = Annotated[str | None, typer.Option(metavar="XX", help="The country of a number without +, such as BE.")]


def audit(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[LOG_OR_FOLDER...]", help="By default, the folder of the settings.", show_default=False
        ),
    ] = None,
    config: ConfigFile = CONFIG,
) -> None:
    """Search all stored text and logs for ID numbers. Exits 1 on a find."""
    from dutyline.cli.listing import site_database
    from dutyline.store.audit import find_ids

    with site_database(config) as (connection, _):
        places = find_ids(connection, paths or [config.parent])
    for place in places:
        typer.echo(f"A possible ID number: {place}")
    if places:
        raise typer.Exit(1)
    typer.echo("No ID number was found.")


@caller.command()
def export(number: Number, region: Region = None, config: ConfigFile = CONFIG) -> None:
    """Print all that is stored about a number, as JSON."""
    from dutyline.cli.listing import site_database
    from dutyline.store.retention import export_caller

    phone = _international(number, region)
    with site_database(config) as (connection, _):
        typer.echo(json.dumps(export_caller(connection, phone), ensure_ascii=False, indent=2))


@caller.command()
def erase(number: Number, region: Region = None, config: ConfigFile = CONFIG) -> None:
    """Delete all that is stored about a number, also its waiting intents and call-backs."""
    from dutyline.cli.listing import site_database
    from dutyline.store.retention import erase_caller

    phone = _international(number, region)
    with site_database(config) as (connection, _):
        erased = erase_caller(connection, phone)
    rows = ", ".join(f"{count} from {table}" for table, count in erased.items())
    typer.echo(f"Erased the rows of {phone}: {rows}." if erased else f"Nothing is stored about {phone}.")


@caller.command()
def enrol(
    number: Number,
    withdraw: Annotated[bool, typer.Option("--withdraw", help="Stop recording them.")] = False,
    region: Region = None,
    config: ConfigFile = CONFIG,
) -> None:
    """Note that a caller has agreed to be recorded, for lines that record by enrolment."""
    from dutyline.cli.listing import site_database
    from dutyline.store.recordings import set_enrolment

    phone = _international(number, region)
    with site_database(config) as (connection, _):
        set_enrolment(connection, phone, enrolled=not withdraw)
    typer.echo(f"{phone} is {'no longer ' * withdraw}enrolled.")


@caller.command()
def recording(
    call: Annotated[UUID, typer.Argument(help="The call's id, as `export` gives it.")],
    file: Annotated[typer.FileBinaryWrite, typer.Argument(help="The WAV file to write, or - for standard output.")],
    config: ConfigFile = CONFIG,
) -> None:
    """Decrypt the recording of one call."""
    import soundfile

    from dutyline.audio import Audio
    from dutyline.cli.listing import site_database
    from dutyline.config import read_config
    from dutyline.store.recordings import read_recording

    site, wav = read_config(config), io.BytesIO()
    if not site.recording:
        raise DutylineError(f"{config} has no [recording] table, so there is no key.")
    with site_database(config) as (connection, _):
        sound = Audio.from_alaw(read_recording(connection, site.recording.key, call))
    soundfile.write(wav, sound.samples, sound.rate, format="WAV")
    file.write(wav.getvalue())


def _international(number: str, region: str | None) -> str:
    """A number that is not in service counts too, since a trunk passes on any."""
    import phonenumbers

    if region and region.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise DutylineError(f"{region!r} is not a region; use a country's two letters, such as BE.")
    try:
        parsed = phonenumbers.parse(f"+{number[2:]}" if number.startswith("00") else number, region and region.upper())
        if phonenumbers.is_possible_number(parsed):
            return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    except phonenumbers.NumberParseException:
        pass
    raise DutylineError("That is not a phone number. Start it with + and its country, or give --region.")
