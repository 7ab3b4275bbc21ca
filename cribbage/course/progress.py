"""Where each person is in each lesson."""

import time
from typing import NamedTuple

from cribbage.storage import Database, Profile


class Progress(NamedTuple):
    profile: str
    lesson: str
    step: int
    """The step to resume at, from 0."""
    frame: int
    """How far into that step, if it is an example."""
    done: int
    """Steps completed. Going back does not lower it."""
    steps: int
    wrong_tries: int
    """Up to the first finish. Taking the lesson again does not add to them."""
    tries_here: int
    """Wrong tries at the current step."""
    finished: float | None
    """When the lesson was first finished."""
    updated: float


def read_progress(
    database: Database, profile: str | None = None, lesson: str | None = None
) -> list[Progress]:
    """Everyone's progress in one query, or just one profile's or one lesson's."""
    given = {"profile": profile, "lesson": lesson}
    wanted = {column: value for column, value in given.items() if value is not None}
    where = " AND ".join(f"{column} = :{column}" for column in wanted) or "1"
    sql = f"SELECT {', '.join(Progress._fields)} FROM lesson_progress WHERE {where}"
    return [Progress(*row) for row in database.query(sql, wanted)]


# Adding and taking the larger in SQL means that a second tab cannot undo the first's work.
_SAVE = f"""
    INSERT INTO lesson_progress VALUES (:{", :".join(Progress._fields)})
    ON CONFLICT (profile, lesson) DO UPDATE SET
        step = :step, frame = :frame, done = min(max(done, :done), :steps), steps = :steps,
        wrong_tries = wrong_tries + iif(finished IS NULL, :wrong_tries, 0),
        tries_here = :tries_here, finished = coalesce(finished, :finished), updated = :updated
"""


def save_progress(
    profile: Profile,
    lesson: str,
    *,
    step: int,
    done: int,
    steps: int,
    frame: int = 0,
    tries_here: int = 0,
    wrong: bool = False,
) -> None:
    now = time.time()
    finished = now if done == steps else None
    row = Progress(profile.id, lesson, step, frame, done, steps, wrong, tries_here, finished, now)
    profile.database.execute(_SAVE, row._asdict())
