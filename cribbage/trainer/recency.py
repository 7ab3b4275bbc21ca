"""Which answers are the latest, when some were given under a clock that was ahead.

Stored dates are never rewritten, since it may be today's clock that is wrong.
"""

import sqlite3
import time
from collections.abc import Sequence

from cribbage.storage import Database

_DRIFT_SECONDS = 300


def horizon(now: float | None = None) -> float:
    """A date after this one cannot be right."""
    return (now or time.time()) + _DRIFT_SECONDS


def latest(
    database: Database, select: str, values: Sequence[object], limit: int
) -> list[sqlite3.Row]:
    """Newest first, and those dated in the future last. `select` ends in a WHERE clause."""
    rows: list[sqlite3.Row] = []
    edge = horizon()
    for side in ("<=", ">"):
        sql = f"{select} AND updated {side} ? ORDER BY updated DESC LIMIT ?"
        rows += database.query(sql, (*values, edge, limit - len(rows)))
    return rows
