"""The `[agenda]` table of dutyline.toml."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from dutyline.backends.agenda.driver import Agenda
from dutyline.backends.agenda.slots import Schedule
from dutyline.hours import Hours


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Clinician(_Table):
    calendar: str | None = Field(default=None, pattern="^https?://")
    hours: Hours | None = None
    minutes: int | None = Field(default=None, ge=5, le=480)


class CalDavAccount(_Table):
    user: str
    password: str = Field(repr=False)
    patient_pattern: str | None = None


class TypistSetup(_Table):
    recipe: Path


class AgendaSettings(Schedule):
    """Its schedule is every clinician's, but for what their own table says."""

    clinicians: dict[str, Clinician] = Field(min_length=1)
    days_ahead: int = Field(default=180, ge=1, le=730)
    line: str = "clinic"
    conflicts_to: str = "reception"
    caldav: CalDavAccount | None = None
    typist: TypistSetup | None = None

    @model_validator(mode="after")
    def _has_one_driver(self) -> Self:
        if bool(self.caldav) == bool(self.typist):
            raise ValueError("give either [agenda.caldav] or [agenda.typist]")
        for name in (name for name, each in self.clinicians.items() if self.caldav and not each.calendar):
            raise ValueError(f"the clinician {name!r} needs a calendar")
        return self

    def schedule(self, clinician: str) -> Schedule:
        own = {name: value for name, value in self.clinicians[clinician] if value}
        return Schedule(**{name: own.get(name, getattr(self, name)) for name in Schedule.model_fields})

    def driver(self, folder: Path) -> Agenda:
        """`folder` is what a relative path starts from."""
        if self.typist:
            from dutyline.backends.agenda.typist.typist import Typist

            return Typist(folder / self.typist.recipe, self.timezone)
        from dutyline.backends.agenda.caldav import CalDav

        assert self.caldav
        calendars = {name: each.calendar or "" for name, each in self.clinicians.items()}
        return CalDav(calendars, timezone=self.timezone, **self.caldav.model_dump(exclude_none=True))
