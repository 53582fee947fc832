"""The language of each known caller."""

from collections.abc import Mapping

from dutyline.store.database import Connection
from dutyline.store.mirror import Mirror

REFRESH_SECONDS = 30.0
_LANGUAGES = """
SELECT DISTINCT ON (phone) phone, language FROM (
    SELECT phone, language, 0 AS rank FROM callers
    UNION ALL SELECT phone, language, 1 FROM patients JOIN patient_phones USING (ref) WHERE language IS NOT NULL
) known ORDER BY phone, rank, language
"""


class Callers(Mirror[dict[str, str]]):
    def __init__(self, url: str) -> None:
        super().__init__(url, "callers", lambda each: dict(each.execute(_LANGUAGES).fetchall()), REFRESH_SECONDS)


def add_callers(connection: Connection, languages: Mapping[str, str]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany("INSERT INTO callers VALUES (%s, %s) ON CONFLICT DO NOTHING", languages.items())
