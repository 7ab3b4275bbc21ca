"""The work that a class has been set."""

import json
import time
from typing import Any, NamedTuple

from cribbage.classroom.codes import new_id
from cribbage.storage import Database

LESSON, DRILLS, PUZZLES, GAME = "lesson", "drills", "puzzles", "game"


class Assignment(NamedTuple):
    id: str
    kind: str
    title: str
    settings: dict[str, Any]
    """They hold the seed of the cards, so they never go to a browser."""
    is_open: bool


class Assignments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Assignment]:
        """Oldest first."""
        rows = self._database.query(
            "SELECT id, kind, title, settings, is_open FROM assignments ORDER BY created, rowid"
        )
        return [
            Assignment(id_, kind, title, json.loads(settings), bool(is_open))
            for id_, kind, title, settings, is_open in rows
        ]

    def open_ones(self) -> dict[str, Assignment]:
        return {assignment.id: assignment for assignment in self.all() if assignment.is_open}

    def add(self, kind: str, title: str, settings: dict[str, Any]) -> Assignment:
        assignment = Assignment(new_id(), kind, title, settings, True)
        self._database.execute(
            "INSERT INTO assignments (id, kind, title, settings, created) VALUES (?, ?, ?, ?, ?)",
            [assignment.id, kind, title, json.dumps(settings), time.time()],
        )
        return assignment

    def set_open(self, assignment_id: str, is_open: bool) -> None:
        self._database.execute(
            "UPDATE assignments SET is_open = ? WHERE id = ?", [is_open, assignment_id]
        )

    def remove(self, assignment_id: str) -> None:
        """What pupils did for it still counts towards their skills."""
        self._database.execute("DELETE FROM assignments WHERE id = ?", [assignment_id])
