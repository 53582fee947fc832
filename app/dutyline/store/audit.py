"""Searching every table and log for ID numbers. A find says where, and never what."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any

from psycopg import sql

from dutyline.errors import DutylineError
from dutyline.privacy.search import SHORTEST_ID, has_id, has_id_in_log, id_across
from dutyline.store.catalogue import call_column, tables
from dutyline.store.database import Connection

_TEXT_TYPES = {"text", "varchar", "bpchar", "json", "jsonb", "xml"}
_DIGIT = re.compile(r"\d")
_REMEMBERED = 10_000  # texts, since most of a journal is the same few
_LOG_NAME = re.compile(r".*\.log(?:[.-][\d_-]+)?(?:\.gz)?")
# Columns and JSON keys whose values come from the channel or the site's own records. These are no finds anywhere.
_PHONES = {"caller", "phone", "mobile"}
_REFERENCES = {
    *("ref", "patient", "patient_ref", "appointment"),
    *("reference", "cmr", "container", "customer", "vessel", "eni", "mmsi"),
}
# Other systems' keys.
_OPAQUE = {
    *(("agenda_entries", "id"), ("agenda_intent", "id"), ("agenda_intent", "handle")),
    *(("customers", "id"), ("vessels", "code")),
}
_TURNS = """
SELECT call, event->>'span', step, event->>'text' FROM journal WHERE event->>'type' = 'Heard' ORDER BY 1, 2, 3
"""


def find_ids(connection: Connection, paths: Iterable[Path]) -> list[str]:
    """`paths` are logs, or folders with logs somewhere under them."""
    logs = _logs(paths)
    with connection.transaction():
        connection.execute("SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
        known = _known(connection)
        places = [*_in_tables(connection, known), *_across_turns(connection, known)]
    return [*dict.fromkeys(places), *(place for log in logs for place in _in_log(log, known))]


def _known(connection: Connection) -> set[str]:
    known = set()
    for table, column, _, name, text in _texts(connection):
        # What a command asks about may be what the caller said.
        if name in _PHONES or (name in _REFERENCES and (table, column) != ("journal", "commands")):
            known |= {re.sub(r"\D", "", text), *re.findall(r"\d+", text)}
    return {digits for digits in known if len(digits) >= SHORTEST_ID - 2}


def _in_tables(connection: Connection, known: set[str]) -> Iterator[str]:
    is_a_find = lru_cache(_REMEMBERED)(partial(has_id, known=known))
    for table, column, row, name, text in _texts(connection):
        is_speech = (table, column, name) == ("journal", "event", "text")
        if (table, name) not in _OPAQUE and is_a_find(text, is_speech=is_speech):
            yield f"{table}.{column}, {row}"


def _across_turns(connection: Connection, known: set[str]) -> Iterator[str]:
    for (call, _), turns in groupby(_rows(connection, sql.SQL(_TURNS)), lambda row: row[:2]):
        step = id_across(((step, text or "") for *_, step, text in turns), known)
        if step is not None:
            yield f"journal.event, call {call}, step {step}"


def _texts(connection: Connection) -> Iterator[tuple[str, str, str, str, str]]:
    """The table, the column, the row, the innermost name and the text. No key names a row: it could be the find."""
    for table, columns in tables(connection).items():
        searched = [name for name, kind in columns.items() if kind.lstrip("_") in _TEXT_TYPES]
        call = call_column(table, columns)
        keys = {"call": call, "step": "step"} if table == "journal" else {"call": call} if call else {"ctid": "ctid"}
        selected = sql.SQL(", ").join(sql.Identifier(str(name)) for name in [*keys.values(), *searched])
        for row in _rows(connection, sql.SQL("SELECT {} FROM {}").format(selected, sql.Identifier(table))):
            place = ", ".join(f"{name} {value}" for name, value in zip(keys, row, strict=False))
            for column, value in zip(searched, row[len(keys) :], strict=True):
                yield from ((table, column, place, *leaf) for leaf in _leaves(column, value))


def _leaves(column: str, whole: object) -> Iterator[tuple[str, str]]:
    waiting = [(column, whole)]
    for name, value in waiting:
        if isinstance(value, str):
            yield name, value
        elif isinstance(value, dict):
            waiting += [(name if name == "handle" else key, each) for key, each in value.items() if each]
            yield from (("", key) for key in filter(_DIGIT.search, value))
        elif isinstance(value, list):
            waiting += [(name, each) for each in value]
        elif isinstance(value, int | float) and abs(value) >= 10 ** (SHORTEST_ID - 1):
            yield name, str(int(value))


def _rows(connection: Connection, query: sql.SQL | sql.Composed) -> Iterator[tuple[Any, ...]]:
    with connection.cursor("audit") as cursor:
        cursor.itersize = 2000
        yield from cursor.execute(query)


def _logs(paths: Iterable[Path]) -> list[Path]:
    found = []
    for path in paths:
        if not path.exists():
            raise DutylineError(f"There is no {path}.")
        under = (each for each in path.rglob("*.log*") if _LOG_NAME.fullmatch(each.name) and each.is_file())
        found += sorted(under) if path.is_dir() else [path]
    return list(dict.fromkeys(found))


def _in_log(path: Path, known: set[str]) -> Iterator[str]:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", errors="replace") as lines:
            yield from (f"{path}, line {at}" for at, line in enumerate(lines, 1) if has_id_in_log(line, known))
    except (OSError, EOFError, zlib.error) as error:
        raise DutylineError(f"Cannot read {path} ({type(error).__name__}), so the audit is not complete.") from error
