"""The agenda's window on X11, on the display that DISPLAY names.

Keys are events addressed to the window, each with its own modifiers, rather than presses on the shared keyboard. So
Caps Lock and the active layout do not bear on them, and a kill leaves nothing held down.
"""

import contextlib
import re
import time
from collections.abc import Callable, Iterator
from typing import Any

from Xlib import X, Xatom, error
from Xlib.display import Display
from Xlib.protocol import event, request

from dutyline.backends.agenda.driver import AgendaDownError
from dutyline.backends.agenda.typist.window import MOST_COPIED, Key
from dutyline.backends.agenda.typist.x11_keyboard import Keyboard

_BOUND = "DUTYLINE_BOUND"  # marks the window, since a restarted program often gets the same window id
_COPIED = "DUTYLINE_COPIED"


class X11Window:
    _display: Any = None
    _main: Any = None

    def bind(self, title: re.Pattern[str]) -> None:
        with self._connected():
            self._main = None
            found = [
                window
                for window in self._visible()
                if title.fullmatch(self._name(window)) and not window.get_wm_transient_for()
            ]
            if len(found) != 1:
                raise AgendaDownError(f"The agenda must have one window on the screen, and has {len(found)}")
            self._size = _size(found[0])
            self._main = found[0]
            self._main.change_property(self._atom(_BOUND), Xatom.STRING, 8, b"yes")
            front = self._front()
            front.raise_window()
            front.set_input_focus(X.RevertToParent, X.CurrentTime)

    def is_bound(self) -> bool:
        with contextlib.suppress(AgendaDownError):
            if self._main:
                with self._connected():
                    marked = self._main.get_full_property(self._atom(_BOUND), Xatom.STRING)
                    return bool(marked) and _size(self._main) == self._size
        return False

    def title(self) -> str | None:
        with self._connected():
            front, window = self._front(), self._display.get_input_focus().focus
            with contextlib.suppress(error.BadWindow):  # a dialog that is closing
                while not isinstance(window, int):
                    if window == front:
                        return self._name(front)
                    window = window.query_tree().parent
            return None

    def send(self, keys: Key | str, expected: Callable[[str], bool]) -> bool:
        with self._connected():
            self._keyboard.provide(keys, self._main)
            self._display.grab_server()
            try:
                title = self.title()
                if title is None or not expected(title):
                    return False
                focus = self._display.get_input_focus().focus
                where = {"root": self._root, "window": focus, "child": X.NONE, "same_screen": 1, "time": X.CurrentTime}
                where |= dict.fromkeys(("root_x", "root_y", "event_x", "event_y"), 0)
                for code, state in self._keyboard.strokes(keys):
                    for kind in (event.KeyPress, event.KeyRelease):
                        focus.send_event(kind(detail=code, state=state, **where))
                return True
            finally:
                self._display.ungrab_server()
                self._display.sync()

    def clear_clipboard(self) -> None:
        with self._connected():
            request.SetSelectionOwner(
                display=self._display.display, window=X.NONE, selection=self._atom("CLIPBOARD"), time=X.CurrentTime
            )
            self._display.sync()

    def clipboard(self, seconds: float) -> str | None:
        with self._connected():
            owner = self._display.get_selection_owner(self._atom("CLIPBOARD"))
            # A clipboard manager fills an empty clipboard with what it last held.
            if owner == X.NONE or not self._is_agendas(owner):
                return None
            # A window for each transfer, so that a late answer to an earlier one has nowhere to go.
            receiver = self._root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
            try:
                return self._receive(receiver, time.monotonic() + seconds).decode(errors="replace")
            finally:
                receiver.destroy()

    def _receive(self, receiver: Any, deadline: float) -> bytes:
        def take() -> Any:
            while time.monotonic() < deadline:
                if part := receiver.get_property(self._atom(_COPIED), X.AnyPropertyType, 0, MOST_COPIED // 4 + 1, True):
                    return part
                time.sleep(0.0002)
            raise AgendaDownError("The agenda did not hand over what it copied")

        receiver.convert_selection(*map(self._atom, ("CLIPBOARD", "UTF8_STRING", _COPIED)), X.CurrentTime)
        part = take()
        in_parts = part.property_type == self._atom("INCR")
        text = b"" if in_parts else bytes(part.value)
        while in_parts and len(text) <= MOST_COPIED and (more := take().value):
            text += more
        if len(text) > MOST_COPIED:
            raise AgendaDownError(f"The agenda copied more than {MOST_COPIED} bytes")
        return text

    @contextlib.contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            if not self._display:
                self._display = Display()
                # The next look at the window shows what a failed request means.
                self._display.set_error_handler(lambda *_: None)
                self._root = self._display.screen().root
                self._keyboard = Keyboard(self._display)
            yield
        except error.XError as cause:
            raise AgendaDownError("The agenda's window has closed") from cause
        except (error.DisplayError, error.ConnectionClosedError, OSError) as cause:
            self._display = self._main = None
            raise AgendaDownError(f"The X display that DISPLAY names cannot be reached ({cause})") from cause

    def _visible(self) -> Iterator[Any]:
        """Top-level windows, from back to front."""
        managed = self._root.get_full_property(self._atom("_NET_CLIENT_LIST_STACKING"), Xatom.WINDOW)
        for number in managed.value if managed else [child.id for child in self._root.query_tree().children]:
            window = self._display.create_resource_object("window", number)
            with contextlib.suppress(error.BadWindow):
                attributes = window.get_attributes()
                if attributes.map_state == X.IsViewable and not attributes.override_redirect:
                    yield window

    def _front(self) -> Any:
        # Any other window of the program counts, since a modal one takes the keys that are sent to the main window.
        return [self._main, *(each for each in self._visible() if self._is_agendas(each) and each != self._main)][-1]

    def _is_agendas(self, window: Any) -> bool:
        return not (window.id ^ self._main.id) & ~self._display.display.info.resource_id_mask

    def _name(self, window: Any) -> str:
        name = window.get_full_property(self._atom("_NET_WM_NAME"), X.AnyPropertyType, 1024)
        return str(name.value.decode(errors="replace") if name else window.get_wm_name() or "")

    def _atom(self, name: str) -> int:
        return int(self._display.get_atom(name))


def _size(window: Any) -> tuple[int, int]:
    geometry = window.get_geometry()
    return geometry.width, geometry.height
