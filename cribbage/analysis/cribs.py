"""What each way of splitting a deal puts in the crib. Quick, and unchecked.

An opponent model gives the odds of the other cards' ranks and the starter's. It takes no notice
of suits, so a card of a given rank is equally likely to be any unseen card of that rank, and
flushes and nobs follow exactly from each suit's share of each rank.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.hands import has_suits, parts, ranks_of, suit_counts
from cribbage.analysis.opponents import crib_odds
from cribbage.analysis.ranks import (
    DECK_SIZE,
    JACK_RANK,
    RANK_COUNT,
    SCORE_COUNT,
    SUIT_COUNT,
    multiset_counts,
    multiset_index,
    multisets,
    rank_scores,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card
from cribbage.rules import CRIB_SIZE, STANDARD, Rules

CRIB_FLUSH = CRIB_SIZE + 1


@tables.derived
def _completions(laid_away: int) -> Floats:
    """[discard, other cards, starter]: a crib's score by rank. Floats multiply faster."""
    discards = multisets(laid_away)[:, None, :].transpose(2, 0, 1)
    others = multisets(CRIB_SIZE - laid_away).T
    return rank_scores(CRIB_SIZE + 1)[(*discards, *others)].astype(float)


@cache
def _suit_chances(size: int) -> tuple[Floats, Floats]:
    """For each [multiset, starter's rank]: 1 if the ranks all differ, as in any flush; and how
    many jacks among the multiset might be his nobs, which no jack starter can match."""
    counts = multiset_counts(size)
    distinct = (counts.max(axis=1, keepdims=True) == 1) & (counts == 0)
    jacks = counts[:, [JACK_RANK]] * (np.arange(RANK_COUNT) != JACK_RANK)
    return distinct.astype(float), jacks.astype(float)


def _suit_shares(seen: Sequence[Card]) -> Floats:
    """[rank, suit]: the chance that an unseen card of this rank has this suit."""
    if not has_suits(seen):
        return np.zeros((RANK_COUNT, SUIT_COUNT))
    unseen = np.ones(DECK_SIZE)
    unseen[[card.index for card in seen]] = 0
    by_rank = unseen.reshape(RANK_COUNT, SUIT_COUNT)
    shares: Floats = by_rank / np.maximum(by_rank.sum(axis=1, keepdims=True), 1)
    return shares


def _discard_rows(dealt: Sequence[Card], laid_away: int) -> Ints:
    _, gone = parts(len(dealt), laid_away)
    return multiset_index(laid_away).take(gone.digits @ ranks_of(dealt))


def rank_means(dealt: Sequence[Card], laid_away: int, odds: Floats) -> Floats:
    """Each discard's average from fifteens, pairs and runs, given the odds of the other cards."""
    scores = _completions(laid_away).take(_discard_rows(dealt, laid_away), axis=0)
    return scores.reshape(len(scores), -1) @ odds.ravel()


def crib_means(
    dealt: Sequence[Card], dealer: bool, rules: Rules = STANDARD, opponent: str = "skilled"
) -> Floats:
    """The crib's average after each discard, positive whoever owns it."""
    laid = rules.cards_laid_away
    odds = crib_odds(dealt, dealer, rules, opponent)
    shares = _suit_shares(dealt)
    distinct, jacks = _suit_chances(CRIB_SIZE - laid)
    one_suit = shares.take(multisets(CRIB_SIZE - laid).T, axis=0).prod(axis=0)
    flush_odds = (one_suit * ((odds * distinct) @ shares)).sum(axis=0)
    their_nobs = (odds * jacks).sum(axis=0) @ shares @ shares[JACK_RANK]
    starter_suits = odds.sum(axis=0) @ shares
    held, own_jacks = suit_counts(dealt, parts(len(dealt), laid)[1])
    means: Floats = (
        rank_means(dealt, laid, odds)
        + (held == laid) @ (CRIB_FLUSH * flush_odds)
        + own_jacks @ starter_suits
        + their_nobs
    )
    return means


def _tally(scores: Ints, weights: Floats) -> Floats:
    """Sums weights[multiset, starter] by scores[split, multiset, starter]."""
    splits = len(scores)
    starts = np.arange(splits * RANK_COUNT).reshape(splits, 1, RANK_COUNT) * SCORE_COUNT
    totals = np.bincount(
        (starts + scores).ravel(),
        np.tile(weights.ravel(), splits),
        minlength=splits * RANK_COUNT * SCORE_COUNT,
    )
    return totals.reshape(splits, RANK_COUNT, SCORE_COUNT)


def _raise(chances: Floats, moved: Floats, points: int) -> None:
    """Takes part of a distribution and moves it up by some points."""
    chances -= moved
    chances[..., points:] += moved[..., :-points]


def crib_distributions(
    dealt: Sequence[Card], dealer: bool, rules: Rules = STANDARD, opponent: str = "skilled"
) -> Floats:
    """[split, starter, score]: the chance of each crib score once that card is cut.

    Rows for a card that cannot be cut mean nothing: weight them by `hands.starter_odds`.
    """
    laid = rules.cards_laid_away
    odds = crib_odds(dealt, dealer, rules, opponent)
    odds = odds / np.maximum(odds.sum(axis=0), np.finfo(float).tiny)
    scores = _completions(laid).take(_discard_rows(dealt, laid), axis=0).astype(np.intp)
    shares = _suit_shares(dealt)
    distinct, jacks = _suit_chances(CRIB_SIZE - laid)
    one_suit = shares.take(multisets(CRIB_SIZE - laid).T, axis=0).prod(axis=0)
    held, own_jacks = suit_counts(dealt, parts(len(dealt), laid)[1])

    by_rank, with_jack = _tally(scores, odds), _tally(scores, odds * jacks)
    result = np.empty((len(scores), RANK_COUNT, SUIT_COUNT, SCORE_COUNT))
    for suit in range(SUIT_COUNT):
        chances = by_rank.copy()
        _raise(chances, with_jack * shares[JACK_RANK, suit], 1)
        suited = held[:, suit] == laid
        if suited.any():
            # A flush with a jack among the other cards has just been given his nobs.
            flushes = scores[suited] + (jacks > 0)
            moved = np.zeros_like(chances)
            moved[suited] = _tally(flushes, odds * distinct * one_suit[:, [suit]])
            _raise(chances, moved, CRIB_FLUSH)
        if own_jacks[:, suit].any():
            _raise(chances, chances * own_jacks[:, suit, None, None], 1)
        result[:, :, suit] = chances
    result[result < 1e-14] = 0  # what rounding left behind of a score that cannot happen
    return result.reshape(len(scores), DECK_SIZE, SCORE_COUNT)
