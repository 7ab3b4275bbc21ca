"""The rest of a six-card deal as one player sees it: the shows to come, and where they lead."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.cribs import crib_means
from cribbage.analysis.hands import hand_means
from cribbage.analysis.opponents import crib_odds, keep_odds
from cribbage.analysis.ranks import (
    DECK_SIZE,
    JACK_RANK,
    RANK_COUNT,
    SCORE_COUNT,
    SUIT_COUNT,
    multiset_counts,
    multisets,
    rank_scores,
    row_of,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import BARE_RANKS, JACK, Card, Hand
from cribbage.rules import LONG_GAME, STANDARD, Rules

REACH = 100
"""More points than a side can take in a deal."""
_KEPT = STANDARD.hand_size
_FLUSHES_KEPT = 0.035
"""About how often a player keeps four of a suit."""
_RECENT_HANDS = 64
"""Enough for a game, as a match deals every game's hands again with the seats swapped."""


def after_the_show(next_dealers: Floats, dealer: bool) -> Floats:
    """[my score, theirs] when this deal's show ends. Pone counts first, so wins if both are out."""
    game = len(next_dealers)
    chances = np.zeros((game + REACH,) * 2, dtype=np.float32)
    chances[game:, : game if dealer else None] = 1
    chances[:game, :game] = 1 - next_dealers.T if dealer else next_dealers
    return chances


@tables.derived
def _chances_by_score(dealer: bool) -> Floats:
    return after_the_show(tables.load("winning")["dealer_wins"], dealer)


def outcomes(dealer: bool, scores: Sequence[int], rules: Rules) -> Floats:
    """[points I take, points they take]: my chance of winning, if nobody pegs out in the play."""
    mine, theirs = (score + LONG_GAME - rules.target for score in scores)
    return _chances_by_score(dealer)[mine : mine + REACH, theirs : theirs + REACH]


@lru_cache(maxsize=_RECENT_HANDS)
def keep_means(dealt: Hand, rules: Rules) -> Floats:
    """The hand's average for each split, kept for the next to ask."""
    return hand_means(dealt, rules)


@lru_cache(maxsize=_RECENT_HANDS)
def show_means(dealt: Hand, dealer: bool, rules: Rules, opponent: str) -> tuple[Floats, Floats]:
    """The same, and the crib's."""
    return keep_means(dealt, rules), crib_means(dealt, dealer, rules, opponent)


def _by_starter(scores: Ints, weights: Floats) -> Floats:
    """[starter's rank, score], from the scores and weights of each [holding, starter's rank]."""
    cells = scores + np.arange(RANK_COUNT) * SCORE_COUNT
    totals = np.bincount(cells.ravel(), weights.ravel(), RANK_COUNT * SCORE_COUNT)
    totals = totals.reshape(RANK_COUNT, SCORE_COUNT).astype(np.float32)
    shares: Floats = totals / totals.sum(axis=1, keepdims=True)
    return shares


@tables.derived
def usual_cribs(dealer: bool) -> Floats:
    """[my discard, starter's rank, score]: the crib's fifteens, pairs and runs."""
    pairs = multisets(STANDARD.cards_laid_away)
    return np.array(
        [
            _by_starter(
                rank_scores(_KEPT + 1)[(*discard, *pairs.T)],
                crib_odds([BARE_RANKS[rank] for rank in discard], dealer, STANDARD, "skilled"),
            )
            for discard in pairs.tolist()
        ]
    )


@tables.derived
def usual_hands(dealer: bool) -> Floats:
    """[starter's rank, score]: what a skilled player's hand scores in this seat."""
    keeps, counts = keep_odds((), dealer), multiset_counts(_KEPT)
    scores = rank_scores(_KEPT + 1)[tuple(multisets(_KEPT).T)]
    by_rank = _by_starter(scores, keeps[:, None] * (SUIT_COUNT - counts))
    extra = _suit_points(float(keeps @ counts[:, JACK_RANK]) / SUIT_COUNT, _FLUSHES_KEPT, _KEPT)
    return by_rank @ adding(extra, SCORE_COUNT, SCORE_COUNT)


def nobs_among(cards: Sequence[Card], starter: Card) -> float:
    """The chance that one of these is the jack of the starter's suit, if suits may be missing."""
    jacks = [card for card in cards if card.rank == JACK != starter.rank]
    return sum(
        jack.suit == starter.suit if jack.suit and starter.suit else 1 / SUIT_COUNT
        for jack in jacks
    )


def crib_after(laid_away: Sequence[Card], starter: Card, dealer: bool) -> Floats:
    """The chance of each crib score, for one who laid these cards away and has seen the cut."""
    by_rank: Floats = usual_cribs(dealer)[row_of(laid_away), starter.rank - 1]
    nobs = nobs_among(laid_away, starter)
    return np.convolve(by_rank, [1 - nobs, nobs]) if nobs else by_rank


def their_suit_points(laid: Sequence[Card], seen: Sequence[Card], starter: Card) -> Floats:
    """The odds of each total for their flush and nobs, going by the cards that they have laid."""
    hidden = (_KEPT - len(laid)) / (DECK_SIZE - len(seen) - len(laid) - 1)
    unseen = (starter.rank != JACK) - nobs_among((*laid, *seen), starter)
    nobs = nobs_among(laid, starter) + unseen * hidden
    suits = [card.suit for card in laid if card.suit]
    by_chance = SUIT_COUNT ** -max(len(suits) - 1, 0) - SUIT_COUNT ** (1 - _KEPT)
    flush = (len(set(suits)) <= 1) * _FLUSHES_KEPT / (_FLUSHES_KEPT + by_chance)
    return _suit_points(nobs, flush, _KEPT + (set(suits) == {starter.suit}))


def _suit_points(nobs: float, flush: float, flush_points: int) -> Floats:
    without = [(1 - flush) * (1 - nobs), (1 - flush) * nobs]
    return np.array([*without, *[0] * (flush_points - 2), flush * (1 - nobs), flush * nobs])


def with_the_crib(ends: Floats, crib: Floats, dealer: bool, rows: int, columns: int) -> Floats:
    """The first rows and columns of `ends[my points, theirs]`, with the crib still to count."""
    if dealer:
        return adding(crib, rows, len(ends)) @ ends[:, :columns]
    return ends[:rows] @ adding(crib, columns, ends.shape[1]).T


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
