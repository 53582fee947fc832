import datetime as dt
from enum import StrEnum
from typing import Annotated

import typer

from dutyline.cli.hindsight import CallId
from dutyline.cli.options import CONFIG, AsJson, ConfigFile, Staff

review = typer.Typer(help="Judge the agent's calls, and teach it from them.", no_args_is_help=True)
LineName = Annotated[str, typer.Option("--line", metavar="L")]


class Judgement(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"


@review.command("list")
def list_calls(
    line: LineName,
    day: Annotated[dt.datetime | None, typer.Option("--day", formats=["%Y-%m-%d"], metavar="DAY")] = None,
    as_json: AsJson = False,
    config: ConfigFile = CONFIG,
) -> None:
    """List the first calls of a day, today by default, least sure first."""
    from dutyline.cli.listing import print_rows, site_database
    from dutyline.config import read_config
    from dutyline.learning.replay import line_without_classifier
    from dutyline.store.reviews import calls_to_review

    zone, most = line_without_classifier(line).timezone, read_config(config).review_calls
    with site_database(config) as (connection, _):
        calls = calls_to_review(connection, line, (day or dt.datetime.now(zone)).date(), zone, most)
    rows = [
        {
            **{"call": str(each.id)[: None if as_json else 8], "sure": round(each.sureness, 2), "words": each.opening},
            **{"understood": each.understood, "route": each.route, "outcome": each.outcome},
            **{"marked": {True: "right", False: "wrong", None: None}[each.is_right]},
        }
        for each in calls
    ]
    print_rows(rows, as_json, "No call ended on that day.")


@review.command()
def mark(call: CallId, judgement: Judgement, staff: Staff, config: ConfigFile = CONFIG) -> None:
    """Mark a call right or wrong."""
    from dutyline.cli.listing import site_database
    from dutyline.store import reviews

    with site_database(config) as (connection, _):
        reviews.mark(connection, reviews.find_call(connection, call)[0], judgement is Judgement.RIGHT, staff)
    typer.echo(f"Marked {judgement}.")


@review.command()
def example(call: CallId, config: ConfigFile = CONFIG) -> None:
    """Print a call as an example call from the demo world. Take out any names before you keep it."""
    from dutyline.agent.line_folder import load_line
    from dutyline.cli.listing import site_database
    from dutyline.errors import DutylineError
    from dutyline.examples.backstage import backstage
    from dutyline.examples.virtual import VirtualRunner
    from dutyline.learning.draft import draft_of
    from dutyline.learning.site_examples import as_yaml, rehearsed
    from dutyline.sandbox.world import demo_world
    from dutyline.store.journal import read_steps
    from dutyline.store.lessons import live_text
    from dutyline.store.reviews import find_call

    world = demo_world()
    with site_database(config) as (connection, _), backstage(world) as stage:
        found, line = find_call(connection, call)
        loaded = load_line(line, live_text(connection, line))
        draft = draft_of(loaded.line, read_steps(connection, found))
        made, result = rehearsed(draft, VirtualRunner(loaded, stage, by_audio=False), world)
    typer.echo(as_yaml([made], world), nl=False)
    if differences := result.differences():
        raise DutylineError(f"This example does not pass as it stands: {'; '.join(differences)}.")


@review.command()
def teach(
    sentence: str,
    line: LineName,
    language: Annotated[str, typer.Option(metavar="X")],
    label: Annotated[str, typer.Option(metavar="NAME", help="An alarm, a request, or other.")],
    staff: Staff,
    config: ConfigFile = CONFIG,
) -> None:
    """Add a sentence to the site's training text."""
    from dutyline.cli.listing import site_database
    from dutyline.learning import teaching

    with site_database(config) as (connection, _):
        teaching.teach(connection, line, language, label, sentence, staff)
    typer.echo(f"Added. It counts after: dutyline retrain --line {line}")


@review.command()
def sentences(line: LineName, as_json: AsJson = False, config: ConfigFile = CONFIG) -> None:
    """List the site's training text."""
    from dutyline.cli.listing import print_rows, site_database
    from dutyline.store.lessons import lessons

    with site_database(config) as (connection, _):
        names = ("number", "state", "language", "label", "sentence")
        rows = [{name: getattr(each, name) for name in names} for each in lessons(connection, line)]
    print_rows(rows, as_json, "The site has added no sentence to this line.")


@review.command()
def forget(number: int, line: LineName, config: ConfigFile = CONFIG) -> None:
    """Take a sentence out of the site's training text."""
    from dutyline.cli.listing import site_database
    from dutyline.store.lessons import forget_lesson

    with site_database(config) as (connection, _):
        forget_lesson(connection, line, number)
    typer.echo(f"The next model will not have sentence {number}.")


def retrain(line: LineName, config: ConfigFile = CONFIG) -> None:
    """Train with the site's sentences, and make the model live if every example call passes. Exits 1 if not."""
    from dutyline.cli.listing import site_database
    from dutyline.cli.progress import progress_of
    from dutyline.learning import teaching

    with site_database(config) as (connection, _), progress_of("example calls") as progress:
        done = teaching.retrain(connection, line, progress)
    for result in done.failures:
        typer.secho(f"FAILED  {result.case.example.name}", fg="red")
        typer.echo("".join(f"  {each}\n" for each in (*result.conversation(), *result.differences())))
    if done.failures:
        typer.echo(f"{len(done.failures)} of {done.examples} example calls failed, so the old model stays.")
        raise typer.Exit(1)
    typer.echo(f"All {done.examples} example calls passed. The new model is live.")
