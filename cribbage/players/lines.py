"""Walks the rest of a two-player play, for all the hands that the opponent could hold at once.

A node is what I would know at some point: the pile, my cards, and the cards that they have laid.
All the nodes at which they hold the same number of cards are handled together, as arrays.
"""

from abc import ABC, abstractmethod

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.holdings import FIRST, MOST_HELD, holdings, largest
from cribbage.players.piles import MOVES, VALUES, piles
from cribbage.players.tallies import MINE, THEIRS, Payoff
from cribbage.rules import MAX_COUNT

# A batch of nodes is one array, with a column for each node and these rows. WEIGHTS names a row
# of the batch's weights. After a go, only hands with every card worth more than ABOVE count.
STATE, HAND, TALLY, SHOWN, WEIGHTS, ABOVE = range(6)

_TEN = int(VALUES[-1])
# As arrays, which NumPy takes in half the time of Python's numbers.
_MOVES, RANKS, _SLOTS, _ROOMS = map(np.array, (MOVES, RANK_COUNT, MOST_HELD, MAX_COUNT + 1))
_WORTH = {side: np.array(side) for side in (MINE, THEIRS)}


def one_node(state: int, hand: int, shown: int, tally: int = 0) -> Ints:
    return np.array([state, hand, tally, shown, 0, 0])[:, None]


class Lines(ABC):
    """I take the best of my cards. What they do is for each kind of search to say.

    Values add up over the hands with which they can play and those with which they cannot.
    """

    _best = staticmethod(np.maximum.reduceat)
    """My choice at each node, from the values of its moves and where each node's moves begin."""

    def __init__(self, payoff: Payoff, ending: int) -> None:
        self._piles, self._holdings = piles(), holdings()
        self._payoff, self._ending = payoff, ending

    @abstractmethod
    def _their_card(self, nodes: Ints, weights: Floats, size: int) -> Floats:
        """The value of each node over the hands with which they can play."""

    def _after_their_card(self, nodes: Ints, weights: Floats, size: int) -> Floats:
        count = nodes.shape[1]
        room = self._piles.room.take(nodes[STATE])
        # Where I cannot play, they play on or else take the go. The second is a node of its own.
        lowest = np.minimum(self._holdings.lowest.take(nodes[HAND]), _TEN)
        (stuck,) = (room < lowest).nonzero()
        if len(stuck):
            ended = nodes.take(stuck, axis=1)
            ended[ABOVE] = room.take(stuck)
            self._move(ended, self._ending, THEIRS)
            nodes = np.concatenate([nodes, ended], axis=1)
        moves, firsts = self._lay(nodes)
        values = self._after_my_card(moves, weights, size, passes=firsts.take(stuck))
        values = self._best(values, firsts)
        values[stuck] += values[count:]
        return values[:count]

    def _after_my_card(self, nodes: Ints, weights: Floats, size: int, passes: Ints) -> Floats:
        count = nodes.shape[1]
        room = self._piles.room.take(nodes[STATE])
        # Where they may say go, I lay what I can and take the go, and they lead the next count.
        room[passes] = _TEN
        (go,) = (room < _TEN).nonzero()
        if not len(go):
            return self._their_card(nodes, weights, size)
        ended = nodes.take(go, axis=1)
        ended[ABOVE] = room.take(go)
        steps = []
        while self._can_lay(ended).any():
            ended, firsts = self._lay(ended)
            steps.append(firsts)
        self._move(ended, self._ending, MINE)
        values = self._their_card(np.concatenate([nodes, ended], axis=1), weights, size)
        after_go = values[count:]
        for firsts in reversed(steps):
            after_go = self._best(after_go, firsts)
        values[go] += after_go
        return values[:count]

    def _they_lay(self, nodes: Ints, lines: Ints) -> tuple[Ints, Ints, Ints]:
        """For each `RANK_COUNT * node + rank`: the node that follows, its parent, and the rank."""
        parents = lines // RANKS
        ranks = lines - parents * RANKS
        children = nodes.take(parents, axis=1)
        self._move(children, ranks, THEIRS)
        children[SHOWN] = self._holdings.adding.take(children[SHOWN] * RANKS + ranks)
        return children, parents, ranks

    def _final_tallies(self, states: Ints, hands: Ints, tallies: Ints, last: int) -> Ints:
        """Once they have no cards, I peg all that I can. `last` is who laid the last one."""
        rest = _rest(states, hands, self._ending)
        for more in ((rest & 1) * _WORTH[last], (rest >> 1) * _WORTH[MINE]):
            tallies = tallies + more
            if self._payoff.settled is not None:
                tallies = self._payoff.settled.take(tallies)
        return tallies

    def _can_lay(self, nodes: Ints) -> Ints:
        fits: Ints = self._holdings.lowest.take(nodes[HAND]) <= self._piles.room.take(nodes[STATE])
        return fits

    def _lay(self, nodes: Ints) -> tuple[Ints, Ints]:
        """Every card that I can lay at each node, or a pass; and where each node's moves begin."""
        cells = nodes[HAND] * _ROOMS + self._piles.room.take(nodes[STATE])
        slots = self._holdings.moves.reshape(-1, MOST_HELD).take(cells, axis=0).ravel()
        (filled,) = (slots >= 0).nonzero()
        parents = filled // _SLOTS
        children, moves = nodes.take(parents, axis=1), slots.take(filled)
        self._move(children, moves, MINE)
        children[HAND] = self._holdings.without.take(children[HAND] * _MOVES + moves)
        return children, (filled == parents * _SLOTS).nonzero()[0]

    def _move(self, nodes: Ints, moves: Ints | int, side: int) -> None:
        cells = nodes[STATE] * _MOVES + moves
        nodes[STATE] = self._piles.after.take(cells)
        tallies = nodes[TALLY]
        tallies += self._piles.points.take(cells) * _WORTH[side]
        if self._payoff.settled is not None:
            tallies[:] = self._payoff.settled.take(tallies)


def _rest(states: Ints, hands: Ints, ending: int) -> Ints:
    """With only my cards left: twice the most that they peg, plus 1 if a go comes first.

    `hands` has a holding for each row of `states`.
    """
    table, known = piles(), _rest_of_one_card(ending)
    rest: Ints = known.take(states * known.shape[1] + hands, mode="clip")
    (more,) = (hands.ravel() >= FIRST[2]).nonzero()
    if len(more):
        states, hands = np.broadcast_arrays(states[more], hands[more])
        shape, states, hands = states.shape, states.ravel(), hands.ravel()
        stuck = holdings().lowest.take(hands) > table.room.take(states)
        go = stuck * table.points.take(states * _MOVES + ending)
        states = np.where(stuck, table.after.take(states * _MOVES + ending), states)
        moves = holdings().moves[hands, table.room.take(states), : largest(hands)].T
        moves = np.where(moves < 0, moves[0], moves)
        cells, left = states * _MOVES + moves, holdings().without.take(hands * _MOVES + moves)
        later = _rest(table.after.take(cells).ravel().astype(np.intp), left.ravel(), ending)
        pegged = table.points.take(cells) + ((later + 1) >> 1).reshape(cells.shape)
        rest[more] = (2 * pegged.max(axis=0) + go).reshape(shape)
    return rest


@tables.derived
def _rest_of_one_card(ending: int) -> Ints:
    """[state, holding of one card or none]"""
    table = piles()
    go = table.points[:, ending]
    alone = table.points[:, :RANK_COUNT] + go.take(table.after[:, :RANK_COUNT])
    after_go = 2 * alone[table.after[:, ending]] + go[:, None]
    return np.column_stack([go, np.where(table.fits(), 2 * alone, after_go)])
