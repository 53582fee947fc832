"""The language of each known caller."""

from dutyline.privacy.numerals import all_digits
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
_REFERENCES = """
SELECT ref FROM (
    SELECT ref FROM patient_phones WHERE phone = %(phone)s
    UNION ALL SELECT unnest(ARRAY[cmr, container]) FROM consignments JOIN customer_phones USING (customer)
    WHERE phone = %(phone)s
) own WHERE strpos(%(digits)s, nullif(regexp_replace(ref, '[^0-9]', '', 'g'), '')) > 0
"""


class Callers(Mirror[dict[str, str]]):
    def __init__(self, url: str) -> None:
        super().__init__(url, "callers", lambda each: dict(each.execute(_LANGUAGES).fetchall()), REFRESH_SECONDS)


def references_in(connection: Connection, phone: str, text: str) -> list[str]:
    """The caller's own patient numbers and consignments that it may name. They are no ID numbers, however long."""
    rows = connection.execute(_REFERENCES, {"phone": phone, "digits": all_digits(text)})
    return [reference for (reference,) in rows]
