"""The games that a person can review: those they finished, those they added, and the samples."""

import hashlib
import time
from pathlib import Path
from typing import NamedTuple

from cribbage.engine import Game
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.paths import DATA
from cribbage.record import parse_record, record_text
from cribbage.storage import Profile
from cribbage.storage.own_games import OwnGames, question_id
from cribbage.support.text import read_text

_ADDED = "added-"
_SAMPLE = "sample-"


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

    def game(self) -> Game:
        return parse_record(self.record)


class Library:
    def __init__(self, profile: Profile) -> None:
        self._database, self._profile = profile.database, profile.id
        self._own = OwnGames(profile)

    def __len__(self) -> int:
        sql = """SELECT (SELECT count(*) FROM games WHERE profile = :id AND finished IS NOT NULL)
                      + (SELECT count(*) FROM added_games WHERE profile = :id)"""
        return int(self._database.query(sql, {"id": self._profile})[0][0])

    def newest(self, limit: int, offset: int = 0) -> list[Entry]:
        rows = self._database.query(
            """SELECT id, finished AS date FROM games WHERE profile = ? AND finished IS NOT NULL
               UNION ALL SELECT id, added FROM added_games WHERE profile = ?
               ORDER BY date DESC LIMIT ? OFFSET ?""",
            (self._profile, self._profile, limit, offset),
        )
        return [self.get(row["id"]) for row in rows]

    def get(self, game_id: str) -> Entry:
        if game_id.startswith(_SAMPLE) and (path := _samples().get(game_id)):
            return Entry(game_id, read_text(path, "record"))
        columns = (
            "added AS date, NULL AS level FROM added_games"
            if game_id.startswith(_ADDED)
            else "finished AS date, level FROM games"
        )
        rows = self._database.query(
            f"SELECT id, record, seat, {columns} WHERE profile = ? AND id = ?",
            (self._profile, game_id.encode(errors="replace").decode()),
        )
        if not rows:
            raise MalformedError(f"There is no saved game {quoted(game_id)}.")
        if rows[0]["date"] is None:
            raise IllegalError("That game is still being played. Finish it, then review it.")
        game_id, record, seat, date, level = rows[0]
        own = self._own.seat_in(game_id)
        return Entry(
            game_id, record, (seat or 0) if own is None else own, date, level, own is not None
        )

    def samples(self) -> list[Entry]:
        return [self.get(game_id) for game_id in _samples()]

    def add(self, game: Game) -> Entry:
        """Keep a record. One that is here already, played or added, is not kept twice."""
        record, now = record_text(game), time.time()
        sql = "SELECT id FROM games WHERE profile = ? AND finished IS NOT NULL AND record = ?"
        if played := self._database.query(sql, (self._profile, record)):
            return self.get(played[0]["id"])
        game_id = _ADDED + hashlib.sha256(record.encode()).hexdigest()[:24]
        self._database.execute(
            "INSERT OR IGNORE INTO added_games VALUES (?, ?, ?, ?, NULL, ?)",
            (self._profile, game_id, now, now, record),
        )
        return self.get(game_id)

    def set_seat(self, game_id: str, seat: int | None) -> None:
        """Say which player of a game the person was, if any."""
        self._own.mark(game_id, seat)
        if seat is None:
            return  # the trainer passes over its questions, and they keep their place
        others = [
            (self._profile, question_id(game_id, index))
            for index, action in enumerate(self.get(game_id).game().actions)
            if getattr(action, "seat", seat) != seat
        ]
        sql = "DELETE FROM revisits WHERE profile = ? AND id = ?"
        self._database.write(lambda connection: connection.executemany(sql, others))

    def remove(self, game_id: str) -> None:
        """Forget an added game, and whose it was."""
        if game_id.startswith(_ADDED):
            for table, column in (("added_games", "id"), ("game_marks", "game")):
                sql = f"DELETE FROM {table} WHERE profile = ? AND {column} = ?"
                self._database.execute(sql, (self._profile, game_id))


def _samples() -> dict[str, Path]:
    return {_SAMPLE + path.stem: path for path in sorted((DATA / "games").glob("*.toml"))}
