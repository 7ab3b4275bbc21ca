"""The log of answered questions, and summaries of it for one learner or a whole class."""

import sqlite3
import time
import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import NamedTuple

from cribbage.learning.skills import mistake_label
from cribbage.storage import Database, Profile

LONGEST_THOUGHT = 180
"""Seconds. An answer that took longer was interrupted, and says nothing about speed."""
_LONGEST_STREAK = 30


class Summary(NamedTuple):
    tries: int
    accuracy: float
    seconds: float | None
    """The average time for an answer, where it was measured."""


class CommonMistake(NamedTuple):
    key: str
    label: str
    times: int
    people: int


class Streak(NamedTuple):
    """Someone's latest answers, all wrong."""

    length: int
    mistake: str | None
    updated: float


class SetResult(NamedTuple):
    answered: int
    right: int
    seconds: float
    updated: float


def log_attempt(
    profile: Profile,
    drill: str,
    correct: bool,
    credit: Mapping[str, float],
    mistake: str | None = None,
    seconds: float | None = None,
    drill_set: str | None = None,
    *,
    cost: float = 0,
    evidence: str | None = None,
    attempt_id: str | None = None,
    now: float | None = None,
) -> bool:
    """Record an answer. Returns False, and changes nothing, if `attempt_id` is there already."""
    key = attempt_id or uuid.uuid4().hex
    when = time.time() if now is None else now
    if seconds is not None and seconds > LONGEST_THOUGHT:
        seconds = None

    def write(connection: sqlite3.Connection) -> bool:
        added = connection.execute(
            "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (profile.id, key, drill, correct, mistake, cost, seconds, drill_set, evidence, when),
        ).rowcount
        if added:
            connection.executemany(
                "INSERT INTO attempt_skills VALUES (?, ?, ?, ?, ?, ?)",
                [(profile.id, skill, when, key, share, seconds) for skill, share in credit.items()],
            )
        return bool(added)

    return profile.database.write(write)


def recent_tries(profile: Profile, skill: str, limit: int) -> list[tuple[float, float | None]]:
    """The (credit, seconds) of the latest tries at a skill, oldest first."""
    rows = profile.database.query(
        "SELECT credit, seconds FROM attempt_skills WHERE profile = ? AND skill = ?"
        " ORDER BY updated DESC LIMIT ?",
        (profile.id, skill, limit),
    )
    return [(credit, seconds) for credit, seconds in reversed(rows)]


def skill_summaries(
    database: Database, since: float = 0, profile: str | None = None
) -> dict[str, dict[str, Summary]]:
    """By profile, then by skill."""
    summaries: dict[str, dict[str, Summary]] = defaultdict(dict)
    for whose, skill, *figures in database.query(
        "SELECT profile, skill, count(*), avg(credit), avg(seconds) FROM attempt_skills"
        f" WHERE updated >= :since {_only(profile)} GROUP BY profile, skill",
        {"since": since, "profile": profile},
    ):
        summaries[whose][skill] = Summary(*figures)
    return dict(summaries)


def common_mistakes(
    database: Database, since: float = 0, limit: int = 8, profile: str | None = None
) -> list[CommonMistake]:
    rows = database.query(
        "SELECT mistake, count(*) AS times, count(DISTINCT profile) FROM attempts"
        f" WHERE mistake IS NOT NULL AND updated >= :since {_only(profile)}"
        " GROUP BY mistake ORDER BY times DESC, mistake LIMIT :limit",
        {"since": since, "limit": limit, "profile": profile},
    )
    return [CommonMistake(key, mistake_label(key), times, people) for key, times, people in rows]


def wrong_streaks(database: Database, profiles: Iterable[str]) -> dict[str, Streak]:
    """The streak of each profile whose latest answer was wrong."""
    streaks = {}
    for profile in profiles:
        latest = database.query(
            "SELECT correct, mistake, updated FROM attempts WHERE profile = ?"
            " ORDER BY updated DESC LIMIT ?",
            (profile, _LONGEST_STREAK),
        )
        if wrong := list(takewhile(lambda row: not row["correct"], latest)):
            streaks[profile] = Streak(len(wrong), wrong[0]["mistake"], wrong[0]["updated"])
    return streaks


def set_results(
    database: Database, set_id: str, profile: str | None = None
) -> dict[str, SetResult]:
    """How far each profile has come with a drill set."""
    rows = database.query(
        "SELECT profile, count(*), sum(correct), total(seconds), max(updated) FROM attempts"
        f" WHERE drill_set = :set {_only(profile)} GROUP BY profile",
        {"set": set_id, "profile": profile},
    )
    return {whose: SetResult(*figures) for whose, *figures in rows}


def _only(profile: str | None) -> str:
    return "" if profile is None else "AND profile = :profile"
