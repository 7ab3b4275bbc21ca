"""One class. Everything about it is in one database file, named after its code."""

import time
from contextlib import suppress
from pathlib import Path

from cribbage.classroom.assignments import Assignments
from cribbage.classroom.live import Live
from cribbage.classroom.names import checked_name
from cribbage.classroom.pupils import Pupils
from cribbage.classroom.tournament.rounds import Tournaments
from cribbage.storage import Database
from cribbage.storage.inspection import remove_backups


class SchoolClass:
    def __init__(self, path: Path) -> None:
        self.code = path.stem
        self._path = path
        # Never `carry_on`: a pupil must not be told that an answer is in when it is not.
        self.database = Database(path)
        self.pupils = Pupils(self.database)
        self.assignments = Assignments(self.database)
        self.live = Live(self.database)
        self.tournaments = Tournaments(self.database, self.pupils)

    @property
    def name(self) -> str | None:
        """None once the class has been deleted, by this page or any other."""
        rows = self.database.query("SELECT name FROM class_details")
        return rows[0]["name"] if rows else None

    @property
    def takes_newcomers(self) -> bool:
        return bool(self.database.query("SELECT 1 FROM class_details WHERE joining"))

    def set_name(self, name: str) -> None:
        self.database.execute(
            "INSERT INTO class_details (only, name, created) VALUES (1, ?, ?)"
            " ON CONFLICT (only) DO UPDATE SET name = excluded.name",
            [checked_name(name, "name for the class"), time.time()],
        )

    def let_newcomers_join(self, allowed: bool) -> None:
        self.database.execute("UPDATE class_details SET joining = ?", [allowed])

    def rename_pupil(self, pupil_id: str, nickname: str) -> None:
        self.pupils.rename(pupil_id, nickname)
        if pupil := self.pupils.find(pupil_id):
            self.tournaments.rename(pupil_id, pupil.nickname)

    def remove_pupil(self, pupil_id: str) -> None:
        self.database.write(lambda _: self.tournaments.forget(pupil_id))
        self.pupils.remove(pupil_id)

    def delete(self) -> None:
        """Empty the file, so that open pages see the class go, and then remove it."""
        tables = self.database.query("SELECT name FROM sqlite_master WHERE type = 'table'")
        self.database.write(
            lambda connection: [connection.execute(f'DELETE FROM "{name}"') for (name,) in tables]
        )
        self.database.scrub()
        self.database.close()
        remove_backups(self._path)
        for suffix in ("", "-wal", "-shm"):
            # Windows keeps a file that a pupil's page has open. `School.tidy` removes it later.
            with suppress(OSError):
                self._path.with_name(self._path.name + suffix).unlink()
