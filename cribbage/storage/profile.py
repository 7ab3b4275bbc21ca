"""Whose games and progress a page works with, and what they have left half done."""

from __future__ import annotations

import json
import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from cribbage.errors import StorageError
from cribbage.paths import user_home
from cribbage.storage.database import Database
from cribbage.storage.dated_backups import back_up, backups_of
from cribbage.storage.inspection import remove_backups

DATABASE_NAME = "cribbage.sqlite3"


@dataclass(frozen=True)
class Profile:
    """One person's rows in a database: the user's own, or a pupil's in a class."""

    database: Database
    id: str = "local"

    @staticmethod
    def local(carry_on: bool = True) -> Profile:
        """The user's own. If it cannot be saved, it works on in memory and has a `problem`."""
        path = user_home() / DATABASE_NAME
        back_up(path, unless_within=timedelta(days=1))  # first, so that it precedes a migration
        return Profile(Database(path, carry_on))

    @staticmethod
    def temporary() -> Profile:
        """An empty profile that is never saved."""
        return Profile(Database(None))

    @property
    def problem(self) -> str | None:
        """Why nothing is being saved, for the page to show."""
        problem = self.database.problem
        if self.database.is_damaged and self.database.path and backups_of(self.database.path):
            return f"{problem} The Your data page can restore a backup."
        return problem

    @property
    def erasures(self) -> int:
        """When this changes, whatever a page holds in memory has been erased by another."""
        rows = self.database.query("SELECT times FROM erasures WHERE whose = ?", (self.id,))
        return int(rows[0]["times"]) if rows else 0

    def erase(self) -> None:
        """Delete everything that this person has saved, and the backups of it."""

        def delete(connection: sqlite3.Connection) -> None:
            for table in reversed(tables_with(connection, "profile")):
                connection.execute(f"DELETE FROM {table} WHERE profile = ?", (self.id,))
            connection.execute(
                "INSERT INTO erasures VALUES (?, 1)"
                " ON CONFLICT (whose) DO UPDATE SET times = times + 1",
                (self.id,),
            )

        self.database.write(delete)
        if self.database.path and not self.problem:
            self.database.scrub()
            remove_backups(self.database.path)


def settle_all() -> None:
    """For when the pages have stopped: leave each database as one file, and back up the user's."""
    home = user_home()
    back_up(home / DATABASE_NAME)
    for path in (
        home / DATABASE_NAME,
        *home.glob("classroom/*.sqlite3"),
        *home.glob("invitations/*.sqlite3"),
    ):
        if any(path.parent.glob(f"{path.name}-wal")):
            with suppress(StorageError):  # a file that is refused stays as it is
                Database(path).close()


def tables_with(connection: sqlite3.Connection, column: str) -> list[str]:
    """The tables that have this column, in the order that they were made."""
    found = connection.execute(
        """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
           WHERE t.type = 'table' AND c.name = ? ORDER BY t.rowid""",
        (column,),
    )
    return [name for (name,) in found]


class Draft:
    """What one person has half done at one `place`, kept so that a reload comes back to it."""

    def __init__(self, profile: Profile, place: str) -> None:
        self._database, self._key = profile.database, (profile.id, place)

    def read(self) -> dict[str, Any] | None:
        """It may have come from an import or another version, so check it before trusting it."""
        sql = "SELECT state FROM drafts WHERE profile = ? AND place = ?"
        for (text,) in self._database.query(sql, self._key):
            with suppress(ValueError, RecursionError):
                if isinstance(state := json.loads(text), dict):
                    return state
        return None

    def save(self, state: dict[str, Any] | None) -> None:
        """None says that nothing is in progress here any more."""
        self._database.execute(
            "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)",
            (*self._key, time.time(), json.dumps(state)),
        )
