"""Everything a person has saved, as one JSON file that another machine can merge in.

A personal table has `profile` first in its primary key and an `updated` time. A column named
`record` holds a game. That is all this module knows, so a new table needs no change here.
"""

import json
import math
import sqlite3
from contextlib import closing
from typing import Any, NamedTuple

from cribbage.errors import MalformedError, quoted
from cribbage.fields import located, required
from cribbage.record import parse_record
from cribbage.storage import migrations
from cribbage.storage.profile import Profile, tables_with
from cribbage.text import decode

FORMAT = "cribbage-tutor-export"
MAX_BYTES = 500_000_000

_Rows = dict[str, list[dict[str, Any]]]
_PYTHON_TYPES = {"TEXT": (str,), "INTEGER": (int,), "REAL": (int, float)}


class Imported(NamedTuple):
    """How many rows of each table were new or newer, and how many were already here."""

    changed: dict[str, int]
    already_here: int


def export_all(profile: Profile) -> str:
    """The text of an export: the profile's games, progress and settings."""
    # One transaction, so that the tables agree with each other while other pages write.
    tables = profile.database.write(lambda connection: _rows(connection, profile.id))
    export = {"format": FORMAT, "schema": migrations.latest_version(), "tables": tables}
    return json.dumps(export, ensure_ascii=False, indent=1)


def import_all(profile: Profile, content: str | bytes) -> Imported:
    """Merge an export in, all or nothing. Of two versions of a row, the later one stays."""
    tables = _read_export(decode(content, "export", MAX_BYTES), profile.id)
    changed = profile.database.write(
        lambda connection: {
            name: _merge(connection, name, rows, profile.id) for name, rows in tables.items()
        }
    )
    return Imported(changed, sum(map(len, tables.values())) - sum(changed.values()))


def _personal_tables(connection: sqlite3.Connection) -> list[str]:
    dated = tables_with(connection, "updated")
    return [table for table in tables_with(connection, "profile") if table in dated]


def _columns(connection: sqlite3.Connection, table: str) -> dict[str, str]:
    """The declared type of each column but `profile`."""
    found = connection.execute("SELECT name, type FROM pragma_table_info(?)", (table,))
    return {name: kind for name, kind in found if name != "profile"}


def _rows(connection: sqlite3.Connection, profile_id: str) -> _Rows:
    tables = {}
    for table in _personal_tables(connection):
        columns = list(_columns(connection, table))
        found = connection.execute(
            f"SELECT {_names(columns)} FROM {table} WHERE profile = ?", (profile_id,)
        )
        tables[table] = [dict(zip(columns, row, strict=True)) for row in found]
    return tables


def _read_export(text: str, profile_id: str) -> _Rows:
    """The export's rows, checked and brought up to today's schema in a scratch database."""
    try:
        export = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError(f"The export is damaged, or is not an export: {error}.") from error
    if not isinstance(export, dict) or export.get("format") != FORMAT:
        raise MalformedError("This file is not an export from Cribbage Tutor.")
    with located("The export is damaged"):
        version, tables = required(export, "schema", int), required(export, "tables", dict)
    if version > migrations.latest_version():
        raise MalformedError("The export is from a newer Cribbage Tutor. Update to import it.")
    with closing(sqlite3.connect(":memory:")) as scratch, located("The export is damaged"):
        migrations.migrate(scratch, max(version, 1))
        for table, rows in tables.items():
            _check_rows(scratch, table, rows)
            try:
                _merge(scratch, table, rows, profile_id)
            except (sqlite3.Error, OverflowError, UnicodeError) as error:
                raise MalformedError(f"{error}.") from error
        migrations.migrate(scratch)
        return _rows(scratch, profile_id)


def _check_rows(connection: sqlite3.Connection, table: str, rows: object) -> None:
    if table not in _personal_tables(connection) or not isinstance(rows, list):
        raise MalformedError(f"{quoted(table)} is not a table of games or progress.")
    columns = _columns(connection, table)
    for number, row in enumerate(rows, 1):
        with located(f"{table}, row {number}"):
            if not isinstance(row, dict) or row.keys() != columns.keys():
                raise MalformedError(f"A row has {', '.join(columns)}.")
            for name, value in row.items():
                if not _fits(value, columns[name]):
                    raise MalformedError(f"{name} cannot be {quoted(value)}.")
            if "record" in row:  # a game that does not replay would break every page it is on
                parse_record(row["record"])


def _fits(value: object, declared_type: str) -> bool:
    if isinstance(value, float) and not math.isfinite(value):
        return False
    return value is None or type(value) in _PYTHON_TYPES[declared_type]


def _merge(
    connection: sqlite3.Connection, table: str, rows: list[dict[str, Any]], profile_id: str
) -> int:
    columns = list(_columns(connection, table))
    updates = ", ".join(f'"{column}" = excluded."{column}"' for column in columns)
    return connection.executemany(
        f"""INSERT INTO {table} (profile, {_names(columns)}) VALUES (?{", ?" * len(columns)})
            ON CONFLICT DO UPDATE SET {updates} WHERE excluded.updated > {table}.updated""",
        ([profile_id, *(row[column] for column in columns)] for row in rows),
    ).rowcount


def _names(columns: list[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)
