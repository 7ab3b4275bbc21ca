"""How likely another player is to lay each card.

The odds of a card are a product of what it does to the pile (its points, the count it makes, what
it offers in reply) and of the cards it is held with. `cribbage.rebuild.habits` fits the weights to
Master's own play. Every legal card has some chance, so nothing that a person lays is impossible.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.ranks import RANK_COUNT, multiset_counts
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.holdings import FIRST, MOST_HELD, holdings
from cribbage.players.piles import EMPTY, piles

WHIM = 0.05
"""The share of cards already laid that are put down to chance rather than to any habit."""
TO_WIN = 1e6
"""Multiplies the odds of a card that ends the game, which nobody holds back."""
NOTHING = 1e-20
"""Added to a total of odds, which is 0 for a hand that cannot play, before dividing by it."""
OPENING = 0
"""Stands for the number of cards held when the card is the first of the play."""


class Weights(NamedTuple):
    """Log odds, which add up."""

    points: Floats
    """[points pegged]"""
    room: Floats
    """[31 less the count made]"""
    danger: Floats
    """[0]: for each point that a random reply would peg."""
    company: Floats
    """[cards held or OPENING, rank laid, rank of each other card held]"""


class Habits:
    def __init__(self, weights: Weights) -> None:
        table = piles()
        points, room, danger, company = (part.astype(np.float32) for part in weights)
        appeal = np.exp(room[table.room] + danger * table.danger)
        self.on_pile = table.fits().astype(np.float32)
        """[state, rank]: the pile's share of the odds. 0 for a card that does not fit."""
        for rank, odds in enumerate(self.on_pile.T):  # a rank at a time needs far less memory
            odds *= appeal[table.after[:, rank]] * np.exp(points)[table.points[:, rank]]
        self.in_hand = [_in_hand(size or MOST_HELD, company[size]) for size in range(MOST_HELD + 1)]
        """[cards held or OPENING][multiset, rank]: the hand's share. 0 for a rank not held."""
        self.leaving = [
            odds[holdings().before[size or MOST_HELD], np.arange(RANK_COUNT)[:, None]]
            for size, odds in enumerate(self.in_hand)
        ]
        """The same numbers by [rank, multiset that is left]."""

    @cached_property
    def by_holding(self) -> Floats:
        """`in_hand` after the opening, as one array by [holding, rank]."""
        return np.vstack([np.zeros(RANK_COUNT, dtype=np.float32), *self.in_hand[1:]])

    def chances(
        self, state: int, size: int, held: Ints, ranks: int | slice
    ) -> tuple[Floats, Floats]:
        """[rank, holding]: the chance of these ranks from holdings of one size, on this pile.
        First by habit, and then at random."""
        in_hand = self.in_hand[situation(state, size)].take(held - FIRST[size], axis=0)
        on_pile = self.on_pile[state]
        return _shares(in_hand, on_pile, ranks), _shares(np.sign(in_hand), np.sign(on_pile), ranks)


def situation(state: int, size: int) -> int:
    return OPENING if state == EMPTY and size == MOST_HELD else size


def _in_hand(size: int, company: Floats) -> Floats:
    counts = multiset_counts(size)
    with_the_others = counts @ company.T - company.diagonal()
    odds: Floats = np.exp(with_the_others) * (counts > 0)
    return odds.astype(np.float32)


def _shares(in_hand: Floats, on_pile: Floats, ranks: int | slice) -> Floats:
    return (in_hand[:, ranks] * on_pile[ranks]).T / (in_hand @ on_pile + NOTHING)


@tables.derived
def fitted_habits() -> Habits:
    table = tables.load("habits")
    return Habits(Weights(*(table[name] for name in Weights._fields)))
