"""The invented organisation that the sandbox runs."""

import datetime as dt
from collections.abc import Iterator
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from dutyline.backends.agenda.driver import Entry
from dutyline.backends.agenda.slots import Schedule
from dutyline.call.events import OnDuty
from dutyline.sandbox.barges import Barges
from dutyline.sandbox.port import Port
from dutyline.sandbox.weekdays import coming
from dutyline.store.patients import Patient
from dutyline.yaml_file import YamlFile

LINES = ("clinic", "barge", "port")


class WorldLine(BaseModel):
    number: str
    timezone: ZoneInfo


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

    @property
    def languages(self) -> dict[str, str]:
        return {customer.phone: customer.language for customer in self.port.customers}

    @property
    def on_duty(self) -> tuple[OnDuty, ...]:
        return tuple(OnDuty(staff, role, f"PJSIP/{staff}") for role, ids in self.staff.items() for staff in ids)


def demo_world() -> World:
    return YamlFile(Path(__file__).with_name("demo-world.yaml")).read(World)
