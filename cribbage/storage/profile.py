"""Whose games and progress a page works with."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass

from cribbage.paths import user_home
from cribbage.storage.database import Database

DATABASE_NAME = "cribbage.sqlite3"


@dataclass(frozen=True)
class Profile:
    """One person's rows in a database: the user's own, or a pupil's in a class."""

    database: Database
    id: str = "local"

    @staticmethod
    def local(carry_on: bool = True) -> Profile:
        """The user's own. If it cannot be saved, it works on in memory and has a `problem`."""
        return Profile(Database(user_home() / DATABASE_NAME, carry_on))

    @staticmethod
    def temporary() -> Profile:
        """An empty profile that is never saved."""
        return Profile(Database(None))

    @property
    def problem(self) -> str | None:
        """Why nothing is being saved, for the page to show."""
        return self.database.problem

    @property
    def erasures(self) -> int:
        """When this changes, whatever a page holds in memory has been erased by another."""
        rows = self.database.query("SELECT times FROM erasures WHERE whose = ?", (self.id,))
        return int(rows[0]["times"]) if rows else 0

    def erase(self) -> None:
        """Delete everything that this person has saved."""

        def delete(connection: sqlite3.Connection) -> None:
            for table in reversed(tables_with(connection, "profile")):
                connection.execute(f"DELETE FROM {table} WHERE profile = ?", (self.id,))
            connection.execute(
                "INSERT INTO erasures VALUES (?, 1)"
                " ON CONFLICT (whose) DO UPDATE SET times = times + 1",
                (self.id,),
            )

        self.database.write(delete)


def tables_with(connection: sqlite3.Connection, column: str) -> list[str]:
    """The tables that have this column, in the order that they were made."""
    found = connection.execute(
        """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
           WHERE t.type = 'table' AND c.name = ? ORDER BY t.rowid""",
        (column,),
    )
    return [name for (name,) in found]
