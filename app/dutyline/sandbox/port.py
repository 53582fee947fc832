"""The demo world's port customers, and where their consignments stand."""

import datetime as dt

from pydantic import BaseModel

from dutyline.backends.cargo.status import Commercial, Customs, Status, Terminal
from dutyline.sandbox.stand_ins.cargo import CargoStandIn
from dutyline.sandbox.weekdays import coming
from dutyline.store.database import Connection
from dutyline.store.dossiers import Consignment, Customer, replace_consignments, replace_customers


class WorldCustomer(BaseModel):
    id: str
    phone: str
    language: str


class WorldConsignment(BaseModel):
    cmr: str
    customer: str
    container: str
    customs: Customs
    commercial: Commercial = Commercial.PENDING
    terminal: Terminal = Terminal.PENDING
    lane: str | None = None
    slot: str | None = None
    eta: str | None = None

    def status(self, now: dt.datetime) -> Status:
        slot = None
        if self.slot:
            start, end = (
                dt.datetime.combine(now, dt.time.fromisoformat(each), now.tzinfo) for each in self.slot.split("-")
            )
            slot = (start, end) if end > now else (start + dt.timedelta(1), end + dt.timedelta(1))
        eta = coming(self.eta, now) if self.eta else None
        return Status(self.customs, self.commercial, self.terminal, False, not eta, eta, self.lane, None, slot, now)


class Port(BaseModel):
    customers: list[WorldCustomer]
    consignments: list[WorldConsignment]

    def store(self, connection: Connection) -> None:
        replace_customers(connection, [Customer(each.id, (each.phone,), each.language) for each in self.customers])
        replace_consignments(
            connection, [Consignment(each.cmr, each.customer, each.container) for each in self.consignments]
        )

    def feed(self, stand_in: CargoStandIn, now: dt.datetime) -> None:
        for each in self.consignments:
            stand_in.put(each.container, each.cmr, each.status(now))
