"""What each of the 91 discards is worth, knowing nothing of the cards kept."""

from typing import TYPE_CHECKING

import numpy as np

from cribbage.analysis.cribs import crib_means
from cribbage.analysis.opponents import check_model, discard_odds
from cribbage.analysis.ranks import SUIT_COUNT, multiset_index, multisets
from cribbage.analysis.tables import Floats
from cribbage.cards import RANKS, Card
from cribbage.rules import STANDARD
from cribbage.support import checks

if TYPE_CHECKING:
    import pandas as pd


def _square(by_discard: Floats) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(by_discard[multiset_index(2)], index=list(RANKS), columns=list(RANKS))


def _average(low: int, high: int, dealer: bool, opponent: str) -> float:
    def mean(suit: str) -> float:
        discard = Card.of(low + 1, "C"), Card.of(high + 1, suit)
        return float(crib_means(discard, dealer, STANDARD, opponent)[0])

    suited = 0 if low == high else 1 / SUIT_COUNT
    return suited * mean("C") + (1 - suited) * mean("D") if suited else mean("D")


def crib_averages(dealer: bool = True, opponent: str = "skilled") -> "pd.DataFrame":
    """The average crib after each discard: your own crib as dealer, or else your opponent's.

    A 13 x 13 table labelled A 2 ... 9 T J Q K, averaged over suits, with flushes and nobs.
    """
    dealer = checks.flag("dealer", dealer)
    check_model(opponent)
    pairs = multisets(2).tolist()
    return _square(np.array([_average(low, high, dealer, opponent) for low, high in pairs]))


def discard_frequencies(dealer: bool = True) -> "pd.DataFrame":
    """How often a skilled dealer, or pone, lays away each two ranks.

    The table is symmetric, so the cells on and above its diagonal add up to 1.
    """
    return _square(discard_odds((), checks.flag("dealer", dealer)))
