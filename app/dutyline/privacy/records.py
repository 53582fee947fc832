"""An event or a command as JSON, with every string masked unless it is known to be something else."""

import datetime as dt
import re
from collections.abc import Collection, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from pydantic_core import to_jsonable_python

from dutyline.call import events
from dutyline.call.commands import Command, Ring, Say
from dutyline.privacy.digits import MASK, mask_long_runs, mask_text

Record = dict[str, Any]

SOME_BIRTH_DATE = dt.date(1900, 1, 2)
SOME_LONG_NUMBER = 1_000_000
UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
DATE = r"20\d\d-(?:0[1-9]|1[0-2])-[0-3]\d"
TIME = r"[0-2]\d:[0-5]\d:[0-5]\d(?:[.,]\d{1,6})?(?:Z|[+-]\d\d:\d\d)?"

# An answer arrives as JSON, in which dates, times, durations and decimals are strings.
_TYPED = re.compile(
    rf"{UUID}|{DATE}(?:T{TIME})?|{TIME}|-?P(?:\d{{1,3}}[YD])*(?:T(?:\d\d?[HMS])+)?|-?\d{{1,4}}\.\d{{1,3}}"
)
# From the channel, the rota or a line's files; or masked by the gate already.
_TRUSTED: dict[type, tuple[str, ...]] = {
    events.Connected: ("caller", "on_duty"),
    events.RotaChanged: ("on_duty",),
    events.PhonesTaken: ("by_rank",),
    events.Heard: ("text", "understood", "details"),
    Ring: ("staff", "phone"),
}


def record(value: events.Event | Command, keep: Collection[str] = ()) -> Record:
    """The references in `keep` stay readable."""
    stored: Record = {"type": type(value).__name__}
    for name, each in _fields(value).items():
        if name in _TRUSTED.get(type(value), ()):
            stored[name] = to_jsonable_python(each)
        elif isinstance(value, Say) and name == "text":
            # A briefing can quote several turns, each with a piece of one number.
            stored[name] = mask_text(each, keep) if value.sentence == "briefing" else mask_long_runs(each, keep)
        else:
            stored[name] = _masked(each, keep)
    return stored


def _fields(value: Any) -> Record:
    return {each.name: getattr(value, each.name) for each in fields(value) if each.repr}


def _masked(value: Any, keep: Collection[str]) -> Any:
    match value:
        case str():
            return _string(str(value), keep)
        case None | bool():
            return value
        case int() | float():
            return value if abs(value) < SOME_LONG_NUMBER else SOME_LONG_NUMBER
        case dt.date() | dt.time() | dt.timedelta():
            return to_jsonable_python(value)
        case Mapping():
            return {
                _string(str(name), keep): str(SOME_BIRTH_DATE) if name == "born" and each else _masked(each, keep)
                for name, each in value.items()
            }
        case list() | tuple():
            return [_masked(each, keep) for each in value]
        case _:
            return _masked(_fields(value) if is_dataclass(value) else to_jsonable_python(value), keep)


def _string(text: str, keep: Collection[str]) -> str:
    if _TYPED.fullmatch(text) or text in keep:
        return text
    masked = mask_text(text, keep)
    # Figure for figure in a code, so that a replay spells it out at the same length.
    if masked != text and re.fullmatch(r"[A-Z\d#./-]+", text):
        return re.sub(r"\d", MASK, text)
    return masked
