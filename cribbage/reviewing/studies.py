"""Findings about each of a person's games, worked out once and kept."""

import json
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from cribbage import __version__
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


def findings(profile: Profile, study: Study, games: int = ALL_GAMES) -> Findings:
    """What is known so far about the person's latest games."""
    rows = _latest(profile, study, games)
    known = {game: json.loads(text) for game, _, text in rows if text is not None}
    readable = {game: found for game, found in known.items() if found is not None}
    return Findings(readable, len(rows) - len(known))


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
        done.append((profile.id, study.name, game, seat, __version__, json.dumps(found)))
        if time.monotonic() > deadline:
            break
    if done:
        sql = "INSERT OR REPLACE INTO review_cache VALUES (?, ?, ?, ?, ?, ?)"
        profile.database.write(lambda connection: connection.executemany(sql, done))


def _latest(profile: Profile, study: Study, games: int) -> list[tuple[str, int, str | None]]:
    """(game, seat, findings). Those of another version are stale, since Master may have changed."""
    rows = profile.database.query(
        """SELECT game, seat, findings FROM review_cache
           WHERE profile = ? AND study = ? AND version = ?""",
        (profile.id, study.name, __version__),
    )
    known = {(game, seat): text for game, seat, text in rows}
    return [(*own, known.get(own)) for own in Library(profile).own_games(games)]
