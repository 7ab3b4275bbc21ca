"""What each way of ending the play is worth, as a chance of winning the game."""

import numpy as np

from cribbage.analysis.outlook import (
    REACH,
    adding,
    crib_after,
    nobs_among,
    outcomes,
    their_suit_points,
    usual_cribs,
)
from cribbage.analysis.ranks import multiset_counts, tally, unseen_ranks
from cribbage.analysis.tables import Floats
from cribbage.cards import BARE_RANKS, Card, Hand
from cribbage.players.beliefs import inferred, likely_discards
from cribbage.players.habits import fitted_habits
from cribbage.players.holdings import joined
from cribbage.players.stakes import standing
from cribbage.players.tallies import (
    LOST,
    MINE,
    MOST_PEGGED,
    WON,
    Payoff,
    for_a_race,
    for_points,
    shows_with,
)
from cribbage.players.watching import holes_to_go, street_holes
from cribbage.scoring import count_hand
from cribbage.support.caches import workings
from cribbage.view import View

_NEAR_HOME = 20
"""Within so many holes, one point can swing the game, and the search's estimates are poor."""
_CARE_NEAR_HOME = 20
TIE_BREAK = 2e-6
"""A point's worth when it makes no difference to the result, so that a lost game is played out."""
_NOTHING = np.ones(1)
"""As the chance of each score."""
_FIFTH_OF_A_FLUSH = 9 / 48


@workings.keep(1)
def for_winning(view: View) -> Payoff:
    """The chance of winning the six-card game, once the show and later deals are allowed for."""
    payoff = for_ending(view, outcomes(view.owns_crib, standing(view), view.rules), 0, 0)
    values = payoff.values + TIE_BREAK * for_points().values
    values[WON:] = 1 + MINE * TIE_BREAK
    values[LOST:] = -MINE * TIE_BREAK
    return payoff._replace(values=values)


def for_ending(view: View, ends: Floats, won: float, lost: float) -> Payoff:
    """The payoff in which the deal is worth `ends[points I take, points they take]` after the show,
    `won` if I peg out, and `lost` if they do."""
    if view.starter:
        shows = shows_with(view.starter.rank - 1)
        after_pegging = _after_the_show(view, view.starter, ends)
    else:
        shows, after_pegging = for_points().shows, _over_all_starters(view, ends)
    holes = holes_to_go(view)
    care = _CARE_NEAR_HOME if min(holes) <= _NEAR_HOME and street_holes(view) else 1
    if care > 1 and not view.played:
        care *= 2  # an opening lead has more lines, and each is less likely
    return for_a_race(after_pegging, shows, holes, won, lost)._replace(care=care)


def _after_the_show(view: View, starter: Card, ends: Floats, hand: Floats = _NOTHING) -> Floats:
    """[points I peg, points they take]: `ends`, once the rest of the show is averaged in.

    `hand` is the chance of each score of theirs, if the search is not to add that itself.
    """
    kept, dealer = view.kept, view.owns_crib
    laid = [card for seat, card in view.played if seat != view.seat]
    theirs = np.convolve(their_suit_points(laid, (*kept, *view.laid_away), starter), hand)
    crib, (total, more) = crib_scores(view, starter), my_show(kept, starter)
    chances = (1 - more) * ends[total:-1] + more * ends[total + 1 :] if more else ends[total:]
    if dealer:
        chances = adding(crib, MOST_PEGGED, len(chances)) @ chances
    else:
        chances, theirs = chances[:MOST_PEGGED], np.convolve(theirs, crib)
    after: Floats = chances @ adding(theirs, MINE, REACH).T
    return after


def crib_scores(view: View, starter: Card) -> Floats:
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
    after = np.zeros((MOST_PEGGED, MINE))
    for starter, weights in zip(BARE_RANKS, odds.T, strict=True):
        if weights.any():
            hand = tally(shows_with(starter.rank - 1).take(keeps), weights)
            after += _after_the_show(view, starter, ends, hand)
    return after
