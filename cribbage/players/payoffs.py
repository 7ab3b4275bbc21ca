"""What each way of ending the play is worth: in points, or as a chance of winning the game.

The search keeps both sides' pegging in one number, the tally: `MINE * my points + their points`.
Their hand's score adds on to it in the same way, and the sum indexes the payoff's values.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cribbage.analysis.outlook import (
    REACH,
    adding,
    crib_after,
    nobs_among,
    outcomes,
    their_suit_points,
    usual_cribs,
)
from cribbage.analysis.ranks import multiset_counts, multisets, rank_scores, tally, unseen_ranks
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import BARE_RANKS, Card, Hand
from cribbage.players.beliefs import inferred, likely_discards
from cribbage.players.habits import fitted_habits
from cribbage.players.holdings import FIRST, MOST_HELD, joined, of_size
from cribbage.players.stakes import standing
from cribbage.players.watching import street_holes
from cribbage.scoring import count_hand
from cribbage.view import View

MINE = 64
THEIRS = 1
_MOST_PEGGED = 32
_APART = 16 * MINE
"""More than one card can peg, so that adding points never turns one mark into the next."""
_WON = _MOST_PEGGED * MINE + _APART
_LOST = _WON + _APART
_TALLIES = _LOST + _APART
_NEAR_HOME = 20
"""Within so many holes, one point can swing the game, and the search's estimates are poor."""
_CARE_NEAR_HOME = 20
TIE_BREAK = 2e-6
"""A point's worth when it makes no difference to the result, so that a lost game is played out."""
_NOTHING = np.ones(1)
"""As the chance of each score."""
_FIFTH_OF_A_FLUSH = 9 / 48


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
        return np.equal(self.settled.take(tallies), _LOST)

    def playing_on(self, tallies: Ints) -> NDArray[np.bool_]:
        assert self.settled is not None
        return np.less(self.settled.take(tallies), _WON)


def _lead() -> Floats:
    mine, theirs = np.divmod(np.arange(_TALLIES), MINE)
    return (mine - theirs).astype(np.float32)


@cache
def for_points() -> Payoff:
    return Payoff(_lead(), np.zeros(FIRST[-1], dtype=np.intp), None)


@lru_cache(maxsize=16)
def _settled(my_holes: int, their_holes: int) -> Ints:
    tallies = np.arange(_TALLIES)
    tallies[tallies % MINE >= their_holes] = _LOST
    tallies[my_holes * MINE : _LOST] = _WON
    tallies[_LOST:] = _LOST
    return tallies


@cache
def _shows(starter_rank: int) -> Ints:
    shows = np.zeros(FIRST[-1], dtype=np.intp)
    shows[of_size(MOST_HELD)] = rank_scores(5)[(*multisets(MOST_HELD).T, starter_rank - 1)]
    return shows


def for_winning(view: View) -> Payoff:
    """The chance of winning the six-card game, once the show and later deals are allowed for."""
    payoff = for_ending(view, outcomes(view.owns_crib, standing(view), view.rules), 0, 0)
    values = payoff.values + TIE_BREAK * for_points().values
    values[_WON:] = 1 + MINE * TIE_BREAK
    values[_LOST:] = -MINE * TIE_BREAK
    return payoff._replace(values=values)


def for_ending(view: View, ends: Floats, won: float, lost: float) -> Payoff:
    """The payoff in which the deal is worth `ends[points I take, points they take]` after the show,
    `won` if I peg out, and `lost` if they do."""
    rules, values = view.rules, np.zeros(_TALLIES, dtype=np.float32)
    if view.starter:
        shows, after_pegging = _shows(view.starter.rank), _after_the_show(view, view.starter, ends)
    else:
        shows, after_pegging = for_points().shows, _over_all_starters(view, ends)
    values[: _MOST_PEGGED * MINE] = after_pegging.ravel()
    values[_WON:] = won
    values[_LOST:] = lost
    holes = [min(rules.target - score, _MOST_PEGGED) for score in standing(view)]
    settled = _settled(*holes) if min(holes) < _MOST_PEGGED else None
    care = _CARE_NEAR_HOME if min(holes) <= _NEAR_HOME and street_holes(view) else 1
    return Payoff(values, shows, settled, care)


def _after_the_show(view: View, starter: Card, ends: Floats, hand: Floats = _NOTHING) -> Floats:
    """[points I peg, points they take]: `ends`, once the rest of the show is averaged in.

    `hand` is the chance of each score of theirs, if the search is not to add that itself.
    """
    kept, dealer = view.kept, view.owns_crib
    laid = [card for seat, card in view.played if seat != view.seat]
    theirs = np.convolve(their_suit_points(laid, (*kept, *view.laid_away), starter), hand)
    crib, (total, more) = crib_odds(view, starter), my_show(kept, starter)
    chances = (1 - more) * ends[total:-1] + more * ends[total + 1 :] if more else ends[total:]
    if dealer:
        chances = adding(crib, _MOST_PEGGED, len(chances)) @ chances
    else:
        chances, theirs = chances[:_MOST_PEGGED], np.convolve(theirs, crib)
    after: Floats = chances @ adding(theirs, MINE, REACH).T
    return after


def crib_odds(view: View, starter: Card) -> Floats:
    """The chance of each score in the crib."""
    if view.laid_away:
        return crib_after(view.laid_away, starter, view.owns_crib)
    seen = (*view.hand, *(card for _, card in view.played), starter)
    discards = likely_discards(view.kept, seen, view.owns_crib, view.rules)
    return discards @ usual_cribs(view.owns_crib)[:, starter.rank - 1]


def my_show(kept: Hand, starter: Card) -> tuple[int, float]:
    """What the hand scores, and the chance of one more from suits that are not known."""
    count = count_hand(kept, starter)
    if starter.suit and kept[0].suit:
        return count.total, 0.0
    has_flush = any(item.kind == "flush" for item in count.items)
    return count.total, nobs_among(kept, starter) + _FIFTH_OF_A_FLUSH * has_flush


def _over_all_starters(view: View, ends: Floats) -> Floats:
    """The same with no starter known, and with their hand as the play so far suggests."""
    belief = inferred(view, 1 - view.seat, fitted_habits())
    laid = [card for seat, card in view.played if seat != view.seat]
    keeps = joined(laid, belief.size)
    left = unseen_ranks((*view.kept, *view.laid_away, *laid)) - multiset_counts(belief.size)
    odds = belief.odds[:, None] * left  # [what they hold, starter's rank]
    odds /= odds.sum()
    after = np.zeros((_MOST_PEGGED, MINE))
    for starter, weights in zip(BARE_RANKS, odds.T, strict=True):
        if weights.any():
            hand = tally(_shows(starter.rank).take(keeps), weights)
            after += _after_the_show(view, starter, ends, hand)
    return after
