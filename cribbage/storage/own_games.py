"""Which games are the person's own. Only those count in their leaks, odds and drills.

Until it is marked, a game against Quincy is theirs, and a shared or added one is nobody's.
"""

import math
import sqlite3
import time
from itertools import pairwise
from typing import NamedTuple

from cribbage.storage.games import SHARED
from cribbage.storage.profile import Profile

# A record's deals, which say what game it is whatever the players are called.
_DEALS = "substr(record, instr(record, char(10) || '[[deal]]'))"
_GAMES = f"""
    SELECT id, added, date, record, iif(mark.game IS NULL, unmarked, mark.seat) AS seat
    FROM (
        SELECT id, 0 AS added, finished AS date, record,
            iif(level = '{SHARED}', NULL, seat) AS unmarked
        FROM games WHERE profile = :profile AND finished IS NOT NULL
        UNION ALL
        SELECT id, 1, added, record, seat FROM added_games WHERE profile = :profile
    ) LEFT JOIN game_marks AS mark ON mark.profile = :profile AND mark.game = id
"""
_OWN = f"({_GAMES}) WHERE seat IS NOT NULL"

NOT_DISOWNED = """NOT EXISTS (
    SELECT 1 FROM game_marks AS mark WHERE mark.profile = revisits.profile AND seat IS NULL
        AND game = substr(revisits.id, 1, instr(revisits.id, '/') - 1)
)"""
"""A condition on `revisits`: the question is not from a game marked as somebody else's."""


def question_id(game_id: str, action: int) -> str:
    """The id in `revisits` of one moment of a game."""
    return f"{game_id}/{action}"


class OwnGame(NamedTuple):
    id: str
    seat: int


class OwnGames:
    def __init__(self, profile: Profile) -> None:
        self._database, self._profile = profile.database, profile.id

    def latest(self, limit: int = -1) -> list[OwnGame]:
        """Newest first, and each game once. A limit of -1 is none."""
        copies = self._copies()
        rows = self._query(f"SELECT id, seat FROM {_OWN} ORDER BY date DESC, id")
        games = [OwnGame(*row) for row in rows if row[0] not in copies]
        return games if limit < 0 else games[:limit]

    def seat_in(self, game_id: str) -> int | None:
        rows = self._query(f"SELECT seat FROM {_OWN} AND id = :id", id=game_id)
        return rows[0][0] if rows else None

    def mark(self, game_id: str, seat: int | None) -> None:
        """Say where the person sat, if anywhere. It holds for every copy of the game."""

        def write(_connection: object) -> None:
            same = self._query(
                f"""SELECT other.id FROM ({_GAMES}) AS other,
                        (SELECT added, {_DEALS} AS deals FROM ({_GAMES}) WHERE id = :id) AS this
                    WHERE other.id = :id OR (other.added OR this.added) AND {_DEALS} = deals""",
                id=game_id,
            )
            for (each,) in same:
                # Later than the mark that it replaces, even if a wrong clock dated that one.
                sql = "SELECT updated FROM game_marks WHERE profile = :profile AND game = :id"
                after = [math.nextafter(row[0], math.inf) for row in self._query(sql, id=each)]
                self._database.execute(
                    "INSERT OR REPLACE INTO game_marks VALUES (?, ?, ?, ?)",
                    (self._profile, each, max([time.time(), *after]), seat),
                )

        self._database.write(write)

    def _copies(self) -> set[str]:
        """The added records that repeat another of the person's games, or the start of one."""
        if not self._query(f"SELECT 1 FROM {_OWN} AND added LIMIT 1"):
            return set()
        # Without its closing quote, a play that stops early begins the play that goes on.
        rows = self._query(
            f"""SELECT id, added, rtrim({_DEALS}, '"' || char(10)) AS deals FROM {_OWN}
                ORDER BY deals, added DESC, date DESC, id"""
        )
        return {
            game_id
            for (game_id, added, deals), (_, _, following) in pairwise(rows)
            if added and following.startswith(deals)
        }

    def _query(self, sql: str, **parameters: object) -> list[sqlite3.Row]:
        return self._database.query(sql, {"profile": self._profile, **parameters})
