"""The same puzzles for everyone in a class."""

import random
from typing import NamedTuple

from cribbage.errors import MalformedError
from cribbage.puzzles.collection import HARDEST, Puzzle, checked_theme, puzzles
from cribbage.support import checks

LONGEST_SET = 50


class PuzzleSet(NamedTuple):
    id: str
    puzzles: list[Puzzle]

    @property
    def occasion(self) -> str:
        return f"set {self.id}"


def draw_set(theme: str | None, difficulty: int, length: int, seed: int) -> list[Puzzle]:
    """Easiest first. Where a theme has too few of that difficulty, the nearest make it up."""
    checked_theme(theme)
    checks.whole_number("difficulty", difficulty, 1, HARDEST)
    checks.whole_number("length", length, 1, LONGEST_SET)
    pool = [puzzle for puzzle in puzzles() if puzzle.is_about(theme)]
    if len(pool) < length:
        raise MalformedError(f"That theme has only {len(pool)} of the {length} puzzles asked for.")
    random.Random(seed).shuffle(pool)
    nearest = sorted(pool, key=lambda it: abs(it.difficulty - difficulty))[:length]
    return sorted(nearest, key=lambda it: it.difficulty)
