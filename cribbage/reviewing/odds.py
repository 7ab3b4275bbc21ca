"""What a deal and a cut were worth, beside the exact odds of a fair shuffle."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.analysis.hands import hand_scores, parts, ranks_of, splits, starter_odds
from cribbage.analysis.ranks import (
    DECK_SIZE,
    RANK_COUNT,
    SUIT_COUNT,
    multisets,
    rank_scores,
    unseen_ranks,
    ways,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card
from cribbage.deal import DealState
from cribbage.rules import Rules
from cribbage.scoring import count_hand


class Draw(NamedTuple):
    """What came, with the mean and the variance of what might have."""

    value: float
    mean: float
    variance: float

    @property
    def luck(self) -> float:
        return self.value - self.mean


def _draw(value: float, outcomes: Floats | Ints, odds: Floats) -> Draw:
    mean = float(outcomes @ odds)
    return Draw(float(value), mean, float((outcomes - mean) ** 2 @ odds))


def _best_hands(deals: Ints, laid_away: int) -> Floats:
    """For each row of ranks, the best keep's average over the starters. Suits are left out."""
    dealt = deals.shape[1]
    left = SUIT_COUNT - (deals[:, :, None] == np.arange(RANK_COUNT)).sum(axis=1, dtype=np.int8)
    scores = rank_scores(dealt - laid_away + 1)
    totals = [
        (scores[tuple(deals[:, keep].T)] * left).sum(axis=1)
        for keep in parts(dealt, laid_away)[0].places
    ]
    means: Floats = np.max(totals, axis=0) / (DECK_SIZE - dealt)
    return means


@cache
def _any_deal(dealt: int, laid_away: int) -> Draw:
    counts = ways(dealt, unseen_ranks(()))
    return _draw(0, _best_hands(multisets(dealt), laid_away), counts / counts.sum())


def deal_strength(dealt: Sequence[Card], rules: Rules) -> Draw:
    """The best hand that could be kept from these cards, among all deals."""
    best = _best_hands(ranks_of(dealt)[None, :], rules.cards_laid_away)[0]
    return _any_deal(len(dealt), rules.cards_laid_away)._replace(value=float(best))


def cards_of_rank(cards: Sequence[Card], rank: int) -> Draw:
    """How many of these cards have the rank. The odds are hypergeometric."""
    share, drawn = 1 / RANK_COUNT, len(cards)
    variance = drawn * share * (1 - share) * (DECK_SIZE - drawn) / (DECK_SIZE - 1)
    return Draw(sum(card.rank == rank for card in cards), drawn * share, variance)


def cut_help(deal: DealState, seat: int, rules: Rules) -> Draw:
    """What the starter added to a seat's hand, among the starters that it had not seen."""
    assert deal.starter is not None
    dealt, kept = deal.dealt[seat], deal.kept(seat)
    split = [keep for keep, _ in splits(dealt, rules)].index(kept)
    added = hand_scores(dealt, rules)[split] - count_hand(kept, None).total
    return _draw(added[deal.starter.index], added, starter_odds(dealt))
