"""Every hand there is, counted by ranks and then by the ways their suits can fall."""

import random
from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.opponents import skilled_choices, split_rows
from cribbage.analysis.ranks import (
    JACK_RANK,
    RANK_COUNT,
    SCORE_COUNT,
    SUIT_COUNT,
    multiset_counts,
    multisets,
    rank_scores,
    tally,
    unseen_ranks,
    ways,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import BARE_RANKS, SUITS, Card, Hand
from cribbage.count import Count
from cribbage.rules import STANDARD
from cribbage.scoring import count_hand
from cribbage.support import checks

if TYPE_CHECKING:
    import pandas as pd

_SIZE = STANDARD.hand_size
_RANK_KINDS = ("fifteen", "pair", "run")


def _suit_cases(crib: bool) -> list[tuple[int, int, Floats]]:
    """(flush, nobs, hands): how many real hands of each [multiset, starter's rank] score so."""
    counts = multiset_counts(_SIZE)
    hands = ways(_SIZE, unseen_ranks(()))[:, None] * (SUIT_COUNT - counts)
    # No jack held can match a jack starter; any other starter matches it one time in four.
    jacks = counts[:, [JACK_RANK]] * (np.arange(RANK_COUNT) != JACK_RANK)
    with_nobs = hands * jacks / SUIT_COUNT
    suited = SUIT_COUNT * (counts.max(axis=1, keepdims=True) == 1)
    five_flush = suited * (counts == 0)
    four_flush = suited * (SUIT_COUNT - 1) * (not crib) * np.ones(RANK_COUNT)
    flush_with_nobs = five_flush * jacks
    return [
        (0, 0, hands - with_nobs - four_flush - five_flush + flush_with_nobs),
        (0, 1, with_nobs - flush_with_nobs),
        (_SIZE, 0, four_flush),
        (_SIZE + 1, 0, five_flush - flush_with_nobs),
        (_SIZE + 1, 1, flush_with_nobs),
    ]


def _by_rank() -> Ints:
    scores: Ints = rank_scores(_SIZE + 1)[tuple(multisets(_SIZE).T)]
    return scores


def _score_totals(crib: bool, weights: Floats | float = 1.0) -> Floats:
    by_rank = _by_rank()
    cases = _suit_cases(crib)
    totals: Floats = np.sum(
        [tally(by_rank + flush + nobs, hands * weights) for flush, nobs, hands in cases], axis=0
    )
    return totals


def score_counts(crib: bool = False) -> Ints:
    """`hand_distribution` as a plain array."""
    return _score_totals(checks.flag("crib", crib)).astype(np.int64)


def _scores() -> "pd.Index[int]":
    import pandas as pd

    return pd.RangeIndex(SCORE_COUNT, name="score")


def hand_distribution(crib: bool = False) -> "pd.Series[int]":
    """How many of the 12,994,800 hands with a starter make each score from 0 to 29.

    With `crib=True` they are counted as cribs, where a flush needs the starter too.
    """
    import pandas as pd

    return pd.Series(score_counts(crib), index=_scores(), name="cribs" if crib else "hands")


def kept_distribution(dealer: bool = True) -> "pd.Series[float]":
    """The chance of each score for the four cards that a skilled player keeps from six.

    The skilled model chooses by rank, so it makes a flush only by accident.
    """
    import pandas as pd

    dealt = STANDARD.cards_dealt
    keeps, _ = split_rows(skilled_choices(checks.flag("dealer", dealer), STANDARD), STANDARD)
    cuts = ways(dealt, unseen_ranks(()))[:, None] * (SUIT_COUNT - multiset_counts(dealt))
    kept = np.zeros((len(multisets(_SIZE)), RANK_COUNT))
    np.add.at(kept, keeps, cuts)
    hands = np.sum([hands for _, _, hands in _suit_cases(crib=False)], axis=0)
    totals = _score_totals(crib=False, weights=kept / np.maximum(hands, 1))
    return pd.Series(totals / totals.sum(), index=_scores(), name="dealer" if dealer else "pone")


@tables.derived
def _points_by_kind() -> Ints:
    """[kind, multiset, starter's rank], for fifteens, pairs and runs."""
    by_five: dict[tuple[int, ...], list[int]] = {}
    for five in multisets(_SIZE + 1).tolist():
        *hand, starter = (BARE_RANKS[rank] for rank in five)
        items = count_hand(tuple(hand), starter).items
        by_five[tuple(five)] = [
            sum(item.points for item in items if item.kind == kind) for kind in _RANK_KINDS
        ]
    nothing = [0] * len(_RANK_KINDS)
    points = [
        [by_five.get(tuple(sorted([*hand, starter])), nothing) for starter in range(RANK_COUNT)]
        for hand in multisets(_SIZE).tolist()
    ]
    return np.array(points).transpose(2, 0, 1)


def point_sources(crib: bool = False) -> "pd.DataFrame":
    """For each score, the points that all its hands together take from each kind of item."""
    import pandas as pd

    by_rank = _by_rank()
    totals = {kind: np.zeros(SCORE_COUNT) for kind in (*_RANK_KINDS, "flush", "nobs")}
    for flush, nobs, hands in _suit_cases(checks.flag("crib", crib)):
        for total, points in zip(totals.values(), (*_points_by_kind(), flush, nobs), strict=True):
            total += tally(by_rank + flush + nobs, hands * points)
    return pd.DataFrame(totals, index=_scores()).astype(np.int64)


def _with_suits(ranks: list[int], shuffler: random.Random) -> Iterator[Hand]:
    """Every way to give the ranks suits, in a random order."""
    patterns = list(product(SUITS, repeat=len(ranks)))
    shuffler.shuffle(patterns)
    for suits in patterns:
        cards = tuple(Card.of(rank + 1, suit) for rank, suit in zip(ranks, suits, strict=True))
        if len(set(cards)) == len(cards):
            yield cards


def example_hands(
    score: int, count: int = 3, crib: bool = False, seed: int = 0
) -> list[tuple[Hand, Card, Count]]:
    """Up to `count` random (hand, starter, count) that make a score, no two of the same ranks.

    The list is empty for a score that no hand makes.
    """
    score = checks.whole_number("score", score, 0, SCORE_COUNT - 1)
    count = checks.whole_number("count", count, 1, 1000)
    crib = checks.flag("crib", crib)
    seed = checks.whole_number("seed", seed, 0, 2**63 - 1)
    by_rank = _by_rank()
    making = np.sum(
        [hands * (by_rank + flush + nobs == score) for flush, nobs, hands in _suit_cases(crib)],
        axis=0,
    ).ravel()
    if not making.any():
        return []
    count = min(count, int(np.count_nonzero(making)))
    cells = np.random.default_rng(seed).choice(len(making), count, False, making / making.sum())
    shuffler = random.Random(seed)
    examples = []
    for row, starter in zip(*divmod(cells, RANK_COUNT), strict=True):
        for cards in _with_suits([*multisets(_SIZE)[row].tolist(), int(starter)], shuffler):
            counted = count_hand(cards[:-1], cards[-1], crib)
            if counted.total == score:
                examples.append((cards[:-1], cards[-1], counted))
                break
    return examples
