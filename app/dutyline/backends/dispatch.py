"""What the barge line's flow asks of the fleet system, the lock plan and the board."""

import datetime as dt
from dataclasses import dataclass, replace
from typing import ClassVar

from dutyline.backends.adn.edition import GASES, Edition, current_edition, starter
from dutyline.backends.context import Context
from dutyline.backends.fleet.fleet import last_known
from dutyline.backends.fleet.manifest import Cargo, FleetDownError, Manifest
from dutyline.backends.locks.locks import Passage
from dutyline.call.flow import Hints, Request
from dutyline.store.board import Report, post
from dutyline.store.vessels import all_vessels, vessel_calling_from

A_GAS, SUBSTANCE, VESSEL, LOCK = "gas", "un:", "vessel:", "lock:"  # how names are reported
# Known besides those in the settings, so that a skipper who names one is not taken to mean their next booking.
_LOCKS = (
    "Volkerak, Kreekrak, Krammer, Hansweert, Terneuzen, Zandvliet, Berendrecht, Boudewijn, Van Cauwelaert, Kallo, "
    "Kieldrecht, Driel, Amerongen, Hagestein, Beatrix, Irene, Bernhard, Weurt, Meiderich, Oberhausen, Friedrichsfeld"
)
_MOST_PASSAGES = 5


@dataclass(frozen=True)
class Load:
    cargoes: tuple[Cargo, ...]
    read_at: dt.datetime
    edition: str
    declared: tuple[Cargo, ...] = ()
    """As the fleet system gave them, so that a backtest can judge them under another edition."""

    @property
    def is_harmless(self) -> bool:
        """An empty tank still holds the vapour of its last cargo, which is unknown."""
        return bool(self.cargoes) and all(each.adn_class not in (None, GASES) for each in self.cargoes)


@dataclass(frozen=True)
class Barge:
    code: str
    name: str
    last_known: Load | None
    passages: tuple[Passage, ...] | None
    """None if the lock plan is not known now."""


@dataclass(frozen=True)
class Known:
    barge: Barge | None
    edition: str


@dataclass(frozen=True)
class FindBarge(Request[Known]):
    """All that is at hand without waiting for another system. With no code, it is the caller's own vessel."""

    code: str | None = None

    def answer(self, context: Context) -> Known:
        with context.database() as connection:
            edition = current_edition(connection)
            named = (each for each in all_vessels(connection) if each.code == self.code)
            vessel = next(named, None) if self.code else vessel_calling_from(connection, context.caller)
            if not vessel:
                return Known(None, edition.name)
            manifest = last_known(connection, vessel.code)
        locks, zone = context.backends.locks, context.now.tzinfo
        found = locks.passages(vessel.code, context.now) if locks else None
        passages = tuple(replace(each, at=each.at.astimezone(zone)) for each in (found or [])[:_MOST_PASSAGES])
        load = _load(manifest, edition, zone) if manifest else None
        return Known(Barge(vessel.code, vessel.name, load, None if found is None else passages), edition.name)


@dataclass(frozen=True)
class ConfirmLoad(Request[Load | None]):
    """From the fleet system, now. None if it does not answer."""

    vessel: str
    seconds: ClassVar[float] = 7.0  # two attempts of 3 s

    def answer(self, context: Context) -> Load | None:
        if not context.backends.fleet:
            return None
        try:
            manifest = context.backends.fleet.cache.get(self.vessel).result(self.seconds)
        except (FleetDownError, TimeoutError):
            return None
        with context.database() as connection:
            return _load(manifest, current_edition(connection), context.now.tzinfo)


@dataclass(frozen=True)
class Post(Request[None]):
    vessel: str
    report: Report

    def answer(self, context: Context) -> None:
        with context.database() as connection:
            post(connection, context.call, context.now, self.vessel, self.report)


def fleet_names(context: Context | None) -> Hints:
    edition, vessels, locks = starter(), [], _LOCKS.split(", ")
    if context:
        with context.database() as connection:
            edition, vessels = current_edition(connection), all_vessels(connection)
        locks = [*(context.backends.locks.names.values() if context.backends.locks else ()), *locks]
    names = (
        *((VESSEL + each.code, each.name) for each in vessels),
        *((LOCK + name, name + ending) for name in locks for ending in ("", "sluis", "sluizen")),
        *((A_GAS, name) for name in edition.gas_names),
        *((SUBSTANCE + each.un, name) for each in edition.substances for name in each.names),
    )
    return Hints(names, (*(each.name for each in vessels), *locks))


def _load(manifest: Manifest, edition: Edition, zone: dt.tzinfo | None) -> Load:
    completed = tuple(map(edition.completed, manifest.cargoes))
    return Load(completed, manifest.read_at.astimezone(zone), edition.name, manifest.cargoes)
