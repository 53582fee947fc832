"""The tables as the database has them, so that no job overlooks one that is added later."""

from dutyline.store.database import Connection

_COLUMNS = """
SELECT relname, attname, typname FROM pg_class
JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
JOIN pg_type ON pg_type.oid = atttypid
WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' ORDER BY relname, attnum
"""


def tables(connection: Connection) -> dict[str, dict[str, str]]:
    """Each with its columns and their types. An array's type starts with an underscore."""
    found: dict[str, dict[str, str]] = {}
    for table, column, kind in connection.execute(_COLUMNS):
        found.setdefault(table, {})[column] = kind
    return found


def call_column(table: str, columns: dict[str, str]) -> str | None:
    names = ("id",) if table == "calls" else ("call_id", "call")
    return next((name for name in names if columns.get(name) == "uuid"), None)
