"""Slow answers over real cards, using only the itemising scorer."""

from collections import Counter
from itertools import combinations

import numpy as np

from cribbage.cards import DECK
from cribbage.scoring import count_hand


def unseen(dealt):
    return [card for card in DECK if card not in dealt]


def chances(tally):
    return np.array([tally[score] for score in range(30)]) / sum(tally.values())


def hand_chances(keep, dealt):
    return chances(Counter(count_hand(keep, starter).total for starter in unseen(dealt)))


def crib_tally(discard, dealt, starter):
    """The crib's scores with one starter, over every way that the others can fill it."""
    rest = unseen((*dealt, starter))
    cribs = combinations(rest, 4 - len(discard))
    return Counter(count_hand((*discard, *others), starter, True).total for others in cribs)


def mean(distribution):
    return distribution @ np.arange(30)
