"""An agenda on a CalDAV server, with a calendar for each clinician.

Each calendar is kept in memory. A read asks the server what changed, and fetches and parses only that.
"""

import re
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import httpx

from dutyline.backends.agenda.dav import Collection, safe_name
from dutyline.backends.agenda.driver import AgendaDownError, ChangedError, Entry
from dutyline.backends.agenda.ical import PATIENT_PATTERN, EventReader, UnreadableError, moved_event, new_event

__all__ = ["PATIENT_PATTERN", "CalDav"]

TIMEOUT = httpx.Timeout(15, connect=3)
MOST_EVENTS = 100_000
MARGIN = timedelta(days=7)  # a series is worked out this far past the span, which creeps on with the clock


@dataclass
class _File:
    etag: str
    source: str
    entries: list[Entry] | None = None
    worked_out: tuple[datetime, datetime] | None = None
    """The span that `entries` covers, if this is a series."""

    def covers(self, start: datetime, end: datetime) -> bool:
        return self.worked_out is None or self.worked_out[0] <= start <= end <= self.worked_out[1]


@dataclass
class _Calendar:
    remote: Collection
    token: str = ""
    files: dict[str, _File] = field(default_factory=dict)

    def catch_up(self) -> None:
        changes = self.remote.changes(self.token)
        if changes.is_everything:
            self.files = {name: file for name, file in self.files.items() if name in changes.etags}
        wanted = []
        for name, etag in changes.etags.items():
            if etag is None:
                self.files.pop(name, None)
            elif name not in self.files or self.files[name].etag != etag:
                wanted.append(name)
        if len(self.files.keys() | wanted) > MOST_EVENTS:
            raise self.remote.down(f"it holds over {MOST_EVENTS:,} events; archive the old ones")
        for name, etag, source in self.remote.fetch(wanted):
            if etag is None:
                self.files.pop(name, None)
            elif not source.strip():
                raise self.remote.down(f"the server withheld {name}")
            else:
                self.files[name] = _File(etag, source)
        self.token = changes.token


class CalDav:
    """One thread at a time may use a clinician's calendar."""

    def __init__(
        self,
        calendars: Mapping[str, str],
        user: str,
        password: str,
        timezone: ZoneInfo,
        patient_pattern: str = PATIENT_PATTERN,
    ) -> None:
        self._reader = EventReader(timezone, patient_pattern)
        # Proxy variables are ignored, but not the machine's own certificate authorities.
        self._client = httpx.Client(
            auth=(user, password), timeout=TIMEOUT, trust_env=False, verify=ssl.create_default_context()
        )
        self._calendars = {name: _Calendar(Collection(self._client, url, name)) for name, url in calendars.items()}

    def close(self) -> None:
        self._client.close()

    def read(self, clinician: str, start: datetime, end: datetime) -> list[Entry]:
        calendar = self._calendar(clinician)
        calendar.catch_up()
        found: list[Entry] = []
        for name, file in calendar.files.items():
            if file.entries is None or not file.covers(start, end):
                span = start - MARGIN, end + MARGIN
                try:
                    reading = self._reader.read(file.source, clinician, f"{file.etag} {name}", *span)
                except UnreadableError as error:
                    raise calendar.remote.down(f"mend or delete the event {name}, as {error}") from error
                file.entries, file.worked_out = reading.entries, span if reading.is_series else None
            found += (entry for entry in file.entries if entry.overlaps(start, end))
        return sorted(found, key=lambda entry: (entry.start, entry.id))

    def add(self, entry: Entry) -> None:
        # XML has turned the source's line ends into bare line feeds.
        event = re.sub(r"\r?\n", "\r\n", entry.source).encode() if entry.source else new_event(entry)
        self._calendar(entry.clinician).remote.create(f"{safe_name(entry.id)}.ics", event)

    def move(self, entry: Entry, start: datetime) -> None:
        name, etag = _version(entry)
        self._calendar(entry.clinician).remote.replace(name, etag, moved_event(entry, start))

    def remove(self, entry: Entry) -> None:
        self._calendar(entry.clinician).remote.delete(*_version(entry))

    def _calendar(self, clinician: str) -> _Calendar:
        if clinician not in self._calendars:
            raise AgendaDownError(f"No calendar is set for {clinician}")
        return self._calendars[clinician]


def _version(entry: Entry) -> tuple[str, str]:
    if entry.is_series:  # one file holds all its occurrences
        raise ChangedError("Only staff change a recurring event")
    etag, _, name = entry.handle.partition(" ")
    if not name:
        raise ChangedError("This entry was not read from a CalDAV calendar")
    return name, etag
