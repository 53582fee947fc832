import signal
import sys
from pathlib import Path

from dutyline.cli.options import CONFIG, ConfigFile
from dutyline.errors import DutylineError


def serve(config: ConfigFile = CONFIG) -> None:
    """Run the agent on your own Asterisk, and the desk, until SIGTERM or Ctrl-C."""
    from dutyline.agent.__main__ import run
    from dutyline.agent.settings import Settings
    from dutyline.config import read_config
    from dutyline.processes import serving

    site = read_config(config)
    if not site.asterisk or not site.lines:
        raise DutylineError(f'{config} needs an [asterisk] table, and a list such as lines = ["clinic"] above it.')
    desk: list[str | Path] = [sys.executable, "-P", "-m", "dutyline", "desk", "--config", config]
    with serving("The desk", desk, config.with_name("desk.log"), stop=signal.SIGTERM):
        print(f"The desk is starting at {site.desk.address}; its log is {config.with_name('desk.log')}.", flush=True)
        run(Settings(ari=site.asterisk, config=config, lines=site.lines))
