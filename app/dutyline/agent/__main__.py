"""`python -m dutyline.agent SETTINGS.json` runs one agent process, until SIGTERM."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
from pathlib import Path

from dutyline.agent.agent import serve
from dutyline.agent.settings import Settings
from dutyline.errors import DutylineError
from dutyline.paths import CONFIG_VARIABLE
from dutyline.privacy.process import protect_process


async def _run(settings: Settings) -> None:
    serving = asyncio.create_task(serve(settings))
    for stop in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(stop, serving.cancel)
    with contextlib.suppress(asyncio.CancelledError):
        await serving


def run(settings: Settings) -> None:
    protect_process()
    os.environ[CONFIG_VARIABLE] = str(settings.config)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("dutyline").setLevel(logging.INFO)  # at this level, httpx would log callers' numbers in URLs
    try:
        asyncio.run(_run(settings))
    except* DutylineError as errors:
        sys.exit(str(errors.exceptions[0]))


if __name__ == "__main__":
    run(Settings.model_validate_json(Path(sys.argv[1]).read_bytes()))
