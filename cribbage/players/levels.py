"""Quincy's six levels, and how the gentler ones miscount under club counting."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cribbage.analysis.outlook import show_means
from cribbage.cards import Card, Hand
from cribbage.count import NINETEEN, Count
from cribbage.errors import MalformedError, quoted
from cribbage.players import judge, simple
from cribbage.players.beliefs import remembered
from cribbage.players.consistency import check_briefly, check_discard, check_play, check_view
from cribbage.players.sampling import sample_plays
from cribbage.scoring import BEST_HAND
from cribbage.support import checks
from cribbage.view import View

SLIPS = {"gentle": 0.2, "steady": 0.08}
"""How often each level gets a count wrong. The others never do."""
_TOO_HIGH = 0.25
"""The share of slips that count something twice. The rest miss something."""
_SHARP_SAMPLES = 200


def _sharp_discard(view: View, seed: int) -> Hand:
    hands, cribs = show_means(tuple(view.hand), view.owns_crib, view.rules, "skilled")
    return simple.best_discard(view, hands + cribs if view.owns_crib else hands - cribs)


def _sharp_play(view: View, seed: int) -> Card:
    if forced := simple.only_choice(view):
        return forced
    beliefs = {seat: remembered(view, seat) for seat in view.rules.seats_after(view.seat)[:-1]}
    return judge.ranked(view, sample_plays(view, beliefs, _SHARP_SAMPLES).net)[0]


def _master_discard(view: View, seed: int) -> Hand:
    return judge.best_discard(view)


def _master_play(view: View, seed: int) -> Card:
    return simple.only_choice(view) or judge.best_play(view)


def _check_fully(view: View) -> None:
    check_view(view, part_hand=True)


class _Level(NamedTuple):
    discard: Callable[[View, int], Hand]
    play: Callable[[View, int], Card]
    check: Callable[[View], None] = check_briefly
    """The whole check would take the quick levels longer than their decision does."""


_LEVELS = {
    "random": _Level(simple.random_discard, simple.random_play),
    "gentle": _Level(simple.gentle_discard, simple.gentle_play),
    "beginner": _Level(simple.beginner_discard, simple.beginner_play),
    "steady": _Level(simple.steady_discard, simple.steady_play),
    "sharp": _Level(_sharp_discard, _sharp_play, _check_fully),
    "master": _Level(_master_discard, _master_play, _check_fully),
}
LEVELS = tuple(_LEVELS)
"""Weakest first."""
TABLE_LEVELS = ("gentle", "steady", "sharp", "master")


@dataclass(frozen=True, repr=False)
class Quincy:
    """A computer player. Each decision depends only on the View and the seed."""

    name: str
    seed: int = 0

    def __repr__(self) -> str:
        return f"quincy({self.name!r}, seed={self.seed})" if self.seed else f"quincy({self.name!r})"

    def discard(self, view: View) -> Hand:
        _LEVELS[self.name].check(view)
        check_discard(view)
        return self.discard_unchecked(view)

    def play(self, view: View) -> Card:
        _LEVELS[self.name].check(view)
        check_play(view)
        return self.play_unchecked(view)

    def discard_unchecked(self, view: View) -> Hand:
        """For a View straight from the engine, whose check would be a tenth of a match's time."""
        return _LEVELS[self.name].discard(view, self.seed)

    def play_unchecked(self, view: View) -> Card:
        return view.legal[0] if len(view.legal) == 1 else _LEVELS[self.name].play(view, self.seed)


def quincy(name: str = "steady", seed: int | None = None) -> Quincy:
    """The computer player called random, gentle, beginner, steady, sharp or master.

    The first three make some choices by chance, and another `seed` makes them choose differently.
    """
    level = name.strip().lower() if isinstance(name, str) else None
    if level not in LEVELS:
        raise MalformedError(
            f"There is no player called {quoted(name)}. Choose from {', '.join(LEVELS)}."
        )
    return Quincy(level, checks.optional_seed(seed) or 0)


def stated_total(level: str, count: Count, seed: int, moment: int) -> int:
    """The total that a level claims for a count. `moment` tells one claim in a game from another.

    A slip is one that people make: a single fifteen, pair, run or go is missed or counted twice.
    """
    roll = random.Random(f"{seed}/count/{moment}").random
    if not count.items or roll() >= SLIPS.get(level, 0):
        return count.total
    slip = count.items[int(roll() * len(count.items))].points
    too_high = count.total + slip
    if roll() < _TOO_HIGH and too_high <= BEST_HAND and too_high != NINETEEN:
        return too_high
    # "Nineteen" would be heard as nothing at all.
    return count.total if count.total - slip == NINETEEN else count.total - slip
