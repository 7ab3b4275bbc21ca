"""What comes back for review, and when. FSRS sets the times."""

import json
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from fsrs import Card as Memory
from fsrs import Rating, Scheduler

from cribbage.storage import Profile
from cribbage.storage.library import Library
from cribbage.trainer.attempts import horizon
from cribbage.trainer.skills import SKILLS

PUZZLE = "puzzle/"
"""Begins the id of a missed puzzle, which comes back on the Puzzles page and not in a drill."""
_SOON = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, maximum_interval=365)
# What was added or answered under a clock that was ahead is due at once.
_DUE = """profile = ? AND (due <= ? OR memory IS NULL OR updated > ?)
    AND substr(id, 1, instr(id, '/') - 1) NOT IN (SELECT value FROM json_each(?))"""
_IS_PUZZLE = f"id LIKE '{PUZZLE}%'"
_DRILL_DUE = f"{_DUE} AND NOT {_IS_PUZZLE}"


class Revisit(NamedTuple):
    id: str
    skill: str
    question: str | None
    """A position from a game or a puzzle, as text. A skill has none, and gets fresh cards."""


class Due(NamedTuple):
    skills: int
    from_games: int


class Schedule:
    def __init__(self, profile: Profile) -> None:
        self._id, self._database = profile.id, profile.database
        self._library = Library(profile)

    def due(self, limit: int, now: float | None = None) -> list[Revisit]:
        """Positions from games come first, and then skills; in each, the longest overdue."""
        rows = self._database.query(
            f"SELECT id, skill, question FROM revisits WHERE {_DRILL_DUE}"
            " ORDER BY question IS NULL, due LIMIT ?",
            (*self._due_at(now), limit),
        )
        return [Revisit(*row) for row in rows if row["skill"] in SKILLS]

    def count_due(self, now: float | None = None) -> Due:
        ((everything, from_games),) = self._database.query(
            f"SELECT count(*), count(question) FROM revisits WHERE {_DRILL_DUE}", self._due_at(now)
        )
        return Due(everything - from_games, from_games)

    def puzzles_due(self, now: float | None = None) -> list[str]:
        """Their positions, the longest overdue first."""
        sql = f"SELECT question FROM revisits WHERE {_DUE} AND {_IS_PUZZLE} ORDER BY due"
        return [position for (position,) in self._database.query(sql, self._due_at(now))]

    def add(self, revisits: Iterable[Revisit]) -> None:
        """Make positions due now, unless they are on the schedule already."""
        # Dated 0, so that in an import any copy that has been answered wins.
        sql = "INSERT OR IGNORE INTO revisits VALUES (?, ?, ?, ?, NULL, ?, 0)"
        rows = [(self._id, *revisit, time.time()) for revisit in revisits]
        self._database.write(lambda connection: connection.executemany(sql, rows))

    def drop(self, *ids: str) -> None:
        sql = "DELETE FROM revisits WHERE profile = ? AND id IN (SELECT value FROM json_each(?))"
        self._database.execute(sql, (self._id, json.dumps(ids)))

    def practised(self, credit: Mapping[str, float], now: float | None = None) -> None:
        """Reschedule the skills that an answer exercised, where it is clear how they fared."""
        for skill, share in credit.items():
            if share == 1 or share < 0.5:
                rating = Rating.Good if share == 1 else Rating.Again
                self.rate(Revisit(skill, skill, None), rating, now)

    def rate(self, revisit: Revisit, rating: Rating, now: float | None = None) -> None:
        now = now or time.time()
        memory = self._memory(revisit, now)
        # Ten pairs found in one sitting are one review, not ten.
        if memory and rating == Rating.Good and memory.due.timestamp() > now:
            return
        memory, _ = _SCHEDULER.review_card(
            memory or Memory(card_id=0), rating, datetime.fromtimestamp(now, UTC)
        )
        self._database.execute(
            "INSERT OR REPLACE INTO revisits VALUES (?, ?, ?, ?, ?, ?, ?)",
            (self._id, *revisit, json.dumps(memory.to_dict()), memory.due.timestamp(), now),
        )

    def _due_at(self, now: float | None) -> tuple[object, ...]:
        """A question from a game that is marked as somebody else's is passed over."""
        others = [game for game, seat in self._library.seats_marked().items() if seat is None]
        return self._id, now or time.time(), horizon(now), json.dumps(others)

    def _memory(self, revisit: Revisit, now: float) -> Memory | None:
        rows = self._database.query(
            "SELECT memory FROM revisits WHERE profile = ? AND id = ? AND updated <= ?",
            (self._id, revisit.id, horizon(now)),
        )
        with suppress(ValueError, TypeError, LookupError):  # never answered, misdated or damaged
            return Memory.from_dict(json.loads(rows[0]["memory"]))
        return None
