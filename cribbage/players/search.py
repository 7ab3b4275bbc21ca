"""A search of the rest of a two-player play, against every hand that the opponent could hold.

Beside each node goes a weight for each hand they might still hold. I choose one card for all those
hands, and their cards come up by the odds in `Habits` or `Tactics`. A node's value is scaled by its
total weight, so values add over their cards and the greatest is taken over mine.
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
from cribbage.players.holdings import FIRST, holding_of, joined
from cribbage.players.lines import ABOVE, HAND, SHOWN, STATE, TALLY, WEIGHTS, Lines, one_node
from cribbage.players.tactics import Tactics
from cribbage.players.tallies import MINE, THEIRS, Payoff

UNLIKELY = 5e-4
"""In a wide search, a line less likely than this is estimated instead of followed."""
_WIDE = 3000
"""A batch with more lines than this is wide."""
_MOST_NUMBERS = 300_000
"""A batch that would need more weights than this is taken in parts, to bound the memory."""
_PER_NODE = 50
"""About what a node's other arrays come to, counted as weights."""
_NONE = np.zeros(0, dtype=np.intp)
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


_WeightsAfter = Callable[[Ints, Ints, Ints], Floats]
"""[line, hand left], from the lines, their nodes and their ranks."""


class Search(Lines):
    def __init__(
        self,
        root: Root,
        belief: Belief,
        payoff: Payoff,
        habits: Habits,
        unlikely: float = UNLIKELY,
    ) -> None:
        super().__init__(payoff, root.ending)
        self._habits, self._tactics, self._unlikely = habits, root.tactics, unlikely / payoff.care
        self._size, self._weights = belief.size, belief.odds.astype(np.float32)[None]
        self._root = one_node(root.state, root.hand, holding_of(root.shown))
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
        ranks = self._holdings.slots[: moves.shape[1], self._root[HAND, 0]]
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

    def _their_card(self, nodes: Ints, weights: Floats, size: int) -> Floats:
        states = nodes[STATE]
        per_node = weights.shape[1] * (2 * size if self._tactics else 1) + _PER_NODE
        if (parts := len(states) * per_node // _MOST_NUMBERS + 1) > 1:
            batches = np.array_split(nodes, parts, axis=1)
            return np.concatenate([self._their_card(batch, weights, size) for batch in batches])
        chances, weights_after = self._next_card(nodes, weights, size)
        wide = chances.size > _WIDE
        (followed,) = (chances.ravel() > (self._unlikely if wide else 0)).nonzero()
        children, parents, ranks = self._they_lay(nodes, followed)
        tallies = children[TALLY].copy()
        values = chance = chances.take(followed)
        if size == 1:
            values = chance * self._alone(children, THEIRS)
        elif len(followed):
            # Bayes: what they have left is weighted by how likely it was to produce this card.
            children[WEIGHTS], children[ABOVE] = np.arange(len(followed)), 0
            left = weights_after(followed, parents, ranks)
            del weights, weights_after  # the largest arrays, and the search goes deeper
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
        return self._estimate(nodes, chances, children[HAND], chance, gains) + total

    def _next_card(self, nodes: Ints, weights: Floats, size: int) -> tuple[Floats, _WeightsAfter]:
        """[node, rank]: the chance that they lay it. Then the weights that each card leaves."""
        states = nodes[STATE]
        weights = weights.take(nodes[WEIGHTS], axis=0)
        weights *= self._holdings.above[size].take(nodes[ABOVE], axis=0)
        if size > 1 and self._tactics:
            both = self._tactics.ahead(nodes, size)
            both *= weights.take(self._holdings.before[size], axis=1)
            by_line = both.reshape(-1, both.shape[2])
            return both.sum(axis=2), lambda followed, *_: by_line.take(followed, axis=0)
        on_pile, case = self._habits.on_pile.take(states, axis=0), situation(states[0], size)
        if size == 1:
            chances = weights * (on_pile > 0)
        else:
            if self._payoff.settled is not None:
                on_pile[self._payoff.they_peg_out(self._after_each_rank(nodes))] *= TO_WIN
            weights /= on_pile @ self._habits.in_hand[case].T + NOTHING
            chances = on_pile * (weights @ self._habits.in_hand[case])

        def weights_after(followed: Ints, parents: Ints, ranks: Ints) -> Floats:
            whole = self._holdings.before[size].take(ranks, axis=0)
            whole += (parents * weights.shape[1])[:, None]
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
        estimates: Floats = so_far + to_come.take(nodes[HAND]) * (left_out @ _EACH_RANK)
        return estimates

    def _after_each_rank(self, nodes: Ints) -> Ints:
        """[node, rank]: the tally if they lay it."""
        points = self._piles.points.take(nodes[STATE], axis=0)[:, :RANK_COUNT]
        tallies: Ints = nodes[TALLY, :, None] + points
        return tallies

    @cached_property
    def _so_far(self) -> Floats:
        """[tally]: the value if the play ended there, over all the hands that they may show."""
        by_tally = self._payoff.values.reshape(-1, MINE) @ adding(self._show_odds, MINE, MINE).T
        values = by_tally.ravel() - self._baseline
        return values if self._payoff.settled is None else values.take(self._payoff.settled)

    def _alone(self, nodes: Ints, last: int) -> Floats:
        """The value of each node once they have no cards."""
        tallies = self._final_tallies(nodes[STATE], nodes[HAND], nodes[TALLY], last)
        shows = self._payoff.shows.take(nodes[SHOWN])
        values: Floats = self._payoff.values.take(tallies + shows) - self._payoff.values.take(shows)
        return values
