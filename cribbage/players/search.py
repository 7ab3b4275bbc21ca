"""A search of the rest of a two-player play, against every hand that the opponent could hold.

A node is what I would know at some point: the pile, my cards, and the cards that they have laid.
Beside it goes a weight for each hand they might still hold. I choose one card for all those hands,
and their cards come up by the odds in `Habits`. A node's value is scaled by its total weight, so
values add over their cards and the greatest is taken over mine.

All the nodes at which they hold the same number of cards are handled together, as arrays.
"""

from typing import NamedTuple

import numpy as np

from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card
from cribbage.players.beliefs import Belief
from cribbage.players.habits import Habits, situation
from cribbage.players.holdings import FIRST, MOST_HELD, NO_CARDS, holding_of, holdings, joined
from cribbage.players.payoffs import MINE, THEIRS, Payoff
from cribbage.players.piles import MOVES, PASS, VALUES, piles

UNLIKELY = 1e-4
"""In a wide search, a line less likely than this is estimated instead of followed."""
_WIDE = 3000
_TINY = np.finfo(np.float32).tiny


class Position(NamedTuple):
    state: int
    """The pile, as a state of `piles()`."""
    hand: int
    """My cards, as a holding."""
    shown: tuple[Card, ...]
    """The cards that they have laid."""
    fresh: int
    """The state that follows the end of a count."""


# A batch of nodes is one array, with a column for each node and these rows.
_STATE, _HAND, _TALLY, _SHOWN, _WEIGHTS, _ABOVE = range(6)
# _WEIGHTS is a row of the batch's weights. Their cards are all worth more than _ABOVE.


