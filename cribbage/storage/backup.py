"""Everything a person has saved, as one JSON file that another machine can merge in.

A personal table has `profile` first in its primary key, an `updated` time, and a rule in
`merging`. A column named `record` holds a game.
"""

import json
import math
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from cribbage.errors import MalformedError, StorageError, quoted
from cribbage.record import parse_record, parse_whole_record
from cribbage.storage import inspection, migrations
from cribbage.storage.merging import Row, Tables, merged
from cribbage.storage.profile import Profile, tables_with
from cribbage.support.checks import located, required
from cribbage.support.files import decode

FORMAT = "cribbage-tutor-export"
MAX_BYTES = 500_000_000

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


class Import:
    """An export on its way in. Replaying its games is slow, so that is done a step at a time."""

    def __init__(self, profile: Profile, content: str | bytes) -> None:
        self._profile = profile
        self._tables = _read_export(decode(content, "export", MAX_BYTES), profile.id)
        self._records = [
            (table, number, row["record"])
            for table, rows in self._tables.items()
            for number, row in enumerate(rows, 1)
            if "record" in row
        ]
        self.games, self.checked = len(self._records), 0

    def check_games(self, seconds: float = math.inf) -> None:
        """A game that does not replay would break every page that it is on."""
        deadline = time.monotonic() + seconds
        for table, number, record in self._records[self.checked :]:
            with located("The export is damaged"), located(f"{table}, row {number}"):
                (parse_record if table == "added_games" else parse_whole_record)(record)
            self.checked += 1
            if time.monotonic() > deadline:
                break

    def finish(self) -> Imported:
        """Merge it in, all or nothing."""
        self.check_games()
        return _merge_in(self._profile, self._tables)


def restore(profile: Profile, backup: Path) -> Imported:
    """Merge a dated backup in, as an export would be. A damaged file is set aside first."""
    copy = inspection.copy_in_memory(backup)
    if copy is None:
        raise StorageError("That backup cannot be read. Try an earlier one.")
    with closing(copy):
        migrations.migrate(copy)
        tables = _rows(copy, profile.id)
    if profile.database.is_damaged:
        profile.database.replace_damaged_file()
    return _merge_in(profile, tables)


def _merge_in(profile: Profile, theirs: Tables) -> Imported:
    def write(connection: sqlite3.Connection) -> dict[str, int]:
        mine = _rows(connection, profile.id)
        keys = {table: _key(connection, table) for table in mine}
        changed = {}
        for table, rows in merged(mine, theirs, keys).items():
            gone, new = _not_in(rows, mine[table]), _not_in(mine[table], rows)
            where = "".join(f' AND "{column}" = :{column}' for column in keys[table])
            sql = f"DELETE FROM {table} WHERE profile = :profile{where}"
            connection.executemany(sql, (row | {"profile": profile.id} for row in gone))
            _insert(connection, table, new, profile.id)
            changed[table] = len(new)
            if table == "games":  # what was worked out about a game is not true of its new version
                sql = "DELETE FROM review_cache WHERE profile = ? AND game = ?"
                connection.executemany(sql, ((profile.id, row["id"]) for row in gone))
        return changed

    changed = profile.database.write(write)
    return Imported(changed, max(sum(map(len, theirs.values())) - sum(changed.values()), 0))


def _not_in(these: list[Row], rows: list[Row]) -> list[Row]:
    known = {tuple(row.values()) for row in these}
    return [row for row in rows if tuple(row.values()) not in known]


def _personal_tables(connection: sqlite3.Connection) -> list[str]:
    dated = tables_with(connection, "updated")
    return [table for table in tables_with(connection, "profile") if table in dated]


def _columns(connection: sqlite3.Connection, table: str) -> dict[str, str]:
    """The declared type of each column but `profile`."""
    found = connection.execute("SELECT name, type FROM pragma_table_info(?)", (table,))
    return {name: kind for name, kind in found if name != "profile"}


def _key(connection: sqlite3.Connection, table: str) -> list[str]:
    sql = "SELECT name FROM pragma_table_info(?) WHERE pk AND name != 'profile' ORDER BY pk"
    return [name for (name,) in connection.execute(sql, (table,))]


def _rows(connection: sqlite3.Connection, profile_id: str) -> Tables:
    tables = {}
    for table in _personal_tables(connection):
        columns, order = list(_columns(connection, table)), ["updated", *_key(connection, table)]
        sql = f"SELECT {_names(columns)} FROM {table} WHERE profile = ? ORDER BY {_names(order)}"
        found = connection.execute(sql, (profile_id,))
        tables[table] = [dict(zip(columns, row, strict=True)) for row in found]
    return tables


def _read_export(text: str, profile_id: str) -> Tables:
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
                _insert(scratch, table, rows, profile_id)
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


def _fits(value: object, declared_type: str) -> bool:
    if isinstance(value, float) and not math.isfinite(value):
        return False
    return value is None or type(value) in _PYTHON_TYPES[declared_type]


def _insert(connection: sqlite3.Connection, table: str, rows: list[Row], profile_id: str) -> None:
    columns = list(_columns(connection, table))
    connection.executemany(
        f"INSERT INTO {table} (profile, {_names(columns)}) VALUES (?{', ?' * len(columns)})",
        ([profile_id, *(row[column] for column in columns)] for row in rows),
    )


def _names(columns: list[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)
