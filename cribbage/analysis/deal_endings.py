"""The model of a discard in `winning`, run forwards: the chance of each way the deal can end."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.hands import Cards, hand_scores, parts, splits
from cribbage.analysis.outlook import show_means, usual_cribs
from cribbage.analysis.pegging_table import row_of, rows_of
from cribbage.analysis.ranks import JACK_RANK, RANK_COUNT, SCORE_COUNT, SUIT_COUNT, unseen_ranks
from cribbage.analysis.tables import Floats
from cribbage.analysis.winning import _shows, _through_the_play
from cribbage.rules import HEELS, STANDARD
from cribbage.support.threads import one_thread


class DealEnding(NamedTuple):
    you_peg_out: float
    they_peg_out: float
    totals: Floats
    """[points I take, points they take]: the chance, with nobody out before the show."""


@one_thread()
def deal_endings(
    dealt: Cards, dealer: bool, holes: tuple[int, int]
) -> Callable[[Cards], DealEnding]:
    """A function from a discard to its endings, when each side needs so many holes."""
    discards = rows_of(dealt, parts(len(dealt), STANDARD.cards_laid_away)[1])
    cuts = unseen_ranks(dealt) / unseen_ranks(dealt).sum()
    hands = hand_scores(dealt).reshape(-1, RANK_COUNT, SUIT_COUNT).min(axis=2)
    cribs = usual_cribs(dealer).take(discards, axis=0)
    shows = _shows(hands, cribs, discards, dealer, cuts)
    hand_means, crib_means = show_means(dealt, dealer, STANDARD, "skilled")
    to_hand, to_crib = hand_means - hands @ cuts, crib_means - cribs @ np.arange(SCORE_COUNT) @ cuts
    keeps, gone = zip(*splits(dealt), strict=True)
    table, heels = tables.load("pegging"), (HEELS, 0) if dealer else (0, HEELS)

    @cache
    def ending(discard: Cards) -> DealEnding:
        split = gone.index(discard)
        keep = int(dealer), row_of(keeps[split])
        pegging = table["spread"][keep] / table["spread"][keep].sum()
        shape = np.add(pegging.shape, shows.shape[2:]) + HEELS
        totals, out = np.zeros(shape), 0.0
        for jack, ahead in enumerate([(0, 0), heels]):
            share = cuts[JACK_RANK] if jack else 1 - cuts[JACK_RANK]
            left = holes[0] - ahead[0], holes[1] - ahead[1]
            if min(left) <= 0:
                out += share * dealer
                continue
            race = pegging[None], table["races"][keep][None], left, np.zeros_like(pegging)[None]
            out += _through_the_play(*race, share).item()
            steps = pegging[: left[0], : left[1]], shows[jack, split].astype(float)
            played, shown = (np.fft.rfft2(step, tuple(shape)) for step in steps)
            totals += np.roll(np.fft.irfft2(played * shown, tuple(shape)), ahead, (0, 1))
        # What suits and the exact averages add is a fraction of a hole for either side.
        mine, theirs = to_hand[split] + to_crib[split] * dealer, to_crib[split] * (not dealer)
        moved = mine * np.roll(totals, 1, 0) + theirs * np.roll(totals, 1, 1)
        totals = (1 - mine - theirs) * totals + moved
        return DealEnding(float(out), float(1 - out - totals.sum()), totals)

    return ending
