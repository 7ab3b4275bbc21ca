"""Allows for an opponent who is watching the board too.

The models of a discard and of the play expect the usual keeps and habits. In the last street a good
opponent keeps cards to peg out with, or gives nothing away, so the models' chances are too hopeful.
`cribbage.rebuild.winning` measures by how much. Every option at a decision moves by the same odds,
so their order stays as it was.
"""

from collections.abc import Sequence

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.tables import Floats
from cribbage.rules import Rules

LAST_STREET = 30


def shifted(chances: Floats, log_odds: Floats | float) -> Floats:
    """The chances with their odds multiplied. What was certain stays certain."""
    odds = chances * np.exp(log_odds)
    return odds / (odds + (1 - chances))


def allowing_for_the_end(
    chances: Floats, dealer: bool, their_cards: int, scores: Sequence[int], rules: Rules
) -> Floats:
    """A model's chances at (mine, theirs), corrected by how such chances came out in self-play."""
    chances = chances.clip(0, 1)
    mine, theirs = (score - (rules.target - LAST_STREET) for score in scores)
    if min(mine, theirs) < 0 or max(mine, theirs) >= LAST_STREET:
        return chances
    allowances = tables.load("winning")["allowances"]
    return shifted(chances, allowances.item(int(dealer), their_cards, mine, theirs))
