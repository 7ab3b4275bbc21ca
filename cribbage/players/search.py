"""A search of the rest of a two-player play, against every hand that the opponent could hold.

A node is what I would know at some point: the pile, my cards, and the cards that they have laid.
Beside it goes a weight for each hand they might still hold. I choose one card for all those hands,
and their cards come up by the odds in `Habits`. A node's value is scaled by its total weight, so
values add over their cards and the greatest is taken over mine.

All the nodes at which they hold the same number of cards are handled together, as arrays.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cribbage.analysis.outlook import adding
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Hand
from cribbage.players.beliefs import Belief
from cribbage.players.habits import NOTHING, TO_WIN, Habits, situation
from cribbage.players.holdings import FIRST, MOST_HELD, holding_of, holdings, joined
from cribbage.players.payoffs import MINE, THEIRS, Payoff
from cribbage.players.piles import MOVES, PASS, VALUES, piles
from cribbage.players.tactics import Tactics
from cribbage.rules import MAX_COUNT

UNLIKELY = 5e-4
"""In a wide search, a line less likely than this is estimated instead of followed."""
_WIDE = 3000
"""A batch with more lines than this is wide."""
_MOST_NUMBERS = 300_000
"""A batch that would need more weights than this is taken in parts, to bound the memory."""
_PER_NODE = 50
"""About what a node's other arrays come to, counted as weights."""
_TEN = int(VALUES[-1])
_NONE = np.zeros(0, dtype=np.intp)
# As arrays, which NumPy takes in half the time of Python's numbers.
_MOVES, _RANKS, _SLOTS, _ROOMS = map(np.array, (MOVES, RANK_COUNT, MOST_HELD, MAX_COUNT + 1))
_WORTH = {side: np.array(side) for side in (MINE, THEIRS)}
_EACH_RANK = np.ones(RANK_COUNT, dtype=np.float32)


class Root(NamedTuple):
    """Where a search begins."""

    state: int
    """The pile, as a state of `piles()`."""
    hand: int
    """My cards, as a holding."""
    shown: Hand
    """The cards that they have laid."""
    ending: int
    """The move that ends a count."""
    tactics: Tactics | None = None
    """In the last street, these take the place of their habits."""


# A batch of nodes is one array, with a column for each node and these rows. _WEIGHTS names a row
# of the batch's weights. After a go, only hands with every card worth more than _ABOVE count.
_STATE, _HAND, _TALLY, _SHOWN, _WEIGHTS, _ABOVE = range(6)

_WeightsAfter = Callable[[Ints, Ints, Ints], Floats]
"""[line, hand left], from where each whole hand's weight lies, the lines and their ranks."""


