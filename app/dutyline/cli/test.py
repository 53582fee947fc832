import contextlib
import json
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, ConfigFile
from dutyline.errors import DutylineError


class Via(StrEnum):
    TEXT = "text"
    AUDIO = "audio"
    SIP = "sip"


def test(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="YAML files of example calls, or folders. By default, the site's own.")
    ] = None,
    via: Annotated[Via, typer.Option(case_sensitive=False, help="How the caller reaches the agent.")] = Via.TEXT,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each call.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the results as JUnit XML.")] = None,
    config: ConfigFile = CONFIG,
) -> None:
    """Run example calls. Exits 1 if any fails."""
    from dutyline.agent.line_folder import load_line
    from dutyline.cli.listing import site_database
    from dutyline.examples.backstage import backstage
    from dutyline.examples.file import read_cases
    from dutyline.examples.result import write_junit
    from dutyline.examples.sip import sip_runner
    from dutyline.examples.virtual import VirtualRunner
    from dutyline.learning.site_examples import site_cases
    from dutyline.sandbox.world import demo_world
    from dutyline.store.lessons import live_text

    world, results, taught = demo_world(), [], {}
    cases = read_cases(paths or [], world)
    if config != CONFIG or config.exists():
        with site_database(config) as (connection, _):
            taught = {name: live_text(connection, name) for name in world.lines}
            cases = cases or [case for name in world.lines for case in site_cases(connection, name, world)]
    if not cases:
        raise DutylineError("Name a file or folder of example calls, or a site that has its own with --config.")
    lines = {name: load_line(name, taught.get(name, ())) for name in {case.example.line for case in cases}}
    with backstage(world) as stage, sip_runner(lines, stage) if via is Via.SIP else contextlib.nullcontext() as sip:
        virtual = {name: VirtualRunner(loaded, stage, by_audio=via is Via.AUDIO) for name, loaded in lines.items()}
        for case in cases:
            began = time.perf_counter()
            result = (sip or virtual[case.example.line]).run(case)
            result.seconds, differences = time.perf_counter() - began, result.differences()
            results.append(result)
            if as_json:
                row = {"name": case.example.name, "passed": not differences, **result.observed()}
                typer.echo(json.dumps(row, ensure_ascii=False))
            elif differences:
                typer.secho(f"FAILED  {case.example.name} ({case.file}, line {case.line})", fg="red")
                typer.echo("".join(f"  {line}\n" for line in (*result.conversation(), *differences)))
            else:
                typer.echo(f"ok      {case.example.name}")
    failed = sum(bool(result.differences()) for result in results)
    if not as_json:
        typer.echo(f"{len(results) - failed} passed, {failed} failed")
    if junit:
        try:
            write_junit(results, junit)
        except OSError as error:
            raise DutylineError(f"Cannot write {junit}: {error.strerror}.") from error
    raise typer.Exit(1 if failed else 0)
