"""What a match came to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from cribbage.arena.batches import Fixture, Line, Tally, seating_of
from cribbage.arena.deal_rows import GameRows, frame_of, repeats_note, warn_of_repeats
from cribbage.arena.intervals import wilson
from cribbage.arena.seating import name_of
from cribbage.rules import Rules

if TYPE_CHECKING:
    import pandas as pd

_IMAGINED_SETS = 12
_SETS_BEYOND_CHANCE = 20
"""Different players can agree on every move of fewer, in games that start near the end."""


class Average(NamedTuple):
    """One player's points a deal from one seat. None where there was nothing to count."""

    player: str
    seat: str
    """Either "dealer", or "pone" for any other seat."""
    hand: float | None
    crib: float | None
    pegging: float | None


@dataclass(frozen=True, repr=False)
class MatchResult:
    players: tuple[str, str]
    rules: Rules
    seed: int
    """Passing it to `match` again plays the same games."""
    outcomes: tuple[bool, ...]
    """Whether the first player won each game. Neighbours share their cards, one game a side."""
    averages: tuple[Average, ...]
    start: tuple[int, ...] | None = None
    """The scores that each game began from, the first dealer's first."""
    self_play: bool = False
    """Whether the players played exactly alike, so that each set is one game repeated."""
    _rows: tuple[bytes, ...] = ()
    game_points: tuple[int, int] = (0, 0)
    """The first player's and the second's, as a tournament scores them."""

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def distinct_games(self) -> int:
        """How many are samples: in self-play, one from each set."""
        return len(self._distinct())

    @property
    def wins(self) -> tuple[int, int]:
        """The first player's and the second's."""
        return sum(self.outcomes), self.games - sum(self.outcomes)

    @property
    def win_rate(self) -> float:
        """The first player's."""
        return self.wins[0] / self.games

    @property
    def par(self) -> float:
        """The win rate between equals: a half, or a third when one plays against two."""
        return 1 / self.rules.sides

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the win rate."""
        return paired_interval(self.outcomes, self.rules.sides)

    def deals(self) -> "pd.DataFrame":
        """A row for each seat in each deal. Self-play's repeats are left out, with a warning."""
        if self.self_play:
            warn_of_repeats(self.games, self.distinct_games, "Each is in the table once.")
        sides = range(self.rules.sides)
        names = [[self.players[who] for who in seating_of(side, self.rules)] for side in sides]
        return frame_of(
            [GameRows(n, names[n % len(sides)], self._rows[n]) for n in self._distinct()]
        )

    def _distinct(self) -> Sequence[int]:
        if not self.self_play:
            return range(self.games)
        # Each side in turn, or one name would always have the first deal.
        size = self.rules.sides
        firsts = range(0, self.games, size)
        return [min(first + n % size, self.games - 1) for n, first in enumerate(firsts)]

    def to_frame(self) -> "pd.DataFrame":
        """The averages for hand, crib and pegging, by player and seat."""
        import pandas as pd

        return pd.DataFrame(self.averages).set_index(["player", "seat"]).astype(float)

    def to_dict(self) -> dict[str, Any]:
        return {
            "players": list(self.players),
            "variant": self.rules.variant,
            "target": self.rules.target,
            "seed": self.seed,
            "start": list(self.start) if self.start else None,
            "games": self.games,
            "distinct_games": self.distinct_games,
            "wins": list(self.wins),
            "scoring": self.rules.scoring,
            "game_points": list(self.game_points),
            "win_rate": self.win_rate,
            "interval": list(self.interval),
            "averages": [average._asdict() for average in self.averages],
        }

    def __repr__(self) -> str:
        (first, second), (won, lost), (low, high) = self.players, self.wins, self.interval
        rivals = "" if self.rules.sides == 2 else f", against two; {self.par:.1%} is par"
        repeats = f"\n{repeats_note(self.games, self.distinct_games)}" if self.self_play else ""
        scored = f"\nGame points: {first} {self.game_points[0]:,}, {second} {self.game_points[1]:,}"
        scored *= self.rules.scoring == "tournament"
        return (
            f"{first} {won:,}, {second} {lost:,}: {first} won {self.win_rate:.1%} "
            f"(95% interval {low:.1%} to {high:.1%}{rivals}){scored}{repeats}"
        )


def paired_interval(outcomes: Sequence[bool], set_size: int) -> tuple[float, float]:
    """Wilson's interval, with the variance taken over sets of games that had the same cards.

    Luck largely cancels within a set, so the sets count for more games than they hold. A few
    imaginary sets, lost and won outright, keep a short or one-sided match from seeming certain.
    """
    games = len(outcomes)
    rate = sum(outcomes) / games
    sets = [outcomes[start : start + set_size] for start in range(0, games, set_size)]
    spread = sum((sum(games_of_set) - rate * len(games_of_set)) ** 2 for games_of_set in sets)
    unpaired = rate * (1 - rate)
    spread += _IMAGINED_SETS * set_size**2 * unpaired
    worth = (
        games * (games + _IMAGINED_SETS * set_size) * unpaired / spread if unpaired else len(sets)
    )
    return wilson(rate, worth)


def result_of(tally: Tally, fixture: Fixture) -> MatchResult:
    names = name_of(fixture.players[0]), name_of(fixture.players[1])
    self_play = _is_self_play(tally.rows, fixture.rules.sides, names[0] == names[1])
    if names[0] == names[1]:
        names = f"{names[0]} 1", f"{names[1]} 2"
    averages = tuple(
        Average(
            name,
            seat,
            *(_mean(tally, Line(player, seat, part)) for part in ("hand", "crib", "pegging")),
        )
        for player, name in enumerate(names)
        for seat in ("dealer", "pone")
    )
    outcomes, rows = tuple(tally.first_won), tuple(tally.rows)
    played, game_points = (names, fixture.rules, fixture.seed), tally.game_points
    return MatchResult(
        *played,
        outcomes,
        averages,
        fixture.start,
        self_play,
        rows,
        (game_points[0], game_points[1]),
    )


def _is_self_play(games: Sequence[bytes], set_size: int, namesakes: bool) -> bool:
    """Told from the games: one class can play in two ways, and two classes in one."""
    enough = 2 if namesakes else _SETS_BEYOND_CHANCE * set_size
    repeats = (rows == games[number - number % set_size] for number, rows in enumerate(games))
    return len(games) >= enough and all(repeats)


def _mean(tally: Tally, line: Line) -> float | None:
    return tally.points[line] / tally.times[line] if tally.times[line] else None
