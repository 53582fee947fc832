"""iCalendar events as agenda entries, and back."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import recurring_ical_events
from icalendar import Calendar, Component, Event

from dutyline.backends.agenda.driver import ChangedError, Entry
from dutyline.errors import DutylineError

PATIENT_PATTERN = r"\[\s*([^\[\]]*[^\[\]\s])\s*\]|^\s*([A-Za-z]{1,4}-\d+)\b"
SHORTEST = timedelta(minutes=1)  # an event with no length would overlap no slot that starts with it

_OWN_TITLE = re.compile(r"\[([^\[\]\s](?:[^\[\]]*[^\[\]\s])?)\]")
_REPEATS = ("RRULE", "RDATE", "RECURRENCE-ID")
_TIMING = ("DTSTART", "DTEND", "DURATION", "EXDATE", *_REPEATS)


class UnreadableError(Exception):
    """It is not known what time this event takes up. The message quotes nothing of it."""


@dataclass(frozen=True)
class Reading:
    entries: list[Entry]
    is_series: bool
    """If so, `entries` holds only the span that was asked for."""


class EventReader:
    def __init__(self, timezone: ZoneInfo, patient_pattern: str) -> None:
        self._timezone = timezone
        try:
            self._patient_pattern = re.compile(patient_pattern)
        except re.error as error:
            raise DutylineError(f"The patient pattern is not a regular expression ({error})") from error
        if not self._patient_pattern.groups:
            raise DutylineError("The patient pattern needs a group in ( ) around the patient's reference")

    def read(self, source: str, clinician: str, handle: str, start: datetime, end: datetime) -> Reading:
        try:
            calendar = Calendar.from_ical(source.encode())
            if calendar.name != "VCALENDAR" or not calendar.subcomponents:
                raise UnreadableError("it holds no event")
            events = calendar.walk("VEVENT")
            for event in events:
                self._settle_times(event)
            is_series = len(events) > 1 or any(name in event for event in events for name in _REPEATS)
            if is_series:
                events = recurring_ical_events.of(calendar).between(start, end)
            entries = [
                Entry(str(each["UID"]), clinician, *self._span(each), self._patient(each), is_series, handle, source)
                for each in events
                if _blocks(each)
            ]
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
            raise UnreadableError("it is not valid iCalendar") from None  # the cause can quote the event
        return Reading(entries, is_series)

    def _settle_times(self, event: Component) -> None:
        """Both libraries pass over what they cannot read, which would leave time looking free."""
        if any(name is None or name in _TIMING for name, _ in event.errors):
            raise UnreadableError("a line or a time in it is malformed")
        for name in ("DTSTART", "DTEND"):
            if name in event and isinstance(moment := event.get(name).dt, datetime) and not moment.tzinfo:
                if "TZID" in event.get(name).params:
                    raise UnreadableError("its time zone is unknown")
                event.get(name).dt = moment.replace(tzinfo=self._timezone)
        first = event.get("DTSTART").dt
        rules = event.get("RRULE", [])
        for rule in rules if isinstance(rules, list) else [rules]:
            if rule["FREQ"][0] in ("SECONDLY", "MINUTELY") or rule.get("INTERVAL", [1])[0] < 1:
                raise UnreadableError("it repeats too often")
            if "UNTIL" in rule and isinstance(first, datetime):
                # The library takes a date for its first second, and a floating time for UTC.
                until = rule["UNTIL"][0]
                if not isinstance(until, datetime):
                    until = datetime.combine(until, time(23, 59, 59))
                rule["UNTIL"] = [until.replace(tzinfo=until.tzinfo or first.tzinfo).astimezone(UTC)]

    def _span(self, event: Component) -> tuple[datetime, datetime]:
        first = event.get("DTSTART").dt
        last = event.get("DTEND").dt if "DTEND" in event else first + event.decoded("DURATION", timedelta())
        start, end = sorted([self._moment(first), self._moment(last)])
        if start == end:
            end = self._moment(first + timedelta(days=1)) if _is_all_day(event) else start + SHORTEST
        return start.astimezone(self._timezone), end.astimezone(self._timezone)

    def _moment(self, value: date) -> datetime:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        return moment.replace(tzinfo=moment.tzinfo or self._timezone).astimezone(UTC)

    def _patient(self, event: Component) -> str | None:
        if _is_all_day(event):  # a note about a patient is no appointment at midnight
            return None
        title = str(event.get("SUMMARY", ""))
        match = _OWN_TITLE.fullmatch(title) or self._patient_pattern.search(title)
        return next(filter(None, match.groups()), None) if match else None


def _is_all_day(event: Component) -> bool:
    return not isinstance(event.get("DTSTART").dt, datetime)


def _blocks(event: Component) -> bool:
    if str(event.get("STATUS")).upper() == "CANCELLED":
        return False
    # Calendar programs make all-day events transparent by default, a day off included.
    return _is_all_day(event) or str(event.get("TRANSP")).upper() != "TRANSPARENT"


def new_event(entry: Entry) -> bytes:
    event = Event()
    event.add("UID", entry.id)
    event.add("SUMMARY", f"[{entry.patient}]" if entry.patient else "")
    _set_times(event, entry.start, entry.end)
    calendar = Calendar()
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", "-//Dutyline//Agenda bridge//EN")
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def moved_event(entry: Entry, start: datetime) -> bytes:
    calendar = Calendar.from_ical(entry.source.encode())
    (event,) = calendar.walk("VEVENT")
    if _is_all_day(event):
        raise ChangedError("Only staff move an all-day event")
    _set_times(event, start, start.astimezone(UTC) + (entry.end.astimezone(UTC) - entry.start.astimezone(UTC)))
    # Calendar programs keep their own copy unless the revision is higher.
    revision = str(event.pop("SEQUENCE", 0))
    event.add("SEQUENCE", int(revision) + 1 if revision.isdecimal() else 1)
    return bytes(calendar.to_ical())


def _set_times(event: Component, start: datetime, end: datetime) -> None:
    event.pop("DURATION", None)
    for name, moment in (("DTSTART", start), ("DTEND", end), ("DTSTAMP", datetime.now(UTC))):
        event.pop(name, None)
        event.add(name, moment.astimezone(UTC))
