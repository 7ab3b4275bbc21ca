"""My chance after each card that they could lay, if both of us could see the other's hand.

Nobody's cards are looked at: this is worked out for every hand that they might hold. It tells which
of their cards would hurt me, and a good player finds those more often than `Habits` can explain.
"""

import numpy as np

from cribbage.analysis.outlook import outcomes, usual_cribs, with_the_crib
from cribbage.analysis.ranks import RANK_COUNT
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.holdings import FIRST, by_slot
from cribbage.players.lines import ABOVE, HAND, SHOWN, STATE, TALLY, WEIGHTS, Lines
from cribbage.players.piles import END_COUNT, VALUES
from cribbage.players.tallies import MINE, MOST_PEGGED, THEIRS, Payoff, for_a_race, shows_with
from cribbage.rules import LONG_GAME, STANDARD

_NOT_LAID = 2
"""More than any chance, so that a card which does not fit is never the worst for me."""
_NO_WEIGHTS = np.zeros(0)
_AT_A_TIME = {2: 150, 3: 3}
"""For hands of each size, so many nodes bound the memory."""
_REMEMBERED = 1500


class FaceUp(Lines):
    """Each value has a column for every multiset that they may hold."""

    def __init__(self, payoff: Payoff) -> None:
        super().__init__(payoff, END_COUNT)
        self._known: dict[tuple[int, ...], Floats] = {}

    def settled(self, tallies: Ints) -> Ints:
        assert self._payoff.settled is not None
        return self._payoff.settled.take(tallies, mode="clip")

    def after_each(self, nodes: Ints, size: int) -> Floats:
        """[node, the rank that they lay, multiset that it leaves them]

        A search meets the same nodes again, level by level and turn by turn, so they are kept.
        """
        keys = list(zip(*nodes[:WEIGHTS].tolist(), strict=True))
        if len(known := self._known) > _REMEMBERED:
            known = self._known = {}
        new = list({key: place for place, key in enumerate(keys) if key not in known}.values())
        for first in range(0, len(new), _AT_A_TIME[size]):
            places = new[first : first + _AT_A_TIME[size]]
            values = self._worked_out(nodes.take(places, axis=1), size)
            known.update(zip((keys[place] for place in places), values, strict=True))
        shape = len(keys), RANK_COUNT, FIRST[size] - FIRST[size - 1]
        return np.array([known[key] for key in keys], dtype=np.float32).reshape(shape)

    def _worked_out(self, nodes: Ints, size: int) -> Floats:
        fits = self._piles.room.take(nodes[STATE])[:, None] >= VALUES
        (lines,) = fits.ravel().nonzero()
        children, _, _ = self._they_lay(nodes, lines)
        children[ABOVE] = 0
        values = np.full((fits.size, FIRST[size] - FIRST[size - 1]), _NOT_LAID, dtype=np.float32)
        values[lines] = self._payoff.values.take(children[TALLY])[:, None]
        if len(on := self._payoff.playing_on(children[TALLY]).nonzero()[0]):
            later = self._after_their_card(children.take(on, axis=1), _NO_WEIGHTS, size - 1)
            values[lines.take(on)] = later
        return values.reshape(*fits.shape, -1)

    def _their_card(self, nodes: Ints, weights: Floats, size: int) -> Floats:
        if size == 1:
            values = self._after_their_last(nodes)
            values *= self._piles.room.take(nodes[STATE])[:, None] >= VALUES
        else:
            values = by_slot(self.after_each(nodes, size), size, _NOT_LAID).min(axis=1)
            values *= values < _NOT_LAID
        values *= self._holdings.above[size].take(nodes[ABOVE], axis=0)
        return values

    def _after_their_last(self, nodes: Ints) -> Floats:
        """[node, rank]"""
        states = self._piles.after.take(nodes[STATE], axis=0)[:, :RANK_COUNT].astype(np.intp)
        points = self._piles.points.take(nodes[STATE], axis=0)[:, :RANK_COUNT]
        tallies = self._final_tallies(
            states, nodes[HAND, :, None], nodes[TALLY, :, None] + points, THEIRS
        )
        tallies += self._payoff.shows.take(self._holdings.adding.take(nodes[SHOWN], axis=0))
        return self._payoff.values.take(tallies)


def face_up(dealer: bool, holes: tuple[int, int], show: int, starter: int | None) -> FaceUp:
    """For a play that began with (my holes, theirs) to go, in which my hand scores `show`.

    Its tallies count from the first card. The crib is taken to be a usual one.
    """
    ends = outcomes(dealer, [LONG_GAME - each for each in holes], STANDARD)[show:]
    crib = usual_cribs(dealer).mean(axis=(0, 1))
    after_pegging = with_the_crib(ends, crib, dealer, MOST_PEGGED, MINE)
    return FaceUp(for_a_race(after_pegging, shows_with(starter), holes, 1, 0))
