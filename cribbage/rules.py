"""The shape of a game: its seats, its cards, its length and its options."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cribbage.errors import MalformedError, quoted
from cribbage.support import checks

MAX_COUNT = 31
HEELS = 2
LONG_GAME = 121
SHORT_GAME = 61
LAST_STREET = 30
FALSE_CLAIM_PENALTY = 15


class _Shape(NamedTuple):
    seats: int
    sides: int
    dealt: int
    laid_away: int
    target: int


_SHAPES = {
    "six-card": _Shape(seats=2, sides=2, dealt=6, laid_away=2, target=LONG_GAME),
    "five-card": _Shape(seats=2, sides=2, dealt=5, laid_away=2, target=SHORT_GAME),
    "three-player": _Shape(seats=3, sides=3, dealt=5, laid_away=1, target=LONG_GAME),
    "four-player": _Shape(seats=4, sides=2, dealt=5, laid_away=1, target=LONG_GAME),
}
VARIANTS = tuple(_SHAPES)
CRIB_SIZE = 4
SCORINGS = ("games", "tournament")
STAKES = ("win", "skunks", "tournament")
"""What a game can be played for, as a form offers it: `skunks` and `scoring` in one choice."""
_GAME_POINTS_FOR_A_WIN = 2


@dataclass(frozen=True)
class Rules:
    """Which game is played. `Rules()` is six-card cribbage for two, to 121."""

    variant: str = "six-card"
    skunks: bool = field(default=False, kw_only=True)
    muggins: bool = field(default=False, kw_only=True)
    """Points that a player fails to claim go to an opponent."""
    club: bool = field(default=False, kw_only=True)
    """Club counting: muggins, in the play too, and an overcount costs its excess."""
    target: int = field(default=0, kw_only=True)
    """121 or 61. Left out, it is the variant's usual length."""
    scoring: str = field(default="games", kw_only=True)
    """In a "tournament" a win is 2 game points and a skunk 3, whatever `skunks` says. Points that
    are not claimed are lost, and a false claim of game is penalised."""

    def __post_init__(self) -> None:
        if not isinstance(self.variant, str) or self.variant not in _SHAPES:
            raise MalformedError(
                f"There is no game {quoted(self.variant)}. Choose from {', '.join(VARIANTS)}."
            )
        if not isinstance(self.scoring, str) or self.scoring not in SCORINGS:
            raise MalformedError(f'scoring is "games" or "tournament", not {quoted(self.scoring)}.')
        for option in ("skunks", "muggins", "club", "target"):
            object.__setattr__(self, option, checks.plain(getattr(self, option)))
        for option in ("skunks", "muggins", "club"):
            if not isinstance(getattr(self, option), bool):
                raise MalformedError(
                    f"{option} is true or false, not {quoted(getattr(self, option))}."
                )
        if type(self.target) is not int or self.target not in (0, LONG_GAME, SHORT_GAME):
            raise MalformedError(
                f"A game is to {LONG_GAME} or {SHORT_GAME}, not {quoted(self.target)}."
            )
        object.__setattr__(self, "target", self.target or _SHAPES[self.variant].target)

    @cached_property
    def seats(self) -> int:
        return _SHAPES[self.variant].seats

    @cached_property
    def sides(self) -> int:
        return _SHAPES[self.variant].sides

    @cached_property
    def cards_dealt(self) -> int:
        return _SHAPES[self.variant].dealt

    @cached_property
    def cards_laid_away(self) -> int:
        return _SHAPES[self.variant].laid_away

    @cached_property
    def hand_size(self) -> int:
        return self.cards_dealt - self.cards_laid_away

    @cached_property
    def crib_from_deck(self) -> bool:
        """Whether the crib needs a card from the deck to make four."""
        return self.seats * self.cards_laid_away < CRIB_SIZE

    @cached_property
    def single_count(self) -> bool:
        """Whether the play stops after its first 31 or go."""
        return self.variant == "five-card"

    @cached_property
    def head_start(self) -> int:
        """What the first pone takes for not dealing."""
        return 3 if self.variant == "five-card" else 0

    @cached_property
    def skunk_lines(self) -> tuple[int, ...]:
        """A loser on or below the first of these scores is skunked, and doubly for the next."""
        lines = (90, 60) if self.target == LONG_GAME else (30,)
        if self.sides > 2:
            return ()
        return lines[:1] if self.scoring == "tournament" else lines * self.skunks

    @property
    def has_muggins(self) -> bool:
        return self.muggins or self.club

    @property
    def options(self) -> list[str]:
        """The word for each option that is on."""
        switches = [name for name in ("skunks", "muggins", "club") if getattr(self, name)]
        return switches + ["tournament"] * (self.scoring == "tournament")

    @property
    def stakes(self) -> str:
        """One of `STAKES`."""
        return "tournament" if self.scoring == "tournament" else "skunks" if self.skunks else "win"

    def played_for(self, stakes: str) -> "Rules":
        if stakes not in STAKES:
            raise MalformedError(f"A game is played for {', '.join(STAKES)}, not {quoted(stakes)}.")
        if stakes == self.stakes:
            return self
        scoring = "tournament" if stakes == "tournament" else "games"
        return replace(self, skunks=stakes == "skunks", scoring=scoring)

    def lines_missed(self, losing_score: int) -> int:
        """1 for a skunk and 2 for a double one, where they count."""
        return sum(losing_score <= line for line in self.skunk_lines)

    def games_won(self, losing_score: int) -> int:
        return 1 if self.scoring == "tournament" else 1 << self.lines_missed(losing_score)

    def game_points(self, scores: Sequence[int]) -> tuple[int, ...]:
        """What a tournament gives each side for a game that stands so, however this is scored."""
        worth = _GAME_POINTS_FOR_A_WIN + self.played_for("tournament").lines_missed(min(scores))
        return tuple(worth * (score == self.target) for score in scores)

    def check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < self.seats:
            last = self.seats - 1
            raise MalformedError(f"There is no seat {quoted(seat)}: seats run from 0 to {last}.")

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """Every seat in turn order, from the one after `seat` round to `seat` itself."""
        return self._turn_orders[seat]

    @cached_property
    def _turn_orders(self) -> tuple[tuple[int, ...], ...]:
        seats = self.seats
        return tuple((*range(seat + 1, seats), *range(seat + 1)) for seat in range(seats))


STANDARD = Rules()


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise MalformedError(f'rules is a Rules, like Rules("five-card"), not {quoted(rules)}.')


def has_winning_chances(rules: Rules) -> bool:
    """Whether there is a table of them for this game."""
    return rules.variant == STANDARD.variant
