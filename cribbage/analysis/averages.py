"""What each of the 91 discards is worth, knowing nothing of the cards kept."""

from typing import TYPE_CHECKING

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.cribs import crib_distributions, crib_means
from cribbage.analysis.hands import starter_odds
from cribbage.analysis.opponents import check_model, discard_odds
from cribbage.analysis.ranks import RANK_COUNT, SUIT_COUNT, multiset_index, multisets
from cribbage.analysis.tables import Floats
from cribbage.cards import RANKS, Card, Hand
from cribbage.rules import STANDARD
from cribbage.support import checks

if TYPE_CHECKING:
    import pandas as pd


def _square(by_discard: Floats) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(by_discard[multiset_index(2)], index=list(RANKS), columns=list(RANKS))


def _suitings(low: int, high: int) -> list[tuple[Hand, float]]:
    """Two ranks as cards of different suits and of one suit, with the chance of each."""
    shares = {"D": 1.0} if low == high else {"D": 1 - 1 / SUIT_COUNT, "C": 1 / SUIT_COUNT}
    return [((Card.of(low + 1, "C"), Card.of(high + 1, suit)), it) for suit, it in shares.items()]


def _average(low: int, high: int, dealer: bool, opponent: str) -> float:
    return sum(
        share * float(crib_means(cards, dealer, STANDARD, opponent)[0])
        for cards, share in _suitings(low, high)
    )


@tables.derived
def discard_averages(dealer: bool, opponent: str) -> Floats:
    """The average crib after each of `multisets(2)`."""
    return np.array([_average(low, high, dealer, opponent) for low, high in multisets(2).tolist()])


def crib_chances(discard: Hand, dealer: bool, opponent: str) -> Floats:
    """[starter's rank, score]: the chance of both together, averaged over the discard's suits."""
    by_starter = sum(
        share * starter_odds(cards)[:, None] * crib_distributions(cards, dealer, STANDARD, opponent)
        for cards, share in _suitings(*sorted(card.rank - 1 for card in discard))
    )
    chances: Floats = np.reshape(by_starter, (RANK_COUNT, SUIT_COUNT, -1)).sum(axis=1)
    return chances


def crib_averages(dealer: bool = True, opponent: str = "skilled") -> "pd.DataFrame":
    """The average crib after each discard: your own crib as dealer, or else your opponent's.

    A 13 x 13 table labelled A 2 ... 9 T J Q K, averaged over suits, with flushes and nobs.
    """
    dealer = checks.flag("dealer", dealer)
    check_model(opponent)
    return _square(discard_averages(dealer, opponent))


def discard_frequencies(dealer: bool = True) -> "pd.DataFrame":
    """How often a skilled dealer, or pone, lays away each two ranks.

    The table is symmetric, so the cells on and above its diagonal add up to 1.
    """
    return _square(discard_odds((), checks.flag("dealer", dealer)))
