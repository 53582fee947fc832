"""The demo world's fleet, and the stand-ins that play its systems."""

import datetime as dt
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from dutyline.backends.fleet.fleet import FleetSettings
from dutyline.backends.fleet.manifest import Cargo
from dutyline.backends.locks.locks import LockSettings
from dutyline.backends.locks.plan import CalendarItem
from dutyline.sandbox.stand_ins.fleet import FleetStandIn
from dutyline.sandbox.stand_ins.locks import LocksStandIn
from dutyline.store.vessels import Vessel

_DAYS = 30  # a sandbox may run for weeks, and each vessel has the same booking every day


class WorldCargo(BaseModel):
    un: str
    adn_class: str = Field(alias="class")
    tonnes: float


class WorldLock(BaseModel):
    code: str
    name: str
    eta: dt.time


class WorldVessel(BaseModel):
    code: str
    name: str
    phone: str
    cargo: list[WorldCargo]
    lock: WorldLock | None = None


class Barges(BaseModel):
    vessels: list[WorldVessel]

    @property
    def records(self) -> list[Vessel]:
        return [Vessel(each.code, each.name, (each.phone,)) for each in self.vessels]

    @property
    def cargoes(self) -> dict[str, list[Cargo]]:
        return {
            one.code: [Cargo(each.un, each.adn_class, each.tonnes, None) for each in one.cargo] for one in self.vessels
        }

    def calendar(self, now: dt.datetime) -> list[CalendarItem]:
        items = []
        for vessel, lock in ((each, each.lock) for each in self.vessels if each.lock):
            for days in range(_DAYS):
                at = dt.datetime.combine(now.date() + dt.timedelta(days), lock.eta, now.tzinfo)
                subject, body = f"SLZ-{lock.code}-{at:%H:%M}-{vessel.code}", f"UN {vessel.cargo[0].un}"
                items.append(CalendarItem(subject, at, at + dt.timedelta(minutes=30), body))
        return items

    def lock_settings(self, stand_in: LocksStandIn, timezone: ZoneInfo) -> LockSettings:
        names = {each.lock.code: each.lock.name for each in self.vessels if each.lock}
        return LockSettings(
            url=stand_in.url,
            user=stand_in.user,
            password=stand_in.password,
            mailbox=stand_in.mailbox,
            auth="basic",
            timezone=timezone,
            names=names,
        )


def fleet_settings(stand_in: FleetStandIn) -> FleetSettings:
    return FleetSettings(url=stand_in.url, user=stand_in.user, password=stand_in.password)
