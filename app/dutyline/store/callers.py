"""The language of each known caller."""

from dutyline.store.database import Connection
from dutyline.store.mirror import Mirror

REFRESH_SECONDS = 30.0
_LANGUAGES = """
SELECT DISTINCT ON (phone) phone, language FROM (
    SELECT phone, language, 0 AS rank FROM callers
    UNION ALL SELECT phone, language, 1 FROM patients JOIN patient_phones USING (ref) WHERE language IS NOT NULL
    UNION ALL SELECT phone, language, 1 FROM customers JOIN customer_phones ON id = customer WHERE language IS NOT NULL
) known ORDER BY phone, rank, language
"""


class Callers(Mirror[dict[str, str]]):
    def __init__(self, url: str) -> None:
        super().__init__(url, "callers", lambda each: dict(each.execute(_LANGUAGES).fetchall()), REFRESH_SECONDS)


def known_references(connection: Connection, phone: str | None) -> list[str]:
    """This caller's own patient numbers and consignments, which are no ID numbers however long they are."""
    rows = connection.execute(
        "SELECT ref FROM patient_phones WHERE phone = %(phone)s UNION ALL SELECT unnest(ARRAY[cmr, container]) "
        "FROM consignments JOIN customer_phones USING (customer) WHERE phone = %(phone)s",
        {"phone": phone},
    )
    return [reference for (reference,) in rows if reference]
