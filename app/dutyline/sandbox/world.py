"""The invented organisation that the sandbox runs."""

import datetime as dt
import re
from collections.abc import Iterator
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from dutyline.backends.agenda.driver import Entry
from dutyline.backends.agenda.slots import Schedule
from dutyline.call.events import OnDuty
from dutyline.errors import DutylineError
from dutyline.sandbox.added_lines import added_lines
from dutyline.sandbox.barges import Barges
from dutyline.sandbox.port import Port
from dutyline.sandbox.weekdays import coming
from dutyline.store.patients import Patient
from dutyline.yaml_file import YamlFile

LINES = ("clinic", "barge", "port")
"""Those that ship with Dutyline. `World.lines` has every one that is installed."""


class WorldLine(BaseModel):
    number: str
    timezone: ZoneInfo
    fall_back: str | None = None
    """The role that rings without the agent, for a line that the shipped dialplan does not know."""


class WorldPatient(BaseModel):
    ref: str
    phone: str
    born: dt.date
    clinician: str
    appointments: list[str] = []


class Clinic(BaseModel):
    slots: Schedule
    patients: list[WorldPatient]

    @property
    def clinicians(self) -> list[str]:
        return sorted({each.clinician for each in self.patients})

    @property
    def records(self) -> list[Patient]:
        return [Patient(each.ref, each.born, (each.phone,), each.clinician) for each in self.patients]

    def entries(self, now: dt.datetime) -> Iterator[Entry]:
        for patient in self.patients:
            for number, written in enumerate(patient.appointments):
                start = coming(written, now.astimezone(self.slots.timezone))
                end = start + dt.timedelta(minutes=self.slots.minutes)
                yield Entry(f"{patient.ref}-{number}", patient.clinician, start, end, patient.ref)


class World(BaseModel):
    lines: dict[str, WorldLine]
    staff: dict[str, list[str]]
    clinic: Clinic
    barge: Barges
    mobiles: dict[str, str]
    port: Port
    added_roles: list[str] = []
    """Those that only another package's line rings."""

    @property
    def languages(self) -> dict[str, str]:
        return {customer.phone: customer.language for customer in self.port.customers}

    @property
    def callers(self) -> list[str]:
        """The numbers that some line knows."""
        patients, skippers = {each.phone for each in self.clinic.patients}, {each.phone for each in self.barge.vessels}
        return sorted(patients | skippers | {each.phone for each in self.port.customers})

    @property
    def on_duty(self) -> tuple[OnDuty, ...]:
        return tuple(OnDuty(staff, role, f"PJSIP/{staff}") for role, ids in self.staff.items() for staff in ids)

    @property
    def added_staff(self) -> list[OnDuty]:
        return [each for each in self.on_duty if each.role in self.added_roles]


def demo_world() -> World:
    world = YamlFile(Path(__file__).with_name("demo-world.yaml")).read(World)
    for number, line in added_lines(world.lines).items():
        fall_back = line.ladders[line.distress].first_role
        world.lines[line.name] = WorldLine(number=number, timezone=line.timezone, fall_back=fall_back)
        for role in sorted(line.roles - world.staff.keys()):
            if not re.fullmatch(r"[a-z][a-z0-9_-]+", role):
                raise DutylineError(f"The {line.name} line rings {role!r}. Write a role in a-z, 0-9, - and _ only.")
            world.staff[role] = [role]
            world.added_roles.append(role)
    return world
