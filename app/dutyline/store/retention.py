"""Deleting calls that are past their time, and a caller's rights to a copy and to erasure."""

from collections.abc import Mapping
from typing import Any

from psycopg import sql

from dutyline.errors import DutylineError
from dutyline.store.catalogue import call_column, tables
from dutyline.store.database import Connection

MOST_DAYS = 36_500

_PHONE_COLUMNS = ("caller", "phone")
_WRITTEN_AT = ("created_at", "at", "began_at", "due_at")
_UNFINISHED = sql.SQL(
    "SELECT call_id FROM agenda_intent WHERE state NOT IN ('applied', 'withdrawn') "
    "UNION SELECT call_id FROM call_backs WHERE done_at IS NULL UNION SELECT call_id FROM board WHERE is_open "
    "UNION SELECT call_id FROM incidents WHERE reported_at IS NULL"
)
_EXPIRED = sql.SQL(
    "SELECT id FROM calls JOIN unnest(%(lines)s::text[], %(days)s::integer[]) AS kept (line, days) USING (line) "
    "WHERE connected_at < now() - days * interval '1 day' EXCEPT ({})"
).format(_UNFINISHED)
# The journal loses a call if the agent stops during an outage. What else the call wrote gets the longest term.
_ORPHANED = sql.SQL(
    "{0} < now() - %(longest)s * interval '1 day' AND NOT EXISTS (SELECT FROM calls WHERE calls.id = own.{1}) "
    "AND {1} NOT IN ({2})"
)

Conditions = dict[str, sql.Composable]


def expire(connection: Connection, days_by_line: Mapping[str, int]) -> int:
    """How many calls were deleted. A line that is not named keeps its calls."""
    if wrong := [line for line, days in days_by_line.items() if not 1 <= days <= MOST_DAYS]:
        raise DutylineError(f"Keep the calls of the line {wrong[0]} for 1 to {MOST_DAYS} days.")
    if not days_by_line:
        return 0
    conditions: Conditions = {}
    for table, columns in tables(connection).items():
        if call := call_column(table, columns):
            reasons = [sql.SQL("{} IN ({})").format(sql.Identifier(call), _EXPIRED)]
            if when := next((name for name in _WRITTEN_AT if columns.get(name) == "timestamptz"), None):
                reasons.append(_ORPHANED.format(sql.Identifier(when), sql.Identifier(call), _UNFINISHED))
            conditions[table] = sql.SQL(" OR ").join(reasons)
    days = list(days_by_line.values())
    return _delete(connection, conditions, {"lines": list(days_by_line), "days": days, "longest": max(days)})["calls"]


def export_caller(connection: Connection, phone: str) -> dict[str, list[dict[str, Any]]]:
    """The rows of each table that has any, as JSON holds them. Binary columns, such as audio, are left out."""
    found, columns = {}, tables(connection)
    for table, condition in _of_a_caller(connection).items():
        binary = [name for name, kind in columns[table].items() if kind == "bytea"]
        order = sql.SQL(", ").join(map(sql.Identifier, [*columns[table]][:2]))
        query = sql.SQL("SELECT to_jsonb(own) - %(binary)s::text[] FROM {} own WHERE {} ORDER BY {}")
        rows = connection.execute(
            query.format(sql.Identifier(table), condition, order), {"phone": phone, "binary": binary}
        )
        found[table] = [row for (row,) in rows]
    return {table: rows for table, rows in found.items() if rows}


def erase_caller(connection: Connection, phone: str) -> dict[str, int]:
    """Deletes all that `export_caller` gives, unfinished work too. Returns the number of rows of each table."""
    deleted = _delete(connection, _of_a_caller(connection), {"phone": phone})
    return {table: rows for table, rows in deleted.items() if rows}


def _of_a_caller(connection: Connection) -> Conditions:
    conditions: Conditions = {}
    for table, columns in tables(connection).items():
        reasons = [
            sql.SQL("{} = %(phone)s").format(sql.Identifier(name))
            for name in _PHONE_COLUMNS
            if name in columns and table != "staff"
        ]
        if call := call_column(table, columns):
            reasons.append(
                sql.SQL("{} IN (SELECT id FROM calls WHERE caller = %(phone)s)").format(sql.Identifier(call))
            )
        if reasons:
            conditions[table] = sql.SQL(" OR ").join(reasons)
    return conditions


def _delete(connection: Connection, conditions: Conditions, values: Mapping[str, object]) -> dict[str, int]:
    """In one statement, so that every condition sees the same rows and foreign keys need no order."""
    names = {table: sql.Identifier(f"from {table}") for table in conditions}
    deletions = sql.SQL(", ").join(
        sql.SQL("{} AS (DELETE FROM {} own WHERE {} RETURNING 1)").format(names[table], sql.Identifier(table), where)
        for table, where in conditions.items()
    )
    counts = sql.SQL(", ").join(sql.SQL("(SELECT count(*) FROM {})").format(name) for name in names.values())
    [row] = connection.execute(sql.SQL("WITH {} SELECT {}").format(deletions, counts), values)
    return dict(zip(conditions, row, strict=True))
