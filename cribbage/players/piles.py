"""The play as a state machine, so that whole arrays of piles can be scored by lookup.

A state is a running count together with the last cards that can still be part of a pair or a run.
`cribbage.rebuild.piles` generates the table from `scoring.count_play`. Ranks run from 0 to 12.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card, rank_value
from cribbage.rules import MAX_COUNT, Rules

EMPTY = 0
"""The state before a count's first card."""
FINISHED = 1
"""Where a play of a single count ends: every card fits, and nothing scores."""
PASS = RANK_COUNT
"""A fourteenth rank that changes nothing, laid by whoever cannot play."""
MOVES = RANK_COUNT + 1
VALUES = np.array([rank_value(rank + 1) for rank in range(RANK_COUNT)])


@dataclass(frozen=True)
class Piles:
    after: Ints
    """[state, rank]: the next state. A card that does not fit leaves it as it was."""
    points: Ints
    """[state, rank]: what the card pegs."""
    room: Ints
    """[state]: 31 less the count."""
    go: Ints
    """[state]: what the last card takes if the count ends here."""
    danger: Floats
    """[state]: what one card drawn from the rest of the deck pegs on average."""

    def fits(self) -> Ints:
        """[state, rank]: 1 where the card can be laid."""
        return (self.room[:, None] >= VALUES).view(np.int8)

    def state_of(self, pile: Iterable[Card]) -> int:
        state = EMPTY
        for card in pile:
            state = self.after.item(state, card.rank - 1)
        return state


@tables.derived
def piles() -> Piles:
    table = tables.load("piles")
    count = table["count"]
    go = ((count > 0) & (count < MAX_COUNT)).view(np.int8)
    return Piles(table["after"], table["points"], MAX_COUNT - count, go, table["danger"])


def next_count(rules: Rules) -> int:
    """The state that follows a go or a 31."""
    return FINISHED if rules.single_count else EMPTY
