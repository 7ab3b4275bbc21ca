"""Cards by rank alone, which is all that fifteens, pairs and runs depend on.

In arrays a rank runs from 0 (ace) to 12 (king). A multiset is a group of ranks whose order does
not matter: there are 91 of two ranks and 1,820 of four, against 270,725 four-card hands.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from math import comb
from operator import mul

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import ANY_TEN, JACK, RANKS, SUITS, Card, Hand
from cribbage.errors import MalformedError
from cribbage.notation import Cards, parse_cards
from cribbage.scoring import BEST_HAND

RANK_COUNT = len(RANKS)
SUIT_COUNT = len(SUITS)
DECK_SIZE = RANK_COUNT * SUIT_COUNT
JACK_RANK = JACK - 1
SCORE_COUNT = BEST_HAND + 1

_CHOOSE = np.array([[comb(n, k) for k in range(7)] for n in range(SUIT_COUNT + 1)], dtype=float)


@cache
def multisets(size: int) -> Ints:
    """Every sorted group of `size` ranks, a row each, in dictionary order."""
    if size == 0:
        return np.zeros((1, 0), dtype=np.intp)
    shorter = multisets(size - 1)
    lowest = shorter.min(axis=1, initial=RANK_COUNT)
    tails = [shorter[lowest >= rank] for rank in range(RANK_COUNT)]
    heads = np.repeat(np.arange(RANK_COUNT), [len(tail) for tail in tails])
    groups = np.column_stack([heads, np.concatenate(tails)])
    if size > SUIT_COUNT:
        groups = groups[groups[:, 0] != groups[:, SUIT_COUNT]]  # no five of a rank
        groups = groups.astype(np.int8)  # or the deals alone would take a megabyte
    return groups


@cache
def multiset_counts(size: int) -> Ints:
    """How many of each rank there are in each row of `multisets(size)`."""
    groups = multisets(size)
    counts = np.zeros((len(groups), RANK_COUNT), dtype=np.int8)
    for column in groups.T:
        counts[np.arange(len(groups)), column] += 1
    return counts


@cache
def multiset_index(size: int) -> Ints:
    """The row in `multisets(size)` of up to four ranks, which index this array in any order."""
    shape = (RANK_COUNT,) * size
    # Five to the power of each rank, summed, is a key that ignores order.
    keys = (5 ** multisets(size)).sum(axis=1)
    wanted = (5 ** np.indices(shape)).sum(axis=0)
    order = np.argsort(keys)
    rows: Ints = order[np.searchsorted(keys, wanted, sorter=order)]
    return rows


def row_of(cards: Sequence[Card]) -> int:
    """The cards' row in a table by multiset."""
    return int(multiset_index(len(cards)).item(*[card.rank - 1 for card in cards]))


@cache
def with_starter(size: int) -> Ints:
    """[multiset, starter's rank]: the row of them all together in `multisets(size + 1)`."""
    rows: Ints = multiset_index(size + 1)[tuple(multisets(size).T)]
    return rows


def parse_ranks(cards: Cards) -> Hand:
    """Cards in any usual spelling, without their suits."""
    parsed = parse_cards(cards)
    if ANY_TEN in parsed:
        raise MalformedError("Here it matters which ten-card x is. Write 10, J, Q or K.")
    return tuple(Card.of(card.rank) for card in parsed)


def unseen_ranks(seen: Iterable[Card]) -> Ints:
    """How many cards of each rank are left in the deck."""
    unseen = [SUIT_COUNT] * RANK_COUNT
    for card in seen:
        unseen[card.rank - 1] -= 1
    return np.array(unseen)


@cache
def _choose_cells(size: int) -> Ints:
    """Where each multiset's factors lie in a flattened [rank, how many] table, a column each."""
    groups = multisets(size)
    repeats = np.take_along_axis(multiset_counts(size), groups, axis=1)
    repeats[:, 1:][groups[:, 1:] == groups[:, :-1]] = 0  # a rank's factor is taken once
    return np.ascontiguousarray((groups * _CHOOSE.shape[1] + repeats).T, dtype=np.int8)


def ways(size: int, unseen: Ints) -> Floats:
    """In how many ways each of `multisets(size)` can be dealt from the unseen cards."""
    product: Floats = reduce(mul, _CHOOSE.take(unseen, axis=0).take(_choose_cells(size)))
    return product


def rank_scores(size: int) -> Ints:
    """Fifteens, pairs and runs in four or five cards, whose ranks index this array."""
    return tables.load("rank-scores")[f"of_{size}"]


def tally(scores: Ints, weights: Floats) -> Floats:
    """The total weight of each score from 0 to 29."""
    totals = np.bincount(scores.ravel(), weights.ravel(), minlength=SCORE_COUNT)
    return totals[:SCORE_COUNT].astype(float)
