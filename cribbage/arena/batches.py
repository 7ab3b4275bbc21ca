"""A batch of a match's games: the unit of work that is sent to a worker."""

import pickle
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from cribbage.arena.deal_rows import packed_rows
from cribbage.arena.seating import PlayerError, play_game
from cribbage.engine import Game
from cribbage.errors import MalformedError
from cribbage.players import Quincy
from cribbage.record import record_text
from cribbage.rules import Rules
from cribbage.view import Player

_SEARCH_BYTES = 2**23


class Line(NamedTuple):
    """What one average is of."""

    player: int
    """0 for the match's first player, 1 for the second."""
    seat: str
    """Either "dealer", or "pone" for any other seat."""
    part: str
    """One of "hand", "crib" and "pegging"."""


@dataclass
class Tally:
    """What some games came to. Whole numbers only, so that batches add up exactly."""

    first_won: list[bool] = field(default_factory=list)
    game_points: Counter[int] = field(default_factory=Counter)
    """By player."""
    points: Counter[Line] = field(default_factory=Counter)
    times: Counter[Line] = field(default_factory=Counter)
    rows: list[bytes] = field(default_factory=list)
    """The deals of each game."""
    records: list[str] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        """Takes in the games that follow these, without their records."""
        self.first_won += other.first_won
        self.rows += other.rows
        self.game_points.update(other.game_points)
        self.points.update(other.points)
        self.times.update(other.times)

    def count(self, game: Game, players: list[int]) -> None:
        """Takes in a finished game, given which of the match's players had each seat."""
        assert game.winner is not None
        self.first_won.append(players[game.winner] == 0)
        self.game_points[players[game.winner]] += game.game_points[game.winner]
        self.rows.append(packed_rows(game))
        pegged = [[0] * len(players) for _ in game.deals]
        for event in game.events:
            if event.source in ("play", "go"):
                pegged[event.deal][event.seat] += event.worth
            elif event.source in ("hand", "crib"):
                seat = "dealer" if event.seat == game.deals[event.deal].dealer else "pone"
                self._note(Line(players[event.seat], seat, event.source), event.worth)
                if event.source == "hand":  # so the play was not cut short
                    line = Line(players[event.seat], seat, "pegging")
                    self._note(line, pegged[event.deal][event.seat])

    def _note(self, line: Line, points: int) -> None:
        self.points[line] += points
        self.times[line] += 1


def seating_of(game: int, rules: Rules) -> list[int]:
    """Which of the match's players has each seat.

    The same cards come once for each side, with the first player on each in turn.
    """
    return [int(rules.side_of(seat) != game % rules.sides) for seat in range(rules.seats)]


@dataclass(frozen=True)
class Fixture:
    """Everything that decides a match's games."""

    players: tuple[Player, Player]
    seed: int
    rules: Rules
    keep_records: bool
    start: tuple[int, ...] | None = None

    @property
    def only_quincy(self) -> bool:
        """Whether no code of the user's is playing."""
        return all(isinstance(player, Quincy) for player in self.players)

    def packed(self) -> bytes:
        """Pickled so that a class defined in a notebook goes too, whatever the executor."""
        import cloudpickle

        try:
            return bytes(cloudpickle.dumps(self))
        except Exception as error:
            raise MalformedError(
                f"A player cannot be copied to other processes ({error}). Use workers=1."
            ) from error

    def play(self, numbers: range) -> Tally:
        # Once glibc has seen a block this large freed, it keeps that much memory at hand, instead
        # of giving it back and asking again around each of Master's searches.
        np.empty(_SEARCH_BYTES, dtype=np.uint8)
        tally = Tally()
        for number in numbers:
            deals, who = number // self.rules.sides, seating_of(number, self.rules)
            seated = [self.players[index] for index in who]
            try:
                with nullcontext() if self.only_quincy else _global_chance(f"{self.seed}/{number}"):
                    game = play_game(seated, f"{self.seed}/{deals}", self.rules, 0, self.start)
            except PlayerError as error:
                message = f"Game {number + 1} of the match with seed {self.seed}: {error}"
                raise PlayerError(message, error.player, error.seat) from error.__cause__
            tally.count(game, who)
            if self.keep_records:
                tally.records.append(record_text(game))
        return tally


def play_packed(packed: bytes, numbers: range) -> Tally:
    """Plays part of a packed `Fixture`."""
    try:
        fixture: Fixture = pickle.loads(packed)
    except (ImportError, AttributeError) as error:
        raise MalformedError(
            f"A worker could not load a player ({error}). Install its module, or use workers=1."
        ) from error
    return fixture.play(numbers)


@contextmanager
def _global_chance(seed: str) -> Iterator[None]:
    """Seeds `random` and `numpy.random` for one game, so that a player who uses them repeats."""
    python_state, numpy_state = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(random.getrandbits(32))
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
