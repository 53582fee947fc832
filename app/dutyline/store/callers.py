"""The language of each known caller."""

from collections.abc import Mapping

from dutyline.store.database import Connection
from dutyline.store.mirror import Mirror

REFRESH_SECONDS = 30.0


class Callers(Mirror[dict[str, str]]):
    def __init__(self, url: str) -> None:
        super().__init__(
            url,
            "callers",
            lambda each: dict(each.execute("SELECT phone, language FROM callers").fetchall()),
            REFRESH_SECONDS,
        )


def add_callers(connection: Connection, languages: Mapping[str, str]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany("INSERT INTO callers VALUES (%s, %s) ON CONFLICT DO NOTHING", languages.items())
