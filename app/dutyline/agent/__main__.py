"""`python -m dutyline.agent SETTINGS.json` runs one agent process, until SIGTERM."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from dutyline.agent.logs import start_logging
from dutyline.agent.process import serve
from dutyline.agent.settings import Settings
from dutyline.errors import DutylineError
from dutyline.paths import CONFIG_VARIABLE
from dutyline.privacy.process import protect_process


def run(settings: Settings) -> None:
    protect_process()
    start_logging(settings.ari.app)
    os.environ[CONFIG_VARIABLE] = str(settings.config)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # until it is ready there is no call to wait for
    try:
        asyncio.run(serve(settings))
    except* DutylineError as errors:
        cause: BaseException = errors
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        sys.exit(f"dutyline: {cause}")


if __name__ == "__main__":
    run(Settings.model_validate_json(Path(sys.argv[1]).read_bytes()))
