"""The rest of a six-card deal as one player sees it: the shows to come, and where they lead."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.cribs import crib_distributions
from cribbage.analysis.hands import splits
from cribbage.analysis.opponents import keep_odds
from cribbage.analysis.ranks import (
    JACK_RANK,
    RANK_COUNT,
    SCORE_COUNT,
    SUIT_COUNT,
    multiset_counts,
    multisets,
    rank_scores,
    unseen_ranks,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import JACK, Card
from cribbage.rules import LONG_GAME, STANDARD, Rules
from cribbage.scoring import count_hand

REACH = 128
"""More points than a side can take in a deal."""
_KEPT = STANDARD.hand_size
_FLUSHES_KEPT = 0.035
"""About how often a player keeps four of a suit."""


@tables.derived
def _chances_by_score(dealer: bool) -> Floats:
    """[my score, theirs] when this deal's show ends. Pone counts first, so wins if both are out."""
    next_dealers = tables.load("winning")["dealer_wins"]
    chances = np.zeros((LONG_GAME + REACH,) * 2, dtype=np.float32)
    chances[LONG_GAME:, : LONG_GAME if dealer else None] = 1
    chances[:LONG_GAME, :LONG_GAME] = 1 - next_dealers.T if dealer else next_dealers
    return chances


def outcomes(dealer: bool, scores: Sequence[int], rules: Rules) -> Floats:
    """[points I take, points they take]: my chance of winning, if nobody pegs out in the play."""
    mine, theirs = (score + LONG_GAME - rules.target for score in scores)
    return _chances_by_score(dealer)[mine : mine + REACH, theirs : theirs + REACH]


@lru_cache(maxsize=4)
def cribs_of(dealt: tuple[Card, ...], dealer: bool, opponent: str) -> Floats:
    """`crib_distributions`, kept for the decisions that follow in the same deal."""
    return crib_distributions(dealt, dealer, STANDARD, opponent).astype(np.float32)


def show_distribution_after(
    kept: Sequence[Card], laid_away: Sequence[Card], starter: Card, dealer: bool
) -> tuple[Floats, Floats]:
    """The odds of each total for me and for them in the show, leaving out their hand."""
    hand = np.zeros(count_hand(kept, starter).total + 1)
    hand[-1] = 1
    dealt = tuple(sorted((*kept, *laid_away)))
    discard = tuple(sorted(laid_away))
    split = [gone for _, gone in splits(dealt)].index(discard)
    crib = cribs_of(dealt, dealer, "skilled")[split, starter.index]
    return (np.convolve(hand, crib), np.ones(1)) if dealer else (hand, crib)


def _suit_points(nobs: float, flush: float, flush_points: int) -> Floats:
    flushes = np.zeros(flush_points + 1)
    flushes[[0, flush_points]] = 1 - flush, flush
    return np.convolve([1 - nobs, nobs], flushes)


def with_suit_points(
    total: Floats, laid: Sequence[Card], starter: Card, unseen: Sequence[Card]
) -> Floats:
    """Adds the flush and nobs that their hand may hold, going by the cards they have laid."""
    jack = Card.of(JACK, starter.suit)
    nobs = (jack in laid) + (jack in unseen) * (_KEPT - len(laid)) / len(unseen)
    suits = {card.suit for card in laid}
    by_chance = SUIT_COUNT ** -max(len(laid) - 1, 0) - SUIT_COUNT ** (1 - _KEPT)
    flush = (len(suits) <= 1) * _FLUSHES_KEPT / (_FLUSHES_KEPT + by_chance)
    return np.convolve(total, _suit_points(nobs, flush, _KEPT + (suits == {starter.suit})))


@tables.derived
def _keep_cells() -> Ints:
    """[keep, starter's rank]: where its score falls in a flattened [rank, score] table."""
    return rank_scores(_KEPT + 1)[tuple(multisets(_KEPT).T)] + np.arange(RANK_COUNT) * SCORE_COUNT


def their_hand(dealt: Sequence[Card], their_crib: bool) -> Floats:
    """[starter's rank, score]: what a skilled opponent's hand will score."""
    keeps, counts = keep_odds(dealt, their_crib), multiset_counts(_KEPT)
    weights = keeps[:, None] * (np.maximum(unseen_ranks(dealt), 1) - counts).clip(0)
    totals = np.bincount(_keep_cells().ravel(), weights.ravel(), RANK_COUNT * SCORE_COUNT)
    by_rank = totals.reshape(RANK_COUNT, SCORE_COUNT)
    by_rank /= by_rank.sum(axis=1, keepdims=True)
    extra = _suit_points(keeps @ counts[:, JACK_RANK] / SUIT_COUNT, _FLUSHES_KEPT, _KEPT)
    return by_rank @ adding(extra, SCORE_COUNT, SCORE_COUNT)


def adding(distribution: Floats, rows: int, columns: int) -> Floats:
    """[..., points so far, points in all]: the matrix that adds a distribution to a total.

    Totals past the last column are counted in it.
    """
    *outer, length = distribution.shape
    width = max(rows + length, columns)
    # Rows that are read one place shorter than they were written each slip one place along.
    wide = np.zeros((*outer, rows, width + 1), dtype=np.float32)
    wide[..., :length] = distribution[..., None, :]
    slipped = wide.reshape(*outer, -1)[..., : rows * width].reshape(*outer, rows, width)
    if width > columns:
        slipped[..., columns - 1] += slipped[..., columns:].sum(axis=-1)
    return slipped[..., :columns]
