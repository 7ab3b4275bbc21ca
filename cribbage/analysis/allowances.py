"""Allows for an opponent who plays the last street better than the networks do.

Master searches where they only guess, and reads cards far more finely, so against it their chances
are too hopeful. `rebuild.allowances` measures by how much. Every option at a decision moves by the
same odds, so their order stays as it was.
"""

from collections.abc import Sequence

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import in_last_street
from cribbage.analysis.tables import Floats, Ints


def nearness(mine: Ints | int, theirs: Ints | int) -> Floats:
    """How much a hole or two pegged can matter, with so many to go."""
    weight: Floats = 2 / np.sqrt(np.minimum(mine, theirs).clip(4))
    return weight


def shifted(chances: Floats, log_odds: Floats | float) -> Floats:
    """The chances with their odds multiplied. What was certain stays certain."""
    odds = chances * np.exp(log_odds)
    return odds / (odds + (1 - chances))


def allowing_for_skill(
    chances: Floats, dealer: bool, their_cards: int, holes: Sequence[int]
) -> Floats:
    chances = chances.clip(0, 1)
    if not in_last_street(holes):
        return chances
    shift = tables.load("allowances")["log_odds"].item(int(dealer), their_cards)
    return shifted(chances, shift * nearness(*holes))
