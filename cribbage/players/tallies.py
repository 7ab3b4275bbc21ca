"""What the two sides have pegged as one number, and what each such number is worth.

The tally is `MINE * my points + their points`. Their hand's score adds on to it in the same way,
and the sum indexes a payoff's values.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cribbage.analysis import tables
from cribbage.analysis.ranks import multisets, rank_scores
from cribbage.analysis.tables import Floats, Ints
from cribbage.players.holdings import FIRST, MOST_HELD
from cribbage.support.caches import workings

MINE = 64
THEIRS = 1
MOST_PEGGED = 32
_APART = 32 * MINE
"""More than a hand can peg alone, so that adding points never turns one mark into the next."""
WON = MOST_PEGGED * MINE + _APART
LOST = WON + _APART
_TALLIES = LOST + _APART


class Payoff(NamedTuple):
    values: Floats
    """[tally + their hand's score]"""
    shows: Ints
    """[their whole keep as a holding]: its score, or 0 if the show does not matter."""
    settled: Ints | None
    """[tally]: the tally, or a mark that no later points can change once a side has pegged out."""
    care: float = 1
    """How many times less likely than usual a line may be, and still be followed by the search."""

    def they_peg_out(self, tallies: Ints) -> NDArray[np.bool_]:
        assert self.settled is not None
        return np.equal(self.settled.take(tallies), LOST)

    def playing_on(self, tallies: Ints) -> NDArray[np.bool_]:
        assert self.settled is not None
        return np.less(self.settled.take(tallies), WON)


def _lead() -> Floats:
    mine, theirs = np.divmod(np.arange(_TALLIES), MINE)
    return (mine - theirs).astype(np.float32)


@cache
def for_points() -> Payoff:
    return Payoff(_lead(), np.zeros(FIRST[-1], dtype=np.intp), None)


def for_a_race(after_pegging: Floats, shows: Ints, holes: Sequence[int], *ends: float) -> Payoff:
    """From the worth of [points I peg, points they take], (my holes to go, theirs), and the worth
    of (my pegging out, theirs)."""
    values = np.zeros(_TALLIES, dtype=np.float32)
    values[: MOST_PEGGED * MINE] = after_pegging.ravel()
    values[WON:], values[LOST:] = ends
    mine, theirs = (min(each, MOST_PEGGED) for each in holes)
    return Payoff(values, shows, _settled(mine, theirs) if min(holes) < MOST_PEGGED else None)


@workings.keep(16)
def _settled(my_holes: int, their_holes: int) -> Ints:
    tallies = np.arange(_TALLIES)
    tallies[tallies % MINE >= their_holes] = LOST
    tallies[my_holes * MINE : LOST] = WON
    tallies[LOST:] = LOST
    return tallies


@tables.derived
def shows_with(starter: int | None) -> Ints:
    """[keep as a holding]: what its ranks score with this rank (0 to 12), or with a usual one."""
    scores = rank_scores(MOST_HELD + 1)[tuple(multisets(MOST_HELD).T)]
    shows = np.median(scores, axis=1) if starter is None else scores[:, starter]
    return np.pad(shows.astype(np.intp), (FIRST[MOST_HELD], 0))
