"""From one caller's keys to the core's events."""

import contextlib
import datetime as dt
from dataclasses import replace

from dutyline.call import events
from dutyline.call.call import PERSON_KEY
from dutyline.call.flow import Kind
from dutyline.call.line import Line
from dutyline.language.meaning import PERSON, Details, Understanding
from dutyline.language.spoken.birth_date import birth_date
from dutyline.language.spoken.dates import next_date
from dutyline.language.spoken.when import When

_MOST_KEYS = {Kind.BIRTH_DATE: 8, Kind.WHEN: 4, Kind.TIME: 4, Kind.REFERENCE: 20}
_SAME_BURST_SECONDS = 1.5


class Keypad:
    def __init__(self, line: Line, today: dt.date) -> None:
        self._line, self._today = line, today
        self._asked: Kind | None = Kind.OPEN
        self._keys = ""
        self._overrun_until = 0.0

    def asks(self, kind: Kind | None) -> None:
        self._asked, self._keys = kind, ""

    def pressed(self, key: str, at: float) -> events.Event:
        """`at` is in seconds, on any clock."""
        asked = self._asked
        # A day or an hour is stored as it was keyed. Keys that run on past one are more likely an ID number.
        if at < self._overrun_until and key.isdecimal():
            self._overrun_until = at + _SAME_BURST_SECONDS
            return events.Heard(key, "keys", details=Details(unfinished=True))
        if asked is None or (not self._keys and (key == "#" or (key == PERSON_KEY and asked is not Kind.REFERENCE))):
            return events.KeyPressed(key)
        if key == "*":
            return events.Heard(key, "keys", details=Details(again=True))
        self._keys = keys = self._keys + key.strip("#")
        takes_a_reference = bool(self._line.references_mean) and asked in (Kind.OPEN, Kind.MORE)
        unfinished = key != "#" and len(keys) < _MOST_KEYS.get(Kind.REFERENCE if takes_a_reference else asked, 1)
        if takes_a_reference and len(keys) > 1:
            details = Details(references=(keys,), unfinished=unfinished)
            return events.Heard(keys, "keys", Understanding(intent=self._line.references_mean, confidence=1), details)
        if asked in (Kind.WHEN, Kind.TIME) and not unfinished:
            self._overrun_until = at + _SAME_BURST_SECONDS
        intent = PERSON if keys == PERSON_KEY else self._line.keys.get(keys) if asked is Kind.OPEN else None
        understood = Understanding(intent=intent, confidence=float(intent is not None))
        # The start of a longer entry may be the start of an ID number, which must not be stored as a birth date.
        details = Details() if unfinished and asked is Kind.BIRTH_DATE else self._meaning(keys, asked)
        return events.Heard(keys, "keys", understood, replace(details, unfinished=unfinished))

    def _meaning(self, keys: str, asked: Kind) -> Details:
        with contextlib.suppress(ValueError):
            match asked:
                case Kind.BIRTH_DATE:
                    return Details(born=birth_date(keys, self._line.languages[0], self._today))
                case Kind.WHEN if len(keys) == 4:
                    return Details(When(next_date(int(keys[2:]), int(keys[:2]), self._today)))
                case Kind.TIME:
                    return Details(When(time=dt.time(*divmod(int(keys) * (100 if len(keys) <= 2 else 1), 100))))
                case Kind.CONFIRM | Kind.MORE:
                    return Details(yes={"1": True, "2": False}.get(keys))
                case Kind.WHICH:
                    return Details(choice=int(keys) or None, yes=None if int(keys) else False)
                case Kind.REFERENCE:
                    return Details(digits=keys)
        return Details()
