"""What the typist needs from a platform. Whatever goes wrong there is an AgendaDownError."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

MOST_COPIED = 4_000_000  # bytes on X11, characters on Windows

MODIFIERS = ("ctrl", "alt", "shift")
KEY_NAMES = (
    *("enter", "tab", "escape", "space", "backspace", "delete", "insert"),
    *("home", "end", "pageup", "pagedown", "up", "down", "left", "right"),
    *(f"f{number}" for number in range(1, 13)),
    *"abcdefghijklmnopqrstuvwxyz0123456789",
)


@dataclass(frozen=True)
class Key:
    name: str
    modifiers: tuple[str, ...] = ()


class Window(Protocol):
    def bind(self, title: re.Pattern[str]) -> None:
        """Finds the one main window with such a title, and asks for the focus."""

    def is_bound(self) -> bool:
        """False at first, and once the window has closed or changed size."""

    def title(self) -> str | None:
        """That of the program's dialog, if one is open, or else of its main window. None if that lacks the focus."""

    def send(self, keys: Key | str, expected: Callable[[str], bool]) -> bool:
        """Presses a key or types literal text, unless `title` is not as expected. Says whether it did."""

    def clear_clipboard(self) -> None: ...

    def clipboard(self, seconds: float) -> str | None:
        """What was copied since it was cleared, if anything. The program has `seconds` to hand it over."""
