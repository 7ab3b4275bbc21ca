"""A search of the play for any number of seats: deal the others many hands, and play each out."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.beliefs import Belief
from cribbage.players.holdings import FIRST, holding_of, holdings
from cribbage.players.piles import MOVES, piles
from cribbage.players.playouts import play_out, preferences, stakes
from cribbage.view import View


class Sampled(NamedTuple):
    net: dict[int, float]
    """For each rank (0 to 12) that fits, the net points from that card to the end of the play."""
    reply: dict[int, float]
    """What the next seat's card pegs."""


@cache
def _quantiles(samples: int, seat: int) -> Floats:
    """Evenly spread, which is steadier than a random draw, in another order for each seat."""
    scattered = np.arange(samples) * np.sqrt((2, 3, 5, 7)[seat]) % 1
    quantiles: Floats = (scattered.argsort() + 0.5) / samples
    return quantiles


def spread_of_hands(belief: Belief, samples: int, seat: int) -> Ints:
    """Holdings that come up about as often as the belief says."""
    cumulative = belief.odds.cumsum()
    rows: Ints = cumulative.searchsorted(_quantiles(samples, seat) * cumulative[-1])
    return FIRST[belief.size] + rows


def sample_plays(view: View, beliefs: dict[int, Belief], samples: int, first: int = 0) -> Sampled:
    """The deals go by each seat's place after `first`."""
    table, rules = piles(), view.rules
    state = table.state_of(view.pile)
    choices = sorted({card.rank - 1 for card in view.legal})
    dealt, weights = _deals(beliefs, samples, first)
    ranks = np.array(choices).repeat(len(weights))
    hands = [
        holdings().without[holding_of(view.hand)].take(ranks)
        if seat == view.seat
        else np.concatenate([dealt[seat]] * len(choices))
        for seat in range(rules.seats)
    ]
    seats, pegged = play_out(table.after[state].take(ranks), hands, view.seat, rules)
    by_turn = pegged.reshape(len(seats), len(choices), -1) @ weights
    worth = stakes(view.seat, rules)
    net = table.points[state].take(choices) + np.dot([worth[seat] for seat in seats], by_turn)
    return Sampled(
        dict(zip(choices, net.tolist(), strict=True)),
        dict(zip(choices, by_turn[0].tolist(), strict=True)),
    )


def sampled_replies(state: int, belief: Belief, samples: int, seat: int) -> Floats:
    """[rank]: how often a seat lays it on this pile in the deals that `sample_plays` makes."""
    held = holdings().slots.take(spread_of_hands(belief, samples, seat), axis=1)
    moves = preferences()[state].take(held).max(axis=0) % MOVES
    return np.bincount(moves, minlength=MOVES)[:RANK_COUNT] / samples


def _deals(beliefs: dict[int, Belief], samples: int, first: int) -> tuple[dict[int, Ints], Floats]:
    """Holdings for each other seat, and each deal's weight. One seat's few hands are all taken."""
    if len(beliefs) == 1:
        ((seat, belief),) = beliefs.items()
        (possible,) = belief.odds.nonzero()
        if len(possible) <= samples:
            return {seat: FIRST[belief.size] + possible}, belief.odds.take(possible)
    places = {seat: (seat - first) % (len(beliefs) + 1) for seat in beliefs}
    dealt = {seat: spread_of_hands(it, samples, places[seat]) for seat, it in beliefs.items()}
    return dealt, np.full(samples, 1 / samples)
