"""The games that a person can review, and which of them are their own.

Those are the games that they finished, those that they added, and the samples. Until it is marked,
a game against Quincy is theirs, and a shared or added one is nobody's. Only their own count in
their leaks, odds and drills.
"""

import hashlib
import math
import sqlite3
import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.paths import DATA
from cribbage.record import PartialGame, parse_record, record_text
from cribbage.storage.games import PLAYED, SHARED
from cribbage.storage.profile import Profile

_ADDED = "added-"
_SAMPLE = "sample-"
# A record's deals, which say what game it is whatever the players are called.
_DEALS = "substr(record, instr(record, char(10) || '[[deal]]'))"
_GAMES = f"""(
    SELECT id, record, first_seat, date, level, added,
        iif(mark.game IS NULL, iif(level = '{SHARED}', NULL, first_seat), mark.seat) AS seat
    FROM (
        SELECT id, record, seat AS first_seat, finished AS date, level, 0 AS added FROM ({PLAYED})
        UNION ALL
        SELECT id, record, seat, added, NULL, 1 FROM added_games WHERE profile = :profile
    ) LEFT JOIN game_marks AS mark ON mark.profile = :profile AND mark.game = id
)"""
_FINISHED = f"{_GAMES} WHERE date IS NOT NULL"
_OWN = f"{_FINISHED} AND seat IS NOT NULL"


def question_id(game_id: str, action: int) -> str:
    """The trainer's id of one moment of a game."""
    return f"{game_id}/{action}"


class OwnGame(NamedTuple):
    id: str
    seat: int


class Entry(NamedTuple):
    id: str
    record: str
    seat: int = 0
    """The seat that it is seen from, unless another is chosen."""
    date: float | None = None
    level: str | None = None
    """Quincy's, for a game played at the table."""
    is_own: bool = False
    """Whether the person sat in that seat."""

    @property
    def added(self) -> bool:
        return self.id.startswith(_ADDED)

    @property
    def is_kept(self) -> bool:
        """Whether it is among the person's saved games, as a sample is not."""
        return self.date is not None

    def game(self) -> Game | PartialGame:
        return parse_record(self.record)


class Library:
    def __init__(self, profile: Profile) -> None:
        self._database, self._profile = profile.database, profile.id

    def __len__(self) -> int:
        return int(self._query(f"SELECT count(*) FROM {_FINISHED}")[0][0])

    def newest(self, limit: int, offset: int = 0) -> list[Entry]:
        sql = f"SELECT id FROM {_FINISHED} ORDER BY date DESC LIMIT :limit OFFSET :offset"
        return [self.get(game_id) for (game_id,) in self._query(sql, limit=limit, offset=offset)]

    def get(self, game_id: str) -> Entry:
        if game_id.startswith(_SAMPLE) and (path := _samples().get(game_id)):
            return Entry(game_id, path.read_text(encoding="utf-8"))
        columns = "record, ifnull(seat, first_seat), date, level, seat"
        sql = f"SELECT {columns} FROM {_GAMES} WHERE id = :id"
        for record, seat, date, level, own in self._query(
            sql, id=game_id.encode(errors="replace").decode()
        ):
            if date is None:
                raise IllegalError("That game is still being played. Finish it, then review it.")
            return Entry(game_id, record, seat or 0, date, level, own is not None)
        raise MalformedError(f"There is no saved game {quoted(game_id)}.")

    def samples(self) -> list[Entry]:
        return [self.get(game_id) for game_id in _samples()]

    def add(self, game: Game | PartialGame) -> Entry:
        """Keep a record. One that is here already, played or added, is not kept twice."""
        record, now = record_text(game), time.time()
        sql = f"SELECT id FROM {_FINISHED} AND NOT added AND record = :record"
        if played := self._query(sql, record=record):
            return self.get(played[0]["id"])
        game_id = _ADDED + hashlib.sha256(record.encode()).hexdigest()[:24]
        self._database.execute(
            "INSERT OR IGNORE INTO added_games VALUES (?, ?, ?, ?, NULL, ?)",
            (self._profile, game_id, now, now, record),
        )
        return self.get(game_id)

    def remove(self, game_id: str) -> None:
        """Forget an added game, and whose it was."""
        if game_id.startswith(_ADDED):
            for table, column in (("added_games", "id"), ("game_marks", "game")):
                sql = f"DELETE FROM {table} WHERE profile = ? AND {column} = ?"
                self._database.execute(sql, (self._profile, game_id))

    def own_games(self, limit: int = -1) -> list[OwnGame]:
        """Newest first, and each game once. A limit of -1 is none."""
        copies = self._copies()
        rows = self._query(f"SELECT id, seat FROM {_OWN} ORDER BY date DESC, id")
        games = [OwnGame(*row) for row in rows if row[0] not in copies]
        return games if limit < 0 else games[:limit]

    def seats_marked(self) -> dict[str, int | None]:
        """By game: where the person has said that they sat, if anywhere."""
        sql = "SELECT game, seat FROM game_marks WHERE profile = :profile"
        return dict(map(tuple, self._query(sql)))

    def mark(self, game_id: str, seat: int | None) -> None:
        """Say where the person sat, if anywhere. It holds for every copy of the game."""

        def write(_connection: object) -> None:
            same = self._query(
                f"""SELECT other.id FROM (SELECT * FROM {_FINISHED}) AS other,
                        (SELECT added, {_DEALS} AS deals FROM {_GAMES} WHERE id = :id) AS this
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


def _samples() -> dict[str, Path]:
    return {_SAMPLE + path.stem: path for path in sorted((DATA / "games").glob("*.toml"))}
