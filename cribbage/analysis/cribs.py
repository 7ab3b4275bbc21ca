"""What each way of splitting a deal puts in the crib. Quick, and unchecked.

An opponent model gives the odds of the other cards' ranks and the starter's. It takes no notice
of suits, so a card of a given rank is equally likely to be any unseen card of that rank, and
flushes and nobs follow exactly from each suit's share of each rank.
"""

from collections.abc import Sequence
from functools import cache, reduce
from math import comb
from operator import mul
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.hands import (
    add_suit_points,
    discard_rows,
    has_suits,
    parts,
    suit_counts,
)
from cribbage.analysis.opponents import crib_odds, model_used
from cribbage.analysis.ranks import (
    DECK_SIZE,
    JACK_RANK,
    RANK_COUNT,
    SCORE_COUNT,
    SUIT_COUNT,
    multiset_counts,
    multisets,
    rank_scores,
    unseen_ranks,
    ways,
    with_starter,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import JACK, SUITS, Card
from cribbage.rules import CRIB_SIZE, STANDARD, Rules

CRIB_FLUSH = CRIB_SIZE + 1

# [which suits of a rank have been seen, as bits; suit]: that suit's share of the unseen cards.
_UNSEEN = 1 - (np.arange(1 << SUIT_COUNT)[:, None] >> np.arange(SUIT_COUNT) & 1)
_SHARES = _UNSEEN / np.maximum(_UNSEEN.sum(axis=1, keepdims=True), 1)


class _Rest(NamedTuple):
    """Facts about the rest of the crib: the other players' cards, and the starter."""

    others: Ints
    """[card, multiset]: the other cards' ranks."""
    together: Ints
    """For each [multiset, starter's rank], flattened: all those ranks as one longer multiset."""
    distinct: Floats
    """[multiset, starter's rank]: 1 if the ranks all differ, as they do in a flush."""
    jacks: Floats
    """[multiset, starter's rank]: the jacks that could be his nobs. None can match a jack."""


@cache
def _rest(laid_away: int) -> _Rest:
    size = CRIB_SIZE - laid_away
    others, counts = multisets(size).T.copy(), multiset_counts(size)
    distinct = (counts.max(axis=1, keepdims=True) == 1) & (counts == 0)
    jacks = counts[:, [JACK_RANK]] * (np.arange(RANK_COUNT) != JACK_RANK)
    together = with_starter(size).ravel()
    return _Rest(others, together, distinct.astype(float), jacks.astype(float))


@tables.derived
def _completions(laid_away: int) -> Floats:
    """[discard, the rest as one multiset]: a crib's score by rank. Floats multiply faster."""
    discards = multisets(laid_away).T[:, :, None]
    rest = multisets(CRIB_SIZE + 1 - laid_away).T
    scores: Floats = rank_scores(CRIB_SIZE + 1)[(*discards, *rest)].astype(float)
    return scores


def _discard_scores(dealt: Sequence[Card], laid_away: int) -> Floats:
    """The rows of `_completions` for each split."""
    return _completions(laid_away).take(discard_rows(dealt, laid_away), axis=0)


def _suit_shares(seen: Sequence[Card]) -> Floats:
    """[rank, suit]: the chance that an unseen card of this rank has this suit."""
    if not has_suits(seen):
        return np.zeros((RANK_COUNT, SUIT_COUNT))
    seen_suits = [0] * RANK_COUNT
    for card in seen:
        seen_suits[card.rank - 1] |= 1 << card.index % SUIT_COUNT
    shares: Floats = _SHARES.take(seen_suits, axis=0)
    return shares


def _one_suit(shares: Floats, rest: _Rest) -> Floats:
    """[multiset, suit]: the chance that other cards of distinct ranks all have this suit."""
    chances: Floats = reduce(mul, shares.take(rest.others, axis=0))
    return chances


def rank_means(dealt: Sequence[Card], laid_away: int, odds: Floats) -> Floats:
    """Each discard's average from fifteens, pairs and runs, given the odds of the other cards."""
    rest_odds = np.bincount(_rest(laid_away).together, odds.ravel())
    means: Floats = _discard_scores(dealt, laid_away).dot(rest_odds)
    return means


def _modelled_means(dealt: Sequence[Card], laid_away: int, odds: Floats) -> Floats:
    rest, shares = _rest(laid_away), _suit_shares(dealt)
    flushes = np.vecdot(_one_suit(shares, rest).T, (odds * rest.distinct).dot(shares).T)
    flush_odds = dict(zip(SUITS, flushes.tolist(), strict=True))
    means = rank_means(dealt, laid_away, odds)
    means += (odds * rest.jacks).dot(shares.dot(shares[JACK_RANK])).sum()  # another's nobs
    _, gone = parts(len(dealt), laid_away)
    add_suit_points(means, dealt, gone, lambda suit: CRIB_FLUSH * flush_odds[suit])
    return means


def _uniform_means(dealt: Sequence[Card], laid_away: int) -> Floats:
    """The same in closed form, which is twice as quick: the rest is any unseen cards."""
    rest, unseen = CRIB_FLUSH - laid_away, DECK_SIZE - len(dealt)
    cribs = comb(unseen, rest)
    means: Floats = _discard_scores(dealt, laid_away).dot(ways(rest, unseen_ranks(dealt))) / cribs
    if has_suits(dealt):
        suits = [card.suit for card in dealt]
        left = {suit: RANK_COUNT - suits.count(suit) for suit in SUITS}
        seen_jacks = [card.suit for card in dealt if card.rank == JACK]
        matches = sum([left[suit] - 1 for suit in SUITS if suit not in seen_jacks])
        means += (rest - 1) * matches / (unseen * (unseen - 1))  # another's nobs
        _, gone = parts(len(dealt), laid_away)
        add_suit_points(
            means, dealt, gone, lambda suit: CRIB_FLUSH * comb(left[suit], rest) / cribs
        )
    return means


def crib_means(
    dealt: Sequence[Card], dealer: bool, rules: Rules = STANDARD, opponent: str = "skilled"
) -> Floats:
    """The crib's average after each discard, positive whoever owns it."""
    if model_used(opponent, rules) == "uniform":
        return _uniform_means(dealt, rules.cards_laid_away)
    return _modelled_means(dealt, rules.cards_laid_away, crib_odds(dealt, dealer, rules, opponent))


def _tally(scores: Ints, weights: Floats) -> Floats:
    """Sums weights[multiset, starter] by scores[split, multiset, starter]."""
    splits = len(scores)
    starts = np.arange(splits * RANK_COUNT).reshape(splits, 1, RANK_COUNT) * SCORE_COUNT
    totals = np.bincount(
        (starts + scores).ravel(),
        np.tile(weights.ravel(), splits),
        minlength=splits * RANK_COUNT * SCORE_COUNT,
    )
    return totals.reshape(splits, RANK_COUNT, SCORE_COUNT).astype(float, copy=False)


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
    rest, shares = _rest(laid), _suit_shares(dealt)
    scores = _discard_scores(dealt, laid).astype(np.intp).take(rest.together, axis=1)
    scores = scores.reshape(-1, *odds.shape)
    distinct, jacks, one_suit = rest.distinct, rest.jacks, _one_suit(shares, rest)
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
