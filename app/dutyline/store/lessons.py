"""The sentences and example calls that a site's staff have added to a line."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from psycopg.types.json import Jsonb

from dutyline.errors import DutylineError
from dutyline.language.training_text import Example
from dutyline.privacy.gate import Redacted
from dutyline.store.database import Connection

MOST_LESSONS, MOST_EXAMPLES = 5000, 500  # for each line


@dataclass(frozen=True)
class Lesson:
    number: int
    language: str
    label: str
    sentence: str
    added_by: str
    is_wanted: bool
    is_live: bool

    @property
    def example(self) -> Example:
        return Example(self.language, self.label, self.sentence)

    @property
    def state(self) -> str:
        return "leaving" if not self.is_wanted else "live" if self.is_live else "waiting"


def lessons(connection: Connection, line: str) -> list[Lesson]:
    rows = connection.execute(
        "SELECT number, language, label, sentence, added_by, is_wanted, is_live FROM lessons "
        "WHERE line = %s AND (is_wanted OR is_live) ORDER BY number",
        [line],
    )
    return [Lesson(*row) for row in rows]


def live_text(connection: Connection, line: str) -> list[Example]:
    return [each.example for each in lessons(connection, line) if each.is_live]


def add_lesson(connection: Connection, line: str, language: str, label: str, sentence: Redacted, by: str) -> None:
    """In place of the same sentence with another label."""
    if len(lessons(connection, line)) >= MOST_LESSONS:
        raise DutylineError(f"A line takes at most {MOST_LESSONS} sentences of the site's own.")
    with connection.transaction():
        connection.execute("UPDATE lessons SET is_wanted = false WHERE line = %s AND sentence = %s", [line, sentence])
        connection.execute(
            "INSERT INTO lessons (line, language, label, sentence, added_by) VALUES (%s, %s, %s, %s, %s) "
            "ON CONFLICT (line, language, label, sentence) DO UPDATE SET is_wanted = true",
            [line, language, label, sentence, by],
        )


def forget_lesson(connection: Connection, line: str, number: int) -> None:
    """One that is live stays in the model until the next retraining."""
    with connection.transaction():
        query = "UPDATE lessons SET is_wanted = false WHERE line = %s AND number = %s"
        if not connection.execute(query, [line, number]).rowcount:
            raise DutylineError(f"The {line} line has no sentence {number}.")
        _tidy(connection)


def make_live(connection: Connection, line: str, tested: Sequence[Lesson]) -> None:
    """Exactly these, whatever has been added or forgotten while they were tested."""
    with connection.transaction():
        query = "UPDATE lessons SET is_live = number = ANY(%s) WHERE line = %s RETURNING is_live"
        if sum(live for (live,) in connection.execute(query, [[each.number for each in tested], line])) < len(tested):
            raise DutylineError("A sentence was removed during the training, so the old model stays. Retrain again.")
        _tidy(connection)


def site_examples(connection: Connection, line: str) -> dict[int, dict[str, Any]]:
    return dict(connection.execute("SELECT number, example FROM site_examples WHERE line = %s ORDER BY 1", [line]))


def add_example(connection: Connection, line: str, example: dict[str, Any], by: str) -> int:
    if len(site_examples(connection, line)) >= MOST_EXAMPLES:
        raise DutylineError(f"A line takes at most {MOST_EXAMPLES} example calls of the site's own.")
    [(number,)] = connection.execute(
        "INSERT INTO site_examples (line, example, added_by) VALUES (%s, %s, %s) RETURNING number",
        [line, Jsonb(example), by],
    )
    return int(number)


def remove_example(connection: Connection, line: str, number: int) -> None:
    if not connection.execute("DELETE FROM site_examples WHERE line = %s AND number = %s", [line, number]).rowcount:
        raise DutylineError(f"The {line} line has no example call {number}.")


def _tidy(connection: Connection) -> None:
    connection.execute("DELETE FROM lessons WHERE NOT is_wanted AND NOT is_live")
