"""A match between two of Quincy's levels, played a few games at a time as the view asks."""

import secrets
import time
from typing import NamedTuple

from cribbage.arena.batches import Fixture
from cribbage.arena.summary import paired_interval
from cribbage.errors import MalformedError, quoted
from cribbage.pages.page import Page, Query, action
from cribbage.players.levels import LEVELS, quincy
from cribbage.rules import STANDARD

LENGTHS = (10, 100, 300, 1000)
_PAIR = 2
"""The same deals are played once from each seat."""
_SLICE_SECONDS = 0.15
_POINTS_DRAWN = 100


class MatchStanding(NamedTuple):
    seed: int
    wins: tuple[int, int]
    interval: tuple[float, float]
    rates: list[tuple[int, float]]
    """The first player's share after so many games."""


class MatchSnapshot(NamedTuple):
    first: str
    second: str
    games: int
    played: int
    standing: MatchStanding | None
    levels: tuple[str, ...] = LEVELS
    lengths: tuple[int, ...] = LENGTHS


class LevelMatchPage(Page):
    script = "essays/match.js"

    def __init__(self, first: str = "sharp", second: str = "steady", games: int = 100) -> None:
        super().__init__()
        self._set_up(first, second, str(games))

    def snapshot(self) -> MatchSnapshot:
        standing = self._standing() if self._won else None
        return MatchSnapshot(*self._levels, self._games, len(self._won), standing)

    def address(self) -> Query:
        return {"first": self._levels[0], "second": self._levels[1], "games": str(self._games)}

    def go_to(self, query: Query) -> None:
        asked = self.address() | query
        self._set_up(asked["first"], asked["second"], asked["games"])

    @action
    def change(self, changes: Query) -> None:
        """Begins another match. A level that is chosen for the other side changes places."""
        first, second = self._levels
        swapped = changes.get("first") == second or changes.get("second") == first
        self.go_to({"first": second, "second": first} | changes if swapped else changes)

    @action
    def play_on(self) -> None:
        """Plays for a moment, so that the match can be watched and stopped."""
        first, second = map(quincy, self._levels)
        fixture = Fixture((first, second), self._seed, STANDARD, keep_records=False)
        until = time.monotonic() + _SLICE_SECONDS
        while (played := len(self._won)) < self._games:
            self._won += fixture.play(range(played, played + _PAIR)).first_won
            if time.monotonic() >= until:
                break

    def _set_up(self, first: str, second: str, games: str) -> None:
        levels = quincy(first).name, quincy(second).name
        if levels[0] == levels[1]:
            raise MalformedError(
                "Choose two different levels. Against itself, each would play every game twice."
            )
        if games not in map(str, LENGTHS):
            lengths = ", ".join(map(str, LENGTHS))
            raise MalformedError(f"games is one of {lengths}, not {quoted(games)}.")
        self._levels, self._games = levels, int(games)
        self._seed, self._won = secrets.randbelow(10**6), list[bool]()

    def _standing(self) -> MatchStanding:
        won = self._won
        step = max(_PAIR, self._games // _POINTS_DRAWN)
        rates = [(n, sum(won[:n]) / n) for n in (*range(step, len(won), step), len(won))]
        wins = sum(won), len(won) - sum(won)
        return MatchStanding(self._seed, wins, paired_interval(won, _PAIR), rates)
