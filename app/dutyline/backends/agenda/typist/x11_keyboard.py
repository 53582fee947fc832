"""Which X11 key code and modifiers give a key or a character. One that the layout lacks is put on an unused key."""

import secrets
import time
from typing import Any

from Xlib import XK, X
from Xlib.protocol import event

from dutyline.backends.agenda.driver import AgendaDownError
from dutyline.backends.agenda.typist.window import Key
from dutyline.errors import DutylineError

_MASKS = {"ctrl": X.ControlMask, "alt": X.Mod1Mask, "shift": X.ShiftMask}
_NAMES = {"enter": "Return", "space": "space", "backspace": "BackSpace", "pageup": "Prior", "pagedown": "Next"}
_PING_SECONDS = 1.0  # not every program answers
_UNICODE = 0x1000000
_VOID = 0xFFFFFF  # on the shifted level, marks a key that this or an earlier typist filled


class Keyboard:
    def __init__(self, display: Any) -> None:
        self._display = display
        self._spare: list[int] = []
        self._strokes: dict[int, tuple[int, int]] = {}
        self._read_layout()

    def provide(self, keys: Key | str, window: Any) -> None:
        """Makes sure that the layout has these keys, and that the window's program knows it."""
        self._events()
        symbols = set(_symbols(keys))
        missing = symbols - self._strokes.keys()
        if not missing:
            return
        in_use = {self._strokes[symbol][0] for symbol in symbols - missing}
        free = [code for code in self._spare if code not in in_use]
        if len(missing) > len(free):
            raise DutylineError(f"A value holds over {len(self._spare)} different characters that the keyboard lacks")
        # A program looks keys up in its own copy of the layout, which it renews out of step with the keys.
        self._catch_up(window)
        for code, symbol in zip(free, missing, strict=False):
            self._display.change_keyboard_mapping(code, [(symbol, _VOID)])
        self._catch_up(window)

    def strokes(self, keys: Key | str) -> list[tuple[int, int]]:
        self._events()
        held = sum({_MASKS[modifier] for modifier in keys.modifiers}) if isinstance(keys, Key) else 0
        if not self._strokes.keys() >= set(_symbols(keys)):
            raise AgendaDownError("The keyboard layout changed while the typist was at work")
        return [(code, state | held) for code, state in (self._strokes[symbol] for symbol in _symbols(keys))]

    def _catch_up(self, window: Any) -> None:
        """Waits until the program has handled all that it was sent, which its answer to a ping shows."""
        root, atom = self._display.screen().root, self._display.get_atom
        ping = [atom("_NET_WM_PING"), secrets.randbits(31), window.id, 0, 0]
        root.change_attributes(event_mask=X.SubstructureNotifyMask)
        window.send_event(event.ClientMessage(window=window, client_type=atom("WM_PROTOCOLS"), data=(32, ping)))
        self._display.flush()
        deadline = time.monotonic() + _PING_SECONDS
        while time.monotonic() < deadline:
            if any(each.type == X.ClientMessage and list(each.data[1]) == ping for each in self._events()):
                break
            time.sleep(0.0005)
        root.change_attributes(event_mask=X.NoEventMask)

    def _events(self) -> list[Any]:
        events = [self._display.next_event() for _ in range(self._display.pending_events())]
        if any(each.type == X.MappingNotify for each in events):
            self._read_layout()
        return events

    def _read_layout(self) -> None:
        first, last = self._display.display.info.min_keycode, self._display.display.info.max_keycode
        layout = dict(enumerate(self._display.get_keyboard_mapping(first, last - first + 1), first))
        self._spare = [code for code, symbols in layout.items() if not any(symbols) or symbols[1] == _VOID]
        self._strokes = {
            symbols[level]: (code, state)
            for level, state in ((1, X.ShiftMask), (0, 0))
            for code, symbols in reversed(layout.items())
        }


def _symbols(keys: Key | str) -> list[int]:
    if isinstance(keys, str):
        return [point if point < 0x100 else _UNICODE + point for point in map(ord, keys)]
    return [XK.string_to_keysym(keys.name if len(keys.name) == 1 else _NAMES.get(keys.name, keys.name.capitalize()))]
