"""Follows a recipe, from the home screen, and stops at the first thing that is not as the recipe says."""

import contextlib
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from dutyline.backends.agenda.driver import AgendaDownError, ChangedError, Entry
from dutyline.backends.agenda.typist.recipe import HOME, Step, Values, fill, load_recipe, match, typable
from dutyline.backends.agenda.typist.rows import Rows
from dutyline.backends.agenda.typist.window import Key, Window
from dutyline.errors import DutylineError

if sys.platform == "win32":
    from dutyline.backends.agenda.typist.windows import WindowsWindow as PlatformWindow
else:
    from dutyline.backends.agenda.typist.x11 import X11Window as PlatformWindow

POLL_SECONDS = 0.001


class Typist:
    """An `Agenda`, for one thread. What can never be typed is a DutylineError, and nothing is then written.

    Titles may name patients, so no error quotes one.
    """

    def __init__(self, recipe: Path, timezone: ZoneInfo) -> None:
        self._recipe = load_recipe(recipe)
        self._rows = Rows(self._recipe, timezone)
        self._window: Window = PlatformWindow()

    def read(self, clinician: str, start: datetime, end: datetime) -> list[Entry]:
        query = {"clinician": clinician, "first": self._rows.day(start), "last": self._rows.day(end)}
        try:
            copied = self._follow(self._recipe.read, query)
        except ChangedError as cause:
            raise AgendaDownError("The search ended on a screen that the recipe marks as changed") from cause
        return [entry for entry in self._rows.entries(copied, query) if entry.overlaps(start, end)]

    def add(self, entry: Entry) -> None:
        kept = self._rows.columns(entry.source) if entry.source else dict.fromkeys(self._recipe.columns, "")
        own = {"clinician": entry.clinician, "patient": entry.patient or "", "reference": entry.id}
        self._follow(self._recipe.add, kept | own | self._rows.times(entry.start, entry.end))

    def move(self, entry: Entry, start: datetime) -> None:
        length = entry.end.astimezone(UTC) - entry.start.astimezone(UTC)
        times = self._rows.times(start, start.astimezone(UTC) + length)
        self._follow(self._recipe.move, self._as_read(entry) | {f"new_{name}": text for name, text in times.items()})

    def remove(self, entry: Entry) -> None:
        self._follow(self._recipe.remove, self._as_read(entry))

    def _as_read(self, entry: Entry) -> dict[str, str]:
        if entry.is_series:
            raise DutylineError("Only staff change a recurring entry")
        return self._rows.columns(entry.handle) | {"clinician": entry.clinician}

    def _follow(self, steps: Sequence[Step], values: Values) -> str:
        """Returns what was copied."""
        texts = {step: typable(fill(step.type, values), f"The value of {step.type}") for step in steps if step.type}
        if not self._window.is_bound():
            self._bind()
        title, copied = self._go_home(), ""
        expected = self._condition(Step(expect=HOME), values)
        for step in steps:
            if step.expect:
                expected = self._condition(step, values)
                title = self._await(step, values, title)
            elif step.copy_with:
                copied = self._copy(step.copy_with, expected)
            elif keys := step.press or texts.get(step):
                self._send(keys, expected)
        return copied

    def _bind(self) -> None:
        self._window.bind(re.compile(self._recipe.window))
        for _ in self._patiently("The agenda did not get the focus"):
            if self._window.title() is not None:
                return

    def _go_home(self) -> str:
        title = self._window.title()
        if title is None:
            raise AgendaDownError("Another window has the focus; click on the agenda to go on")
        for _ in self._recipe.screens:
            name = self._recipe.screen_of(title)
            if name == HOME:
                return title
            if name is None or not (back := self._recipe.screens[name].back):
                raise AgendaDownError("The agenda shows a screen or dialog that the recipe does not know")
            self._send(back, self._condition(Step(expect=name), {}))
            title = next(
                now
                for _ in self._patiently(f"The agenda did not leave the screen {name!r}")
                if (now := self._window.title()) is not None and self._recipe.screen_of(now) not in (name, None)
            )
        raise AgendaDownError("The recipe's back keys do not lead to the home screen")

    def _condition(self, step: Step, values: Values) -> Callable[[str], bool]:
        patterns = [pattern for pattern in (step.showing, step.as_read) if pattern]
        return lambda title: (
            self._recipe.screen_of(title) == step.expect and all(match(each, values, title) for each in patterns)
        )

    def _await(self, step: Step, values: Values, before: str) -> str:
        expected = self._condition(step, values)
        # An unknown title, or none, may be the program at work, so only a known one ends the wait early.
        title, name = next(
            (now, name)
            for _ in self._patiently(f"The screen {step.expect!r} did not come, or does not have the focus")
            if (now := self._window.title()) is not None
            and (name := self._recipe.screen_of(now))
            and (now != before or expected(now))
        )
        if expected(title):
            return title
        differs = name == step.expect and step.as_read and not match(step.as_read, values, title)
        if differs or self._recipe.screens[name].changed:
            with contextlib.suppress(AgendaDownError):
                self._go_home()  # an entry that stays open may be locked for staff
            raise ChangedError("The entry was changed or removed after it was read")
        if name == step.expect:
            raise AgendaDownError(f"The screen {name!r} does not show what was typed")
        raise AgendaDownError(f"The agenda shows the screen {name!r} instead of {step.expect!r}")

    def _send(self, keys: Key | str, expected: Callable[[str], bool]) -> None:
        if not self._window.send(keys, expected):
            raise AgendaDownError("The agenda lost the focus or changed its screen while the typist was at work")

    def _copy(self, key: Key, expected: Callable[[str], bool]) -> str:
        self._window.clear_clipboard()
        self._send(key, expected)
        try:
            return next(
                text
                for _ in self._patiently("The agenda copied nothing")
                if (text := self._window.clipboard(self._recipe.patience)) is not None
            )
        finally:
            self._window.clear_clipboard()  # it names patients

    def _patiently(self, failure: str) -> Iterator[None]:
        deadline = time.monotonic() + self._recipe.patience
        while time.monotonic() < deadline:
            yield
            time.sleep(POLL_SECONDS)
        raise AgendaDownError(f"{failure} (waited {self._recipe.patience:g} s)")
