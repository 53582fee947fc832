"""A site's lines, with the training text that its staff have added."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace

from dutyline.agent.line_folder import LoadedLine, load_line
from dutyline.store.database import connect, opened
from dutyline.store.lessons import live_text

LOOK_SECONDS = 30.0

log = logging.getLogger(__name__)


class TaughtLines:
    def __init__(self, url: str, names: Iterable[str]) -> None:
        self._url = url
        with opened(url) as connection:
            self._taught = {name: live_text(connection, name) for name in names}

    def load(self) -> dict[str, LoadedLine]:
        return {name: load_line(name, taught) for name, taught in self._taught.items()}

    def catch_up(self, lines: dict[str, LoadedLine], is_idle: Callable[[], bool]) -> None:
        """Swaps in each model that has gone live since. Loading competes with calls, so it waits for a lull."""
        with connect(self._url) as connection:
            now = {name: live_text(connection, name) for name in self._taught}
        for name, taught in now.items():
            if taught != self._taught[name] and is_idle():
                self._taught[name] = taught  # first, so that a line that cannot load is not tried for ever
                lines[name] = replace(lines[name], understander=load_line(name, taught).understander)
                log.info("The %s line now uses its retrained model", name)
