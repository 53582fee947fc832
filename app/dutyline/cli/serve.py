from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, ConfigFile
from dutyline.errors import DutylineError


def serve(
    config: ConfigFile = CONFIG,
    agent: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Run only the Nth agent in the settings, and nothing else.")
    ] = None,
) -> None:
    """Run the site: its agents, desk, agenda bridge and embedded database. SIGTERM lets calls finish."""
    from dutyline.config import read_config

    site = read_config(config)
    if not site.asterisk or not site.lines:
        raise DutylineError(f'{config} needs an [asterisk] table, and a list such as lines = ["clinic"] above it.')
    if agent is None:
        from dutyline.agent.logs import start_logging
        from dutyline.agent.supervisor import supervise

        start_logging("serve")
        supervise(config)
        return
    if agent > len(site.agents):
        raise DutylineError(f"{config} has no agent {agent}. Add an [[agents]] table for each, the first included.")

    from dutyline.agent.__main__ import run
    from dutyline.agent.settings import Settings

    own = site.agents[agent - 1]
    run(
        Settings(
            ari=site.asterisk.model_copy(update={"app": own.app}),
            agi=(own.agi_host, own.agi_port),
            health=(own.health_host, own.health_port),
            config=config.absolute(),
            lines=site.lines,
            recogniser=own.recogniser,
            most_calls=own.most_calls,
            drain_seconds=site.drain_seconds,
        )
    )
