"""The schema and its versions.

`schema/N/*.sql` takes a database from version N - 1 to version N. A released folder never
changes: a change to the schema is a new folder.
"""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

SCHEMA = Path(__file__).parent / "schema"
APPLICATION_ID = int.from_bytes(b"Crib")


def latest_version() -> int:
    return max(int(folder.name) for folder in SCHEMA.iterdir() if folder.name.isdigit())


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_ours(connection: sqlite3.Connection) -> bool:
    """Whether this is one of our databases, or still empty."""
    application, tables = connection.execute(
        "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
    ).fetchone()
    return bool(application == APPLICATION_ID or not tables)


def migrate(connection: sqlite3.Connection, to_version: int | None = None) -> None:
    """Bring the schema up to date. The caller holds a transaction, so it is all or nothing."""
    for version in range(version_of(connection) + 1, (to_version or latest_version()) + 1):
        for script in sorted((SCHEMA / str(version)).glob("*.sql")):
            # Not `executescript`, which would commit the transaction first.
            for statement in _statements(script.read_text(encoding="utf-8")):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {version}")


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
