"""What a person has answered. A puzzle takes one answer on each occasion, and that one stands."""

import time
from typing import NamedTuple

from cribbage.puzzles.collection import Puzzle
from cribbage.storage import Profile
from cribbage.trainer.attempts import horizon

FIRST_TRY = "try 1"


class Answer(NamedTuple):
    occasion: str
    puzzle: Puzzle
    """As much of it as is stored, which leaves out its moves."""
    cards: str
    right: bool

    @property
    def is_repeat(self) -> bool:
        """Whether it was given when a miss came back."""
        return self.occasion.startswith("try ") and self.occasion != FIRST_TRY


class Answers:
    def __init__(self, profile: Profile) -> None:
        self._id, self._database = profile.id, profile.database

    def all(self) -> list[Answer]:
        """Oldest first. A date in the future came from a wrong clock, and counts as the oldest."""
        return self._where("1")

    def to(self, position: str) -> list[Answer]:
        return self._where("position = ?", position)

    def on(self, occasion: str) -> list[Answer]:
        return self._where("occasion = ?", occasion)

    def add(self, answer: Answer) -> bool:
        """False, with nothing changed, if the puzzle has been answered on that occasion."""
        occasion, puzzle, cards, right = answer
        about = puzzle.position, puzzle.kind, puzzle.theme, puzzle.difficulty
        sql = "INSERT OR IGNORE INTO puzzle_answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        values = self._id, occasion, *about, cards, right, time.time()
        return bool(self._database.execute(sql, values))

    def _where(self, condition: str, *values: str) -> list[Answer]:
        rows = self._database.query(
            "SELECT occasion, cards, correct, position, kind, theme, difficulty FROM puzzle_answers"
            f" WHERE profile = ? AND {condition} ORDER BY updated <= ?, updated, rowid",
            (self._id, *values, horizon()),
        )
        return [Answer(when, Puzzle(*it), cards, bool(right)) for when, cards, right, *it in rows]


def first_tries(answers: list[Answer]) -> list[Answer]:
    """One for each puzzle: the answer that was given unseen."""
    firsts: dict[str, Answer] = {}
    for answer in answers:
        if not answer.is_repeat:
            firsts.setdefault(answer.puzzle.position, answer)
    return list(firsts.values())
