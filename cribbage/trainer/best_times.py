"""Personal bests in the timed round."""

import time
import uuid
from typing import NamedTuple

from cribbage.storage import Profile

PENALTY_SECONDS = 15
RIGHT_TO_COUNT = 7
"""Fewer right answers than this set no record, or guessing would be the quickest way."""
GIVEN_UP_SECONDS = 3600
"""A round whose hand has waited this long is not resumed."""


class Time(NamedTuple):
    id: str
    seconds: float
    correct: int
    updated: float


def quickest(profile: Profile, difficulty: str, limit: int = 5) -> list[Time]:
    rows = profile.database.query(
        "SELECT id, seconds, correct, updated FROM timed_rounds"
        " WHERE profile = ? AND difficulty = ? AND correct >= ? ORDER BY seconds, updated LIMIT ?",
        (profile.id, difficulty, RIGHT_TO_COUNT, limit),
    )
    return [Time(*row) for row in rows]


def save_time(profile: Profile, difficulty: str, seconds: float, correct: int) -> str:
    key = uuid.uuid4().hex
    profile.database.execute(
        "INSERT INTO timed_rounds VALUES (?, ?, ?, ?, ?, ?)",
        (profile.id, key, difficulty, seconds, correct, time.time()),
    )
    return key


def clock_text(seconds: float) -> str:
    """Like "1:07.3"."""
    minutes, tenths = divmod(round(10 * seconds), 600)
    return f"{minutes}:{tenths / 10:04.1f}"
