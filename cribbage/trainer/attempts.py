"""The log of answered questions, and summaries of it for one learner or a whole class.

Dates in the future rank last, and are never rewritten, since it may be today's clock that is wrong.
"""

import sqlite3
import time
import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cribbage.storage import Database, Profile
from cribbage.trainer.skills import mistake_label

_DRIFT_SECONDS = 300


def horizon(now: float | None = None) -> float:
    """A date after this one cannot be right."""
    return (now or time.time()) + _DRIFT_SECONDS


def _latest(
    database: Database, select: str, values: Sequence[object], limit: int
) -> list[sqlite3.Row]:
    """Newest first, and those dated in the future last. `select` ends in a WHERE clause."""
    rows: list[sqlite3.Row] = []
    edge = horizon()
    for side in ("<=", ">"):
        sql = f"{select} AND updated {side} ? ORDER BY updated DESC LIMIT ?"
        rows += database.query(sql, (*values, edge, limit - len(rows)))
    return rows


LONGEST_THOUGHT = 180
"""Seconds. An answer that took longer was interrupted, and says nothing about speed."""

# A skill's `credit` is the diagnosis's guess at where a wrong total went wrong, so it is never a
# mark. A try is right only if the whole answer was, with no false call at that skill on the way.
_RIGHT = """CASE WHEN credit < 1 THEN 0 ELSE ifnull(
    (SELECT correct FROM attempts WHERE profile = tried.profile AND id = tried.attempt), 0) END"""
_SINCE = "updated >= :since AND (:since = 0 OR updated <= :horizon)"


class Summary(NamedTuple):
    """The questions that called for a skill, and how many of them were answered right."""

    tries: int
    right: int
    seconds: float | None
    """The average time for an answer, where it was measured."""

    @property
    def accuracy(self) -> float:
        return self.right / self.tries


class CommonMistake(NamedTuple):
    """An estimate, since a wrong total is filed under its likeliest cause."""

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


def recent_tries(
    profile: Profile, skill: str, limit: int, marked: bool = False
) -> list[tuple[float, float | None]]:
    """The (credit, seconds) of the latest tries, oldest first. If `marked`, credit is 1 or 0."""
    columns = f"{_RIGHT if marked else 'credit'}, seconds"
    select = f"SELECT {columns} FROM attempt_skills AS tried WHERE profile = ? AND skill = ?"
    rows = _latest(profile.database, select, (profile.id, skill), limit)
    return [(credit, seconds) for credit, seconds in reversed(rows)]


def recent_evidence(profile: Profile, limit: int) -> list[str]:
    """What the latest counts showed, oldest first."""
    select = "SELECT evidence FROM attempts WHERE profile = ? AND evidence IS NOT NULL"
    return [text for (text,) in reversed(_latest(profile.database, select, (profile.id,), limit))]


def recent_answers(profile: Profile, limit: int) -> list[bool]:
    select = "SELECT correct FROM attempts WHERE profile = ?"
    return [bool(right) for (right,) in _latest(profile.database, select, (profile.id,), limit)]


def answers_and_days(profile: Profile) -> tuple[int, int]:
    days = "count(DISTINCT date(updated, 'unixepoch', 'localtime'))"
    sql = f"SELECT count(*), {days} FROM attempts WHERE profile = ?"
    ((answered, practised),) = profile.database.query(sql, (profile.id,))
    return answered, practised


def set_answers(profile: Profile, set_id: str) -> list[tuple[bool, str | None]]:
    """The (right, mistake) of each answer to a drill set, in the order of its questions."""
    sql = """SELECT correct, mistake FROM attempts WHERE drill_set = ? AND profile = ?
             ORDER BY length(id), id"""
    return [(bool(right), key) for right, key in profile.database.query(sql, (set_id, profile.id))]


def tries_by_skill(profile: Profile) -> dict[str, int]:
    sql = "SELECT skill, count(*) FROM attempt_skills WHERE profile = ? GROUP BY skill"
    return dict(map(tuple, profile.database.query(sql, (profile.id,))))


def skill_summaries(
    database: Database, since: float = 0, profile: str | None = None
) -> dict[str, dict[str, Summary]]:
    """By profile, then by skill."""
    summaries: dict[str, dict[str, Summary]] = defaultdict(dict)
    for whose, skill, *figures in database.query(
        f"SELECT profile, skill, count(*), sum({_RIGHT}), avg(seconds) FROM attempt_skills AS tried"
        f" WHERE {_SINCE} {_only(profile)} GROUP BY profile, skill",
        {"since": since, "horizon": horizon(), "profile": profile},
    ):
        summaries[whose][skill] = Summary(*figures)
    return dict(summaries)


def common_mistakes(
    database: Database, since: float = 0, limit: int = 8, profile: str | None = None
) -> list[CommonMistake]:
    rows = database.query(
        "SELECT mistake, count(*) AS times, count(DISTINCT profile) FROM attempts"
        f" WHERE mistake IS NOT NULL AND {_SINCE} {_only(profile)}"
        " GROUP BY mistake ORDER BY times DESC, mistake LIMIT :limit",
        {"since": since, "horizon": horizon(), "limit": limit, "profile": profile},
    )
    return [CommonMistake(key, mistake_label(key), times, people) for key, times, people in rows]


def wrong_streaks(database: Database, profiles: Iterable[str]) -> dict[str, Streak]:
    """The streak of each profile whose latest answer was wrong."""
    streaks = {}
    for profile in profiles:
        # Beside `max`, SQLite takes `mistake` from the row that has that maximum.
        ((length, mistake, updated),) = database.query(
            "SELECT count(*), mistake, max(updated) FROM attempts WHERE profile = :profile"
            " AND updated <= :horizon"
            " AND updated > ifnull((SELECT updated FROM attempts WHERE profile = :profile"
            " AND correct AND updated <= :horizon ORDER BY updated DESC LIMIT 1), -1)",
            {"profile": profile, "horizon": horizon()},
        )
        if length:
            streaks[profile] = Streak(length, mistake, updated)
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
