from pathlib import Path
from typing import Annotated

import typer


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    line: Annotated[
        list[str] | None,
        typer.Option(metavar="LINE=NUMBER", help="Such as clinic=+3211234567. Repeat it for more. Default: all."),
    ] = None,
    phone: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[ROLE=]PHONE",
            help="A phone that rings when the agent is down, such as reception=PJSIP/200. Repeat it for more.",
        ),
    ] = None,
    trunk: Annotated[str, typer.Option(metavar="ENDPOINT", help="The PJSIP endpoint for outside numbers.")] = "",
    context: Annotated[str, typer.Option(metavar="NAME", help="The context that your phones dial in.")] = "",
    country: Annotated[
        int | None, typer.Option(metavar="CODE", min=1, max=999, help="Such as 32, if the numbers do not say.")
    ] = None,
) -> None:
    """Write a site's settings, its lines' text and files for Asterisk into DIR. It overwrites nothing."""
    from dutyline.setup.plan import read_plan
    from dutyline.setup.site_folder import SITE_DIALPLAN, write_site

    plan, has_kept = read_plan(line or [], phone or [], trunk, context, country), False
    for path, is_new in write_site(folder, plan):
        typer.echo(f"{'wrote' if is_new else 'kept':5} {path}")
        has_kept |= not is_new
    if has_kept and (line or phone or trunk or context or country):
        typer.echo("\nThe options changed nothing in what was kept. Edit a file, or delete it and run this again.")
    elif not (line and phone and all("=" in each for each in line)):
        typer.echo(f"\nFill in your numbers and phones where {folder / SITE_DIALPLAN} has placeholders in capitals.")
    roles = ", ".join(plan.people)
    typer.echo(
        f"\nNext, in {folder}, as docs/install.md shows:\n"
        "  1. Copy the files in asterisk/ to Asterisk's folder. At the end of http.conf, ari.conf and\n"
        "     extensions.conf, #include dutyline-http.conf, dutyline-ari.conf and dutyline.conf. Reload.\n"
        f"  2. Run `dutyline staff add NAME --phone PHONE --role ROLE` for: {roles}.\n"
        "  3. Run `dutyline doctor` and `dutyline serve`, and then send calls to [dutyline-in]."
    )