class Search:
    def __init__(
        self,
        position: Position,
        belief: Belief,
        payoff: Payoff,
        habits: Habits,
        unlikely: float = UNLIKELY,
    ) -> None:
        self._piles, self._holdings = piles(), holdings()
        self._payoff, self._habits = payoff, habits
        self._fresh, self._unlikely = position.fresh, unlikely
        self._size, self._weights = belief.size, belief.odds.astype(np.float32)[None]
        root = position.state, position.hand, 0, holding_of(position.shown), 0, 0
        self._root = np.array(root)[:, None]

        # Their show swings the payoff far more than the play does. So each ending is valued
        # against the same show with no pegging, and the average of that is added back at the root.
        keeps = joined(position.shown, belief.size)
        self._show_odds = np.bincount(payoff.shows.take(keeps), belief.odds)
        self._baseline = float(payoff.values[: len(self._show_odds)] @ self._show_odds)

    def by_card(self) -> dict[int, float]:
        """The value of laying each rank (0 to 12) that fits, and playing well from there."""
        moves, _ = self._lay(self._root)
        ranks = self._holdings.ranks[self._root[_HAND, 0], : moves.shape[1]]
        if self._size:
            values = self._after_my_card(moves, self._weights, self._size, laid=True)
        else:
            values = self._alone(moves, MINE)
        return dict(zip(ranks.tolist(), (values + self._baseline).tolist(), strict=True))

    def before_their_lead(self) -> float:
        """The value of the play when it is theirs to open."""
        return float(self._their_card(self._root, self._weights, self._size)[0]) + self._baseline

    def _after_their_card(self, nodes: Ints, weights: Floats, size: int) -> Floats:
        count = nodes.shape[1]
        room = self._piles.room.take(nodes[_STATE])
        stuck = np.flatnonzero(self._holdings.lowest.take(nodes[_HAND]) > room)
        # Where I cannot play, they play on or else take the go. The second is a node of its own.
        stuck = stuck[room.take(stuck) < VALUES[-1]]
        ended = nodes.take(stuck, axis=1)
        ended[_ABOVE] = room.take(stuck)
        self._end_count(ended, THEIRS)
        moves, firsts = self._lay(np.concatenate([nodes, ended], axis=1))
        laid = np.ones(moves.shape[1], dtype=bool)
        laid[firsts.take(stuck)] = False
        values = np.maximum.reduceat(self._after_my_card(moves, weights, size, laid), firsts)
        values[stuck] += values[count:]
        return values[:count]

    def _after_my_card(self, nodes: Ints, weights: Floats, size: int, laid: bool | Ints) -> Floats:
        count = nodes.shape[1]
        room = self._piles.room.take(nodes[_STATE])
        # Where they may say go, I lay what I can and take the go, and they lead the next count.
        go = np.flatnonzero((room < VALUES[-1]) & laid)
        if not len(go):
            return self._their_card(nodes, weights, size)
        ended = nodes.take(go, axis=1)
        ended[_ABOVE] = room.take(go)
        steps = []
        while self._can_lay(ended).any():
            ended, firsts = self._lay(ended)
            steps.append(firsts)
        self._end_count(ended, MINE)
        values = self._their_card(np.concatenate([nodes, ended], axis=1), weights, size)
        after_go = values[count:]
        for firsts in reversed(steps):
            after_go = np.maximum.reduceat(after_go, firsts)
        values[go] += after_go
        return values[:count]

    def _their_card(self, nodes: Ints, weights: Floats, size: int) -> Floats:
        """The value of each node over the hands with which they can play."""
        states = nodes[_STATE]
        on_pile = self._habits.on_pile.take(states, axis=0)
        weights = weights.take(nodes[_WEIGHTS], axis=0)
        weights *= self._holdings.above[size].take(nodes[_ABOVE], axis=0)
        if size == 1:
            chances = weights * np.sign(on_pile)
        else:
            in_hand = self._habits.in_hand[situation(states[0], size)]
            totals = on_pile @ in_hand.T
            totals[totals == 0] = np.inf
            weights /= totals
            chances = on_pile * (weights @ in_hand)

        wide = chances.size > _WIDE
        followed = np.flatnonzero(chances > (self._unlikely if wide else 0))
        parents = followed // RANK_COUNT
        ranks = followed - parents * RANK_COUNT
        children = nodes.take(parents, axis=1)
        self._play(children, ranks, THEIRS)
        children[_SHOWN] = self._holdings.adding.take(children[_SHOWN] * RANK_COUNT + ranks)
        chance = chances.take(followed)
        pegged = children[[_HAND, _TALLY]] if wide else None
        if not len(followed):
            values = chance
        elif size == 1:
            values = chance * self._alone(children, THEIRS)
        else:
            children[_WEIGHTS], children[_ABOVE] = np.arange(len(followed)), 0
            whole = self._holdings.before[size].take(ranks, axis=0)
            left = in_hand[self._holdings.before[size], np.arange(RANK_COUNT)[:, None]]
            left = left.take(ranks, axis=0) * on_pile.take(followed)[:, None]
            whole += (parents * weights.shape[1])[:, None]
            left *= weights.take(whole)
            values = self._after_their_card(children, left, size - 1)

        if pegged is None:
            return np.bincount(parents, values, minlength=len(states))
        estimates = self._estimates(nodes, chances, pegged, chance, values)
        estimates.put(followed, values)
        return estimates @ np.ones(RANK_COUNT, dtype=np.float32)

    def _estimates(
        self, nodes: Ints, chances: Floats, followed: Ints, chance: Floats, values: Floats
    ) -> Floats:
        """[node, their card]: the value of the points pegged so far, and for the rest of the play
        what was found on average in the followed lines where I hold the same cards."""
        payoff = self._payoff
        so_far = np.correlate(payoff.values, self._show_odds.astype(np.float32)) - self._baseline
        if payoff.settled is not None:
            so_far = so_far.take(payoff.settled)
        hands, tallies = followed
        gains = np.bincount(hands, values - chance * so_far.take(tallies), minlength=FIRST[-1])
        to_come = gains / np.maximum(np.bincount(hands, chance, minlength=FIRST[-1]), _TINY)
        points = self._piles.points.take(nodes[_STATE], axis=0)[:, :RANK_COUNT]
        estimates: Floats = so_far.take(nodes[_TALLY, :, None] + points)
        estimates += to_come.astype(np.float32).take(nodes[_HAND])[:, None]
        estimates *= chances
        return estimates

    def _alone(self, nodes: Ints, last: int) -> Floats:
        """The value of each node once they have no cards. `last` is who laid the last one."""
        stuck = ~self._can_lay(nodes)
        self._peg(nodes, stuck & self._piles.go.take(nodes[_STATE]), last)
        shows = self._payoff.shows.take(nodes[_SHOWN])
        values = self._payoff.values.take(nodes[_TALLY] + shows) - self._payoff.values.take(shows)
        holding = np.flatnonzero(nodes[_HAND] != NO_CARDS)
        if len(holding):
            np.putmask(nodes[_STATE], stuck, self._fresh)
            moves, firsts = self._lay(nodes.take(holding, axis=1))
            best = self._alone(moves, MINE)
            values[holding] = (
                best if len(best) == len(firsts) else np.maximum.reduceat(best, firsts)
            )
        return values

    def _can_lay(self, nodes: Ints) -> Ints:
        return self._holdings.lowest.take(nodes[_HAND]) <= self._piles.room.take(nodes[_STATE])

    def _lay(self, nodes: Ints) -> tuple[Ints, Ints]:
        """Every card that I can lay at each node, or a pass; and where each node's moves begin."""
        choices = self._holdings.choices[nodes[_HAND], self._piles.room.take(nodes[_STATE])]
        moves = np.maximum(choices, 1).astype(np.intp)
        firsts = moves.cumsum() - moves
        parents = np.arange(len(moves)).repeat(moves)
        children = nodes.take(parents, axis=1)
        slots = np.arange(len(parents)) - firsts.take(parents)
        ranks = self._holdings.ranks.take(children[_HAND] * MOST_HELD + slots)
        ranks[firsts[choices == 0]] = PASS
        self._play(children, ranks, MINE)
        children[_HAND] = self._holdings.without.take(children[_HAND] * MOVES + ranks)
        return children, firsts

    def _play(self, nodes: Ints, ranks: Ints, side: int) -> None:
        cells = nodes[_STATE] * MOVES + ranks
        self._peg(nodes, self._piles.points.take(cells), side)
        nodes[_STATE] = self._piles.after.take(cells)

    def _end_count(self, nodes: Ints, last: int) -> None:
        self._peg(nodes, self._piles.go.take(nodes[_STATE]), last)
        nodes[_STATE] = self._fresh

    def _peg(self, nodes: Ints, points: Ints, side: int) -> None:
        nodes[_TALLY] += points * np.int16(side)
        if self._payoff.settled is not None:
            nodes[_TALLY] = self._payoff.settled.take(nodes[_TALLY])
