"""The invented organisation that the sandbox runs."""

from pathlib import Path

from pydantic import BaseModel

from dutyline.call.events import OnDuty
from dutyline.yaml_file import YamlFile

LINES = ("clinic",)  # the dialplan sends the world's other numbers straight to people


class WorldLine(BaseModel):
    number: str
    timezone: str


class Customer(BaseModel):
    phone: str
    language: str


class Port(BaseModel):
    customers: list[Customer] = []


class World(BaseModel):
    lines: dict[str, WorldLine]
    staff: dict[str, list[str]]
    port: Port = Port()

    @property
    def languages(self) -> dict[str, str]:
        return {customer.phone: customer.language for customer in self.port.customers}

    @property
    def on_duty(self) -> tuple[OnDuty, ...]:
        return tuple(OnDuty(staff, role, f"PJSIP/{staff}") for role, ids in self.staff.items() for staff in ids)


def demo_world() -> World:
    return YamlFile(Path(__file__).with_name("demo-world.yaml")).read(World)
