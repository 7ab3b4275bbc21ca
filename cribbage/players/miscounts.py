"""How Gentle and Steady sometimes miscount under club counting."""

import random

from cribbage.count import NINETEEN, Count
from cribbage.scoring import BEST_HAND

SLIPS = {"gentle": 0.2, "steady": 0.08}
"""How often each level gets a count wrong. The others never do."""
_TOO_HIGH = 0.25
"""The share of slips that count something twice. The rest miss something."""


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
