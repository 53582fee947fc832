"""The port's customers, the numbers that they call from, and their consignments. No names."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dutyline.errors import DutylineError
from dutyline.store.database import Connection

# Two long strings arrive several times sooner than a row for each consignment.
_LISTING = """
SELECT customer, cmrs, containers FROM customer_phones AS caller, LATERAL (
    SELECT string_agg(cmr, ',') AS cmrs, string_agg(coalesce(container, ''), ',') AS containers
    FROM consignments WHERE customer = caller.customer
) AS dossier
WHERE phone = %s AND cmrs IS NOT NULL
"""


@dataclass(frozen=True)
class Customer:
    id: str
    phones: tuple[str, ...]
    language: str | None = None


@dataclass(frozen=True)
class Consignment:
    cmr: str
    customer: str
    container: str | None = None


class Listing(NamedTuple):
    """One customer's consignments, by column. A missing container is empty."""

    customer: str
    cmrs: list[str]
    containers: list[str]


def replace_customers(connection: Connection, customers: Sequence[Customer]) -> None:
    phones = [(phone, each.id) for each in customers for phone in set(each.phones)]
    if len(dict(phones)) < len(phones):
        raise DutylineError("Two customers have the same phone number; a number can open only one dossier")
    with connection.transaction(), connection.cursor() as cursor:
        cursor.execute("LOCK customers IN EXCLUSIVE MODE")  # against another import; calls read on
        cursor.execute("DELETE FROM customer_phones")
        cursor.execute("DELETE FROM customers")
        with cursor.copy("COPY customers FROM STDIN") as copy:
            for each in customers:
                copy.write_row((each.id, each.language))
        with cursor.copy("COPY customer_phones FROM STDIN") as copy:
            for row in phones:
                copy.write_row(row)


def replace_consignments(connection: Connection, consignments: Sequence[Consignment]) -> None:
    with connection.transaction(), connection.cursor() as cursor:
        cursor.execute("LOCK consignments IN EXCLUSIVE MODE")  # or two imports at once would both stay
        cursor.execute("DELETE FROM consignments")
        with cursor.copy("COPY consignments FROM STDIN") as copy:
            for each in consignments:
                copy.write_row((each.cmr, each.customer, each.container))


def customer_of(connection: Connection, phone: str | None) -> str | None:
    row = connection.execute("SELECT customer FROM customer_phones WHERE phone = %s", [phone]).fetchone()
    return row[0] if row else None


def language_of(connection: Connection, phone: str) -> str | None:
    """Empty for a customer who has none, and None for a stranger."""
    query = "SELECT coalesce(language, '') FROM customer_phones JOIN customers ON id = customer WHERE phone = %s"
    return next((language for (language,) in connection.execute(query, [phone])), None)


def listing_of(connection: Connection, phone: str | None) -> Listing | None:
    row = connection.execute(_LISTING, [phone]).fetchone()
    return Listing(row[0], row[1].split(","), row[2].split(",")) if row else None
