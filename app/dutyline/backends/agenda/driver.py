"""What the bridge needs from an agenda. Drivers only read and write; the bridge decides what is safe."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol


@dataclass(frozen=True)
class Entry:
    """Anything that takes up a clinician's time. Its times have a time zone."""

    id: str
    """Survives a move. An entry that was added with an id is read back with that id."""
    clinician: str
    start: datetime
    end: datetime
    patient: str | None = None
    is_series: bool = False
    """One occurrence of a recurring event, which only staff change. All its occurrences have the same id."""
    handle: str = ""
    """The driver's own: where the entry is, and which version of it was read."""
    source: str = ""
    """The entry as the agenda holds it, so that a removal can be undone with nothing lost."""

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return self.start < end and start < self.end


class AgendaDownError(Exception):
    """The agenda cannot be used now, and a write may or may not have happened. The message holds no patient's data."""


class ChangedError(Exception):
    """Nothing was written, because the entry is no longer as it was read."""


class Agenda(Protocol):
    """A write that this agenda can never take raises DutylineError."""

    def read(self, clinician: str, start: datetime, end: datetime) -> list[Entry]:
        """All that overlaps this span, as it is now. What cannot be understood is never passed off as free time."""

    def add(self, entry: Entry) -> None:
        """With `source`, it puts back an entry that was removed."""

    def move(self, entry: Entry, start: datetime) -> None:
        """`entry` is as `read` gave it. Its length and everything else about it stay."""

    def remove(self, entry: Entry) -> None: ...
