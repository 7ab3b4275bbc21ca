"""Which card the next seat will lay."""

import numpy as np

from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats
from cribbage.cards import Card
from cribbage.players.beliefs import Belief, mixed
from cribbage.players.habits import NOTHING, TO_WIN, WHIM, fitted_habits
from cribbage.players.holdings import holding_of, holdings, joined
from cribbage.players.lines import one_node
from cribbage.players.piles import piles
from cribbage.players.tactics import tactics_at
from cribbage.players.tallies import MINE
from cribbage.view import View


def next_card(view: View, seat: int, belief: Belief, after: Card | None) -> Floats:
    """[rank]: the chance that the seat lays it now, or `after` one of mine. The rest is a go."""
    if not belief.size:
        return np.zeros(RANK_COUNT)
    table, state, hand, pegged = piles(), piles().state_of(view.pile), list(view.hand), 0
    if after:
        pegged, state = (
            table.points.item(state, after.rank - 1),
            table.after.item(state, after.rank - 1),
        )
        hand.remove(after)
    chances, at_random = fitted_habits().chances(
        state, belief.size, joined((), belief.size), slice(None)
    )
    if tactics := tactics_at(view):
        shown = holding_of(card for who, card in view.played if who == seat)
        node = one_node(state, holding_of(hand), shown, pegged * MINE)
        from_hands = holdings().before[belief.size]
        np.put_along_axis(chances, from_hands, tactics.ahead(node, belief.size)[0], axis=1)
    chances = mixed(chances, at_random, WHIM)
    holes = view.rules.target - view.scores[view.rules.side_of(seat)]
    chances[table.points[state, :RANK_COUNT] >= holes] *= TO_WIN
    odds: Floats = chances / (chances.sum(axis=0) + NOTHING) @ belief.odds
    return odds
