"""The agenda's window on Windows, through the uiautomation package."""

import _ctypes
import ctypes
import re
import sys
from collections.abc import Callable
from typing import Any

import uiautomation as auto

from dutyline.backends.agenda.driver import AgendaDownError
from dutyline.backends.agenda.typist.window import MOST_COPIED, Key

assert sys.platform == "win32"

_NAMES = {"ctrl": "control", "alt": "menu", "enter": "return", "backspace": "back", "pageup": "prior"}
_NAMES |= {"pagedown": "next"}
# Without the extended flag, these are the keys of the number pad.
_EXTENDED = {"insert", "delete", "home", "end", "pageup", "pagedown", "up", "down", "left", "right"}
_HELD = (auto.Keys.VK_CONTROL, auto.Keys.VK_MENU, auto.Keys.VK_SHIFT, auto.Keys.VK_LWIN, auto.Keys.VK_RWIN)
_GW_ENABLEDPOPUP = 6
_FLAG = auto.KeyboardEventFlag


class WindowsWindow:
    _main = 0
    _size: tuple[int, int] | None = None

    def bind(self, title: re.Pattern[str]) -> None:
        self._main = 0
        try:
            with auto.UIAutomationInitializerInThread():
                handles = [window.NativeWindowHandle for window in auto.GetRootControl().GetChildren()]
        except _ctypes.COMError as cause:
            raise AgendaDownError("Windows did not list the open windows") from cause
        found = [handle for handle in handles if title.fullmatch(auto.GetWindowText(handle))]
        if len(found) != 1:
            raise AgendaDownError(f"The agenda must have one window on the screen, and has {len(found)}")
        if auto.IsIconic(found[0]):
            auto.ShowWindow(found[0], auto.SW.Restore)
        self._main, self._size = found[0], _size(found[0])
        auto.SetForegroundWindow(self._front())

    def is_bound(self) -> bool:
        # A minimised window has another size, but whoever minimised it wants to work in something else.
        return bool(auto.IsWindowVisible(self._main) and (auto.IsIconic(self._main) or _size(self._main) == self._size))

    def title(self) -> str | None:
        front = self._front()
        return str(auto.GetWindowText(front)) if front == auto.GetForegroundWindow() else None

    def send(self, keys: Key | str, expected: Callable[[str], bool]) -> bool:
        events = _typed(keys) if isinstance(keys, str) else _pressed(keys)
        title = self.title()
        if title is None or not expected(title):
            return False
        if any(auto.IsKeyPressed(key) for key in _HELD):
            raise AgendaDownError("Ctrl, Alt, Shift or the Windows key is held down")
        # auto.SendInput makes a call for each event, so a kill could come between Ctrl going down and up.
        batch = (auto.INPUT * len(events))(*events)
        if ctypes.windll.user32.SendInput(len(events), batch, ctypes.sizeof(auto.INPUT)) != len(events):
            raise AgendaDownError("Windows refused the keys; the desktop may be locked")
        return True

    def clear_clipboard(self) -> None:
        if not auto.SetClipboardText(""):
            raise AgendaDownError("Another program holds the clipboard")

    def clipboard(self, seconds: float) -> str | None:
        text: str = auto.GetClipboardText()
        # When it holds no text, uiautomation leaves it open, and then no program can copy.
        ctypes.windll.user32.CloseClipboard()
        if len(text) > MOST_COPIED:
            raise AgendaDownError(f"The agenda copied more than {MOST_COPIED} characters")
        return text or None

    def _front(self) -> int:
        return int(ctypes.windll.user32.GetWindow(ctypes.c_void_p(self._main), _GW_ENABLEDPOPUP) or self._main)


def _typed(text: str) -> list[Any]:
    """As Unicode units, which no layout translates. auto.SendKeys would read braces as key names."""
    return [
        auto.KeyboardInput(0, unit, _FLAG.KeyUnicode | direction)
        for unit in memoryview(text.encode("utf-16-le")).cast("H")
        for direction in (_FLAG.KeyDown, _FLAG.KeyUp)
    ]


def _pressed(key: Key) -> list[Any]:
    names = [*key.modifiers, key.name]
    return [
        auto.KeyboardInput(
            getattr(auto.Keys, f"VK_{_NAMES.get(name, name).upper()}"),
            0,
            direction | (_FLAG.ExtendedKey if name in _EXTENDED else 0),
        )
        for direction, order in ((_FLAG.KeyDown, names), (_FLAG.KeyUp, names[::-1]))
        for name in order
    ]


def _size(handle: int) -> tuple[int, int] | None:
    rectangle = auto.GetWindowRect(handle)
    return (rectangle.width(), rectangle.height()) if rectangle else None
