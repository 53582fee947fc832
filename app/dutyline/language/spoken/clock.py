"""Rules that read a time of day from terms."""

import re
from dataclasses import dataclass
from datetime import time

from dutyline.language.spoken.vocabulary import vocabulary

_HOUR = r"(?P<hour>[nz](?:[01]?\d|2[0-3])) (?!count|day |week|month|m\d|minute)"
_MINUTES = r"(?:n0 (?=n\d ))?[nz](?P<minutes>[0-5]?\d) (?!count|m\d)"
_SHIFT = r"(?P<shift>quarter|n5|n10|n20|n25|n\d\d?(?= minute)) (?:minute )?"
_RULES = [
    re.compile(rf"(?:at )?{pattern}")
    for pattern in (
        rf"{_SHIFT}(?P<way>past|from|before|to) (?P<half>half )?{_HOUR}(?:hour )?",
        rf"(?P<half>half )(?:past )?{_HOUR}(?:hour )?",
        rf"{_HOUR}hour (?P<way>to) {_SHIFT}",
        rf"{_HOUR}hour (?P<shift>half|quarter) ",
        rf"{_HOUR}(?::|\.) {_MINUTES}(?:hour )?",
        rf"{_HOUR}hour (?!later)(?:(?!n1 ){_MINUTES})?",  # "twee uur een afspraak" has no minutes
        rf"{_HOUR}(?:{_MINUTES})?(?=am |pm |eve )",
        rf"(?<=\bat )(?!n1 _){_HOUR}(?:{_MINUTES})?",  # but "om een afspraak" has an article
        rf"(?<=\b[wr]\d ){_HOUR}{_MINUTES}",
    )
]
_JUST_NOW = 15  # minutes
_BOUND = re.compile(r"(?:from|before|or) (?:at )?$")


@dataclass(frozen=True)
class Clock:
    hour: int
    minutes: int
    """Added to the hour, and negative in "kwart voor drie"."""
    exact: bool
    """Written as 07:30, so not in the evening."""
    bound: bool
    """As in "after three", which names no one time."""
    end: int

    def next_time(self, part: str | None, now: time | None) -> time | None:
        """For people who work at all hours: the first such time from `now`, or on another day the daytime one."""
        if part or self.exact or self.bound or not 0 < self.hour <= 12:
            return self.time(part)
        if now is None:
            return self.time("am" if self.hour == 7 else None)
        start = 60 * now.hour + now.minute - _JUST_NOW
        return time(*divmod((start + (60 * self.hour + self.minutes - start) % 720) % 1440, 60))

    def time(self, part: str | None) -> time | None:
        """With no part of the day, the hour is the one in which offices are open. Seven could be either."""
        hour = self.hour
        if self.bound or (hour == 7 and not part and not self.exact) or (hour == 12 and part in ("am", "eve", "night")):
            return None
        if hour < 12 and not self.exact and (part in ("pm", "eve") if part else 0 < hour < 7):
            hour += 12
        if part == "night" and 6 < hour < 12:
            hour += 12
        return time(*divmod((60 * hour + self.minutes) % 1440, 60))


def read_clock(terms: str, at: int, language: str) -> Clock | None:
    """The time that starts at `at`, if one does."""
    match = next(filter(None, (rule.match(terms, at) for rule in _RULES)), None)
    if not match:
        return None
    found = match.groupdict()
    shift = found.get("shift") or "n0"
    minutes = {"quarter": 15, "half": 30}.get(shift) or int(shift[1:]) + int(found.get("minutes") or 0)
    if found.get("way") in ("before", "to"):
        minutes = -minutes
    if found.get("half"):
        minutes += -30 if "half_before" in vocabulary(language).habits else 30
    # "Viertel drei" is 2:15 in one half of Germany and nothing in the other.
    bound = bool(_BOUND.search(terms, max(at - 12, 0), at)) or terms.endswith("quarter ", 0, at)
    return Clock(int(found["hour"][1:]), minutes, found["hour"][0] == "z", bound, match.end())
