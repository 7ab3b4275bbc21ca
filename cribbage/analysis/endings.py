"""The ways in which a last-street deal can end after each choice, and how likely each is."""

from typing import NamedTuple

import numpy as np

from cribbage.analysis.endgame import I_PEG_OUT, MINE, NO_LEAD, THEIRS, Outset, result_chances
from cribbage.analysis.hands import discard_rows, hand_scores, keep_rows, starter_odds
from cribbage.analysis.outlook import adding, show_means, usual_cribs
from cribbage.analysis.ranks import (
    DECK_SIZE,
    JACK_RANK,
    RANK_COUNT,
    SCORE_COUNT,
    SUIT_COUNT,
    unseen_ranks,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Hand
from cribbage.rules import HEELS, STANDARD
from cribbage.support.caches import workings

_TOTALS = 64
_DIGITS = 3
"""The network cannot tell closer chances apart, so points decide between them."""


class DealEnding(NamedTuple):
    you_peg_out: float
    they_peg_out: float
    totals: Floats
    """[points I take, points they take]: the chance, with nobody out before the show."""


class Endings(NamedTuple):
    """The same for several choices."""

    you_peg_out: Floats
    they_peg_out: Floats
    totals: Floats

    def of(self, choice: int) -> DealEnding:
        outs = self.you_peg_out.item(choice), self.they_peg_out.item(choice)
        return DealEnding(*outs, self.totals[choice])

    def wins(self, ends: Floats) -> Floats:
        """Each choice's chance, given the chance after each pair of totals."""
        later = self.totals.reshape(len(self.totals), -1) @ ends[:_TOTALS, :_TOTALS].ravel()
        chances: Floats = (self.you_peg_out + later).astype(float).clip(0, 1)
        return chances.round(_DIGITS)


def endings(
    dealer: bool, cases: Outset, cribs: Floats, weights: Floats, heels: Ints | int = 0
) -> Endings:
    """The endings of choices that lead to each case as often as `weights[choice, case]` says.

    `cribs` is [case, score]. The totals include the `heels` of each case.
    """
    results = result_chances(dealer, cases)
    played = results[:, :I_PEG_OUT].reshape(-1, MINE, THEIRS)
    each, more = np.arange(len(played)), HEELS * np.asarray(heels)
    if dealer:
        totals = np.zeros((len(played), MINE + cribs.shape[1], THEIRS), dtype=np.float32)
        np.matmul(adding(cribs, MINE, totals.shape[1]).transpose(0, 2, 1), played, out=totals)
        shifts = cases.show + more
    else:
        cribs = np.pad(cribs, ((0, 0), (HEELS, HEELS)))
        cribs = cribs[each[:, None], HEELS - more[..., None] + np.arange(cribs.shape[1] - HEELS)]
        totals, shifts = played @ adding(cribs, THEIRS, THEIRS + cribs.shape[1]), cases.show
    rows, columns = totals.shape[1:]
    summed = np.zeros((len(weights), 2 * _TOTALS, _TOTALS), dtype=np.float32)
    for shift in set(shifts.tolist()):
        these = shifts == shift
        part = weights[:, these] @ totals[these].reshape(-1, rows * columns)
        summed[:, shift : shift + rows, :columns] += part.reshape(-1, rows, columns)
    summed[:, _TOTALS - 1] += summed[:, _TOTALS:].sum(axis=1)
    outs = weights @ results[:, I_PEG_OUT:]
    return Endings(outs[:, 0], outs[:, 1], summed[:, :_TOTALS].copy())


@workings.keep(2)
def split_endings(dealt: Hand, dealer: bool, holes: tuple[int, int], opponent: str) -> Endings:
    """For each split of sorted cards with suits, with (mine, theirs) to go before the cut."""
    shows, odds = hand_scores(dealt), starter_odds(dealt)
    ranks = np.arange(DECK_SIZE) // SUIT_COUNT
    heels_end_it = (ranks == JACK_RANK) & (holes[not dealer] <= HEELS)
    (cuts,) = (odds * ~heels_end_it).nonzero()
    # Starters of one rank are one case, unless their suits score differently.
    shape = len(shows), RANK_COUNT, SCORE_COUNT
    keys = np.ravel_multi_index(
        (np.arange(len(shows))[:, None], ranks[cuts], shows[:, cuts]), shape
    )
    keys, times = np.unique(keys, return_counts=True)
    split, starter, show = np.unravel_index(keys, shape)
    weights = (np.arange(len(shows))[:, None] == split) * (times * odds.max()).astype(np.float32)

    discards, heels = discard_rows(dealt, STANDARD.cards_laid_away), starter == JACK_RANK
    left = holes[0] - HEELS * heels * dealer, holes[1] - HEELS * heels * (not dealer)
    keeps = keep_rows(dealt, STANDARD.cards_laid_away)
    cases = Outset(keeps[split], discards[split], starter, show, *left, np.full_like(show, NO_LEAD))
    cribs = usual_cribs(dealer)[discards[split], starter]
    more = crib_fractions(dealt, dealer, opponent).astype(np.float32)[split, None]
    cribs[:, 1:] += more * (cribs[:, :-1] - cribs[:, 1:])
    cribs[:, 0] = 1 - cribs[:, 1:].sum(axis=1)
    mine, theirs, totals = endings(dealer, cases, cribs, weights, heels)
    at_the_cut = odds @ heels_end_it
    return Endings(mine + at_the_cut * dealer, theirs + at_the_cut * (not dealer), totals)


def crib_fractions(dealt: Hand, dealer: bool, opponent: str) -> Floats:
    """[split]: what the exact average of the crib adds to that of `usual_cribs`."""
    cribs = usual_cribs(dealer).take(discard_rows(dealt, STANDARD.cards_laid_away), axis=0)
    cuts = unseen_ranks(dealt) / (DECK_SIZE - len(dealt))
    usual = cribs @ np.arange(SCORE_COUNT, dtype=np.float32) @ cuts
    fractions: Floats = show_means(dealt, dealer, STANDARD, opponent)[1] - usual
    return fractions
