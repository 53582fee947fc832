"""The fleet's vessels, and the numbers that they call from."""

from collections.abc import Sequence
from dataclasses import dataclass

from dutyline.store.database import Connection


@dataclass(frozen=True)
class Vessel:
    code: str
    name: str
    phones: tuple[str, ...] = ()


def replace_vessels(connection: Connection, vessels: Sequence[Vessel]) -> None:
    with connection.transaction(), connection.cursor() as cursor:
        cursor.execute("DELETE FROM vessels")
        cursor.executemany("INSERT INTO vessels VALUES (%s, %s)", [(each.code, each.name) for each in vessels])
        phones = [(phone, each.code) for each in vessels for phone in each.phones]
        cursor.executemany("INSERT INTO vessel_phones VALUES (%s, %s)", phones)


def all_vessels(connection: Connection) -> list[Vessel]:
    return [Vessel(*row) for row in connection.execute("SELECT code, name FROM vessels ORDER BY code")]


def vessel_calling_from(connection: Connection, phone: str | None) -> Vessel | None:
    query = "SELECT code, name FROM vessels JOIN vessel_phones ON vessel = code WHERE phone = %s"
    return next((Vessel(*row) for row in connection.execute(query, [phone])), None)
