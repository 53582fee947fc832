"""The fleet system behind its cache, with the last known manifests kept in the database."""

import contextlib
import logging
from collections.abc import Callable

import psycopg
from psycopg.types.json import Jsonb
from psycopg_pool import ConnectionPool
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from dutyline.backends.fleet.cache import ManifestCache
from dutyline.backends.fleet.manifest import Cargo, Manifest
from dutyline.store.database import Connection
from dutyline.store.vessels import all_vessels

_CARGOES = TypeAdapter(tuple[Cargo, ...])
_KEEPING_SECONDS = 1.0

log = logging.getLogger(__name__)


class Webhook(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    host: str = "127.0.0.1"
    port: int = Field(ge=1, le=65535)
    token: str = Field(min_length=16, repr=False)


class FleetSettings(BaseModel):
    """The `[fleet]` table of dutyline.toml. With no webhook, every vessel is polled."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    url: str = Field(pattern="^https?://")
    user: str
    password: str = Field(repr=False)
    webhook: Webhook | None = None

    def client(self) -> Callable[[str], Manifest]:
        from dutyline.backends.fleet.autena import Autena  # zeep is slow to import

        return Autena(self.url, self.user, self.password).manifest


class Fleet:
    def __init__(self, fetch: Callable[[str], Manifest], pool: ConnectionPool[Connection]) -> None:
        self._fetch, self._pool = fetch, pool
        self.cache = ManifestCache(self._fetch_and_keep)
        self._failing: list[str] = []

    def poll(self) -> None:
        """One vessel at a time, which leaves the fleet system free for calls."""
        with self._pool.connection() as connection:
            codes = [each.code for each in all_vessels(connection)]
        failing = [code for code in codes if self.cache.refresh(code).exception()]
        if failing and failing != self._failing:
            log.warning("The fleet system gave no manifest for %s", ", ".join(failing))
        self._failing = failing

    def loaded(self, vessel: str) -> bool:
        with self._pool.connection() as connection:
            is_known = vessel.upper() in [each.code for each in all_vessels(connection)]
        if is_known:
            self.cache.refresh(vessel.upper())
        return is_known

    def _fetch_and_keep(self, vessel: str) -> Manifest:
        manifest = self._fetch(vessel)
        with contextlib.suppress(psycopg.Error), self._pool.connection(_KEEPING_SECONDS) as connection:
            keep(connection, manifest)
        return manifest


def keep(connection: Connection, manifest: Manifest) -> None:
    connection.execute(
        "INSERT INTO manifests VALUES (%s, %s, %s) ON CONFLICT (vessel) DO UPDATE "
        "SET (read_at, cargoes) = (excluded.read_at, excluded.cargoes) WHERE manifests.read_at < excluded.read_at",
        [manifest.vessel, manifest.read_at, Jsonb(_CARGOES.dump_python(manifest.cargoes, mode="json"))],
    )


def last_known(connection: Connection, vessel: str) -> Manifest | None:
    rows = connection.execute("SELECT cargoes, read_at FROM manifests WHERE vessel = %s", [vessel])
    return next((Manifest(vessel, _CARGOES.validate_python(cargoes), read_at) for cargoes, read_at in rows), None)
