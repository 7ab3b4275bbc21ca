"""The play as a state machine, so that whole arrays of piles can be scored by lookup.

A state is a running count together with the last cards that can still be part of a pair or a run.
`cribbage.rebuild.scores` generates the table from `scoring.count_play`. Ranks run from 0 to 12.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card, rank_value
from cribbage.rules import Rules

EMPTY = 0
"""The state before a count's first card."""
FINISHED = 1
"""Where a play of a single count ends: every card fits, and nothing scores."""
PASS = RANK_COUNT
"""The move of whoever cannot play. It and the next two follow the ranks in each table."""
END_COUNT = PASS + 1
"""Takes the point for the go, if one is due, and turns the pile over."""
END_PLAY = PASS + 2
"""The same, in a game whose play is a single count."""
MOVES = PASS + 3
VALUES = np.array([rank_value(rank + 1) for rank in range(RANK_COUNT)])


@dataclass(frozen=True)
class Piles:
    after: Ints
    """[state, move]: the next state. A card that does not fit leaves it as it was."""
    points: Ints
    """[state, move]: what it pegs."""
    room: Ints
    """[state]: 31 less the count."""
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
    return Piles(table["after"], table["points"], table["room"], table["danger"])


def ending(rules: Rules) -> int:
    """The move that follows a go or a 31."""
    return END_PLAY if rules.single_count else END_COUNT
