"""Findings about each of a person's games, worked out once and kept."""

import json
import time
import zlib
from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple

from cribbage import __version__
from cribbage.analysis import tables
from cribbage.engine import Game
from cribbage.errors import CribbageError, StorageError
from cribbage.record import PartialGame
from cribbage.storage import Profile
from cribbage.storage.library import Library

ALL_GAMES = -1


class Study(NamedTuple):
    name: str
    examine: Callable[[Game | PartialGame, int], Any]
    """Takes a game and a seat, and returns something that JSON can hold: None if nothing."""


class Findings(NamedTuple):
    by_game: dict[str, Any]
    """By game id, newest first."""
    waiting: int
    """How many games have not been examined yet."""
    games: int = 0
    """How many were asked about, with those that had nothing to say."""
    in_a_row: int = 0
    """How many of `by_game` are newer than every game that is waiting."""


def findings(profile: Profile, study: Study, games: int = ALL_GAMES) -> Findings:
    """What is known so far about the person's latest games."""
    rows = _latest(profile, study, games)
    known = {game: json.loads(text) for game, _, text in rows if text is not None}
    readable = {game: found for game, found in known.items() if found is not None}
    newest = takewhile(known.__contains__, (game for game, _, _ in rows))
    in_a_row = sum(game in readable for game in newest)
    return Findings(readable, len(rows) - len(known), len(rows), in_a_row)


def catch_up(
    profile: Profile, study: Study, games: int = ALL_GAMES, seconds: float = float("inf")
) -> None:
    """Examine games that are still waiting, newest first: at least one, then until time is up."""
    deadline = time.monotonic() + seconds
    shelf, done = Library(profile), []
    for game, seat, text in _latest(profile, study, games):
        if text is not None:
            continue
        try:
            played = shelf.get(game).game()
            played.rules.check_seat(seat)
            found = study.examine(played, seat)
        except StorageError:
            raise
        except CribbageError:
            found = None  # one damaged record must not hide the rest
        done.append((profile.id, study.name, game, seat, edition(), json.dumps(found)))
        if time.monotonic() > deadline:
            break
    if done:
        sql = "INSERT OR REPLACE INTO review_cache VALUES (?, ?, ?, ?, ?, ?)"
        profile.database.write(lambda connection: connection.executemany(sql, done))


def edition() -> str:
    """What findings were worked out by. Those of another are stale, since Master may differ."""
    return f"{__version__} {_tables_checksum():08x}"


@tables.derived
def _tables_checksum() -> int:
    checksum = 0
    for path in sorted(tables.FOLDER.glob("*.npz")):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return checksum


def _latest(profile: Profile, study: Study, games: int) -> list[tuple[str, int, str | None]]:
    """(game, seat, findings)"""
    latest = Library(profile).own_games(games)
    rows = profile.database.query(
        """SELECT game, seat, findings FROM review_cache
           WHERE profile = ? AND study = ? AND version = ?
               AND game IN (SELECT value FROM json_each(?))""",
        (profile.id, study.name, edition(), json.dumps([own.id for own in latest])),
    )
    known = {(game, seat): text for game, seat, text in rows}
    return [(*own, known.get(own)) for own in latest]
