"""Whose games and progress a page works with."""

from __future__ import annotations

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