class Search:
    _best = staticmethod(np.maximum.reduceat)
    """My choice at each node, from the values of its moves and where each node's moves begin."""

    def __init__(
        self,
        root: Root,
        belief: Belief,
        payoff: Payoff,
        habits: Habits,
        unlikely: float = UNLIKELY,
    ) -> None:
        self._piles, self._holdings = piles(), holdings()
        self._payoff, self._habits, self._tactics = payoff, habits, root.tactics
        self._ending, self._unlikely = root.ending, unlikely / payoff.care
        self._size, self._weights = belief.size, belief.odds.astype(np.float32)[None]
        self._root = np.array([root.state, root.hand, 0, holding_of(root.shown), 0, 0])[:, None]
        self._first_replies: tuple[Ints, Floats] = _NONE, np.zeros(0)
        """Of their next card: `RANK_COUNT * node + rank`, and what it adds to the baseline."""

        # Their show swings the payoff far more than the play does. So each ending is valued
        # against the same show with no pegging, and the average of that is added back at the root.
        self._shows = payoff.shows.take(joined(root.shown, belief.size))
        self._show_odds = np.bincount(self._shows, belief.odds).astype(float)
        self._baseline = float(payoff.values[: len(self._show_odds)] @ self._show_odds)

    def by_card(self) -> dict[int, float]:
        """The value of laying each rank (0 to 12) that fits, and playing well from there."""
        moves, _ = self._lay(self._root)
        ranks = self._holdings.slots[: moves.shape[1], self._root[_HAND, 0]]
        if self._size:
            values = self._after_my_card(moves, self._weights, self._size, passes=_NONE)
        else:
            values = self._alone(moves, MINE)
        return dict(zip(ranks.tolist(), (values + self._baseline).tolist(), strict=True))

    def worth_of_a_point(self) -> float:
        """Halfway between the value of a point pegged and of one not conceded, in a usual play."""
        return float(self._so_far[3 * MINE + 3] - self._so_far[2 * MINE + 4]) / 2

    def before_their_lead(self) -> float:
        """The value of the play when it is theirs to open."""
        return float(self._their_card(self._root, self._weights, self._size)[0]) + self._baseline

    def _after_their_card(self, nodes: Ints, weights: Floats, size: int) -> Floats:
        count = nodes.shape[1]
        room = self._piles.room.take(nodes[_STATE])
        # Where I cannot play, they play on or else take the go. The second is a node of its own.
        lowest = np.minimum(self._holdings.lowest.take(nodes[_HAND]), _TEN)
        (stuck,) = (room < lowest).nonzero()
        if len(stuck):
            ended = nodes.take(stuck, axis=1)
            ended[_ABOVE] = room.take(stuck)
            self._move(ended, self._ending, THEIRS)
            nodes = np.concatenate([nodes, ended], axis=1)
        moves, firsts = self._lay(nodes)
        values = self._after_my_card(moves, weights, size, passes=firsts.take(stuck))
        values = self._best(values, firsts)
        values[stuck] += values[count:]
        return values[:count]

    def _after_my_card(self, nodes: Ints, weights: Floats, size: int, passes: Ints) -> Floats:
        count = nodes.shape[1]
        room = self._piles.room.take(nodes[_STATE])
        # Where they may say go, I lay what I can and take the go, and they lead the next count.
        room[passes] = _TEN
        (go,) = (room < _TEN).nonzero()
        if not len(go):
            return self._their_card(nodes, weights, size)
        ended = nodes.take(go, axis=1)
        ended[_ABOVE] = room.take(go)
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

    def _their_card(self, nodes: Ints, weights: Floats, size: int) -> Floats:
        """The value of each node over the hands with which they can play."""
        states = nodes[_STATE]
        per_node = weights.shape[1] * (RANK_COUNT if self._tactics and size > 1 else 1) + _PER_NODE
        if (parts := len(states) * per_node // _MOST_NUMBERS + 1) > 1:
            batches = np.array_split(nodes, parts, axis=1)
            return np.concatenate([self._their_card(batch, weights, size) for batch in batches])
        chances, weights_after = self._next_card(nodes, weights, size)
        wide = chances.size > _WIDE
        (followed,) = (chances.ravel() > (self._unlikely if wide else 0)).nonzero()
        parents = followed // _RANKS
        ranks = followed - parents * _RANKS
        children = nodes.take(parents, axis=1)
        self._move(children, ranks, THEIRS)
        children[_SHOWN] = self._holdings.adding.take(children[_SHOWN] * _RANKS + ranks)
        tallies = children[_TALLY].copy()
        values = chance = chances.take(followed)
        if size == 1:
            values = chance * self._alone(children, THEIRS)
        elif len(followed):
            # Bayes: what they have left is weighted by how likely it was to produce this card.
            children[_WEIGHTS], children[_ABOVE] = np.arange(len(followed)), 0
            whole = self._holdings.before[size].take(ranks, axis=0)
            whole += (parents * weights.shape[1])[:, None]
            left = weights_after(whole, followed, ranks)
            del weights, weights_after, whole  # the largest arrays, and the search goes deeper
            values = self._after_their_card(children, left, size - 1)
        if size == self._size:
            self._first_replies = followed, values
        total: Floats = np.bincount(parents, values, len(states)).astype(float)
        if not wide:
            return total
        chances.put(followed, 0)
        gains = values - chance * self._so_far.take(tallies)
        if self._payoff.settled is not None:
            playing_on = self._payoff.playing_on(tallies)
            gains, chance = gains * playing_on, chance * playing_on
        return self._estimate(nodes, chances, children[_HAND], chance, gains) + total

    def _next_card(self, nodes: Ints, weights: Floats, size: int) -> tuple[Floats, _WeightsAfter]:
        """[node, rank]: the chance that they lay it. Then the weights that each card leaves."""
        states = nodes[_STATE]
        weights = weights.take(nodes[_WEIGHTS], axis=0)
        weights *= self._holdings.above[size].take(nodes[_ABOVE], axis=0)
        if size > 1 and self._tactics:
            pegged = np.array(np.divmod(nodes[_TALLY], MINE))
            both = self._tactics.ahead(states, nodes[_HAND], nodes[_SHOWN], pegged, size)
            chances = (weights[:, None] @ both)[:, 0]
            return (
                chances,
                lambda whole, _, ranks: (
                    weights.take(whole) * both.take(whole * _RANKS + ranks[:, None])
                ),
            )
        on_pile, case = self._habits.on_pile.take(states, axis=0), situation(states[0], size)
        if size == 1:
            chances = weights * (on_pile > 0)
        else:
            if self._payoff.settled is not None:
                on_pile[self._payoff.they_peg_out(self._after_each_rank(nodes))] *= TO_WIN
            weights /= on_pile @ self._habits.in_hand[case].T + NOTHING
            chances = on_pile * (weights @ self._habits.in_hand[case])

        def weights_after(whole: Ints, followed: Ints, ranks: Ints) -> Floats:
            left: Floats = weights.take(whole)
            left *= self._habits.leaving[case].take(ranks, axis=0)
            left *= on_pile.take(followed)[:, None]
            return left

        return chances, weights_after

    def _estimate(
        self, nodes: Ints, left_out: Floats, hands: Ints, chances: Floats, gains: Floats
    ) -> Floats:
        """What the cards `left_out` add to each node: their points, and for the rest of the play
        the average gain of the lines that were followed in which I hold the same cards."""
        to_come = np.bincount(hands, gains, FIRST[-1]) / (
            np.bincount(hands, chances, FIRST[-1]) + NOTHING
        )
        tallies = self._after_each_rank(nodes)
        so_far = np.einsum("nr,nr->n", left_out, self._so_far.take(tallies))
        if self._payoff.settled is not None:  # nothing is to come once a side has pegged out
            left_out = left_out * self._payoff.playing_on(tallies)
        estimates: Floats = so_far + to_come.take(nodes[_HAND]) * (left_out @ _EACH_RANK)
        return estimates

    def _after_each_rank(self, nodes: Ints) -> Ints:
        """[node, rank]: the tally if they lay it."""
        points = self._piles.points.take(nodes[_STATE], axis=0)[:, :RANK_COUNT]
        tallies: Ints = nodes[_TALLY, :, None] + points
        return tallies

    @cached_property
    def _so_far(self) -> Floats:
        """[tally]: the value if the play ended there, over all the hands that they may show."""
        by_tally = self._payoff.values.reshape(-1, MINE) @ adding(self._show_odds, MINE, MINE).T
        values = by_tally.ravel() - self._baseline
        return values if self._payoff.settled is None else values.take(self._payoff.settled)

    def _alone(self, nodes: Ints, last: int) -> Floats:
        """The value of each node once they have no cards. `last` is who laid the last one."""
        self._move(nodes, np.where(self._can_lay(nodes), PASS, self._ending), last)
        (holding,) = nodes[_HAND].nonzero()
        shows = self._payoff.shows.take(nodes[_SHOWN])
        values: Floats = self._payoff.values.take(nodes[_TALLY] + shows)
        values -= self._payoff.values.take(shows)
        if len(holding):
            moves, firsts = self._lay(nodes.take(holding, axis=1))
            values[holding] = self._best(self._alone(moves, MINE), firsts)
        return values

    def _can_lay(self, nodes: Ints) -> Ints:
        fits: Ints = self._holdings.lowest.take(nodes[_HAND]) <= self._piles.room.take(
            nodes[_STATE]
        )
        return fits

    def _lay(self, nodes: Ints) -> tuple[Ints, Ints]:
        """Every card that I can lay at each node, or a pass; and where each node's moves begin."""
        cells = nodes[_HAND] * _ROOMS + self._piles.room.take(nodes[_STATE])
        slots = self._holdings.moves.reshape(-1, MOST_HELD).take(cells, axis=0).ravel()
        (filled,) = (slots >= 0).nonzero()
        parents = filled // _SLOTS
        children, moves = nodes.take(parents, axis=1), slots.take(filled)
        self._move(children, moves, MINE)
        children[_HAND] = self._holdings.without.take(children[_HAND] * _MOVES + moves)
        return children, (filled == parents * _SLOTS).nonzero()[0]

    def _move(self, nodes: Ints, moves: Ints | int, side: int) -> None:
        cells = nodes[_STATE] * _MOVES + moves
        nodes[_STATE] = self._piles.after.take(cells)
        tallies = nodes[_TALLY]
        tallies += self._piles.points.take(cells) * _WORTH[side]
        if self._payoff.settled is not None:
            tallies[:] = self._payoff.settled.take(tallies)
