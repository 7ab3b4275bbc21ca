"""What each way of splitting a deal leaves in the hand. Quick, and unchecked."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cribbage.analysis.ranks import DECK_SIZE, RANK_COUNT, SUIT_COUNT, rank_scores, unseen_ranks
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import JACK, SUITS, Card
from cribbage.rules import STANDARD, Rules

Cards = tuple[Card, ...]


class Part(NamedTuple):
    """One side of every split: the cards kept, or the cards laid away."""

    places: tuple[tuple[int, ...], ...]
    """Which of the dealt cards, for each split."""
    holds: Floats
    """[split, dealt card]: 1 where the card is in this part."""
    digits: Ints
    """[split, dealt card]: times the ranks, this gives the part as one base-13 number."""


def _part(places: Sequence[tuple[int, ...]], dealt: int) -> Part:
    digits = np.zeros((len(places), dealt), dtype=np.intp)
    for row, chosen in zip(digits, places, strict=True):
        row[list(chosen)] = RANK_COUNT ** np.arange(len(chosen))
    return Part(tuple(places), (digits > 0).astype(float), digits)


@cache
def parts(dealt: int, laid_away: int) -> tuple[Part, Part]:
    """The kept and the laid-away side of every split of so many cards."""
    discards = list(combinations(range(dealt), laid_away))
    keeps = [tuple(place for place in range(dealt) if place not in gone) for gone in discards]
    return _part(keeps, dealt), _part(discards, dealt)


def splits(dealt: Sequence[Card], rules: Rules = STANDARD) -> list[tuple[Cards, Cards]]:
    """Every (keep, discard), in the order that all the arrays here and in `cribs` use."""
    kept, gone = parts(len(dealt), rules.cards_laid_away)
    return [
        (tuple([dealt[place] for place in keep]), tuple([dealt[place] for place in discard]))
        for keep, discard in zip(kept.places, gone.places, strict=True)
    ]


def has_suits(cards: Sequence[Card]) -> bool:
    """Flushes and nobs are counted only when every suit is known."""
    return all(card.suit for card in cards)


def ranks_of(cards: Sequence[Card]) -> Ints:
    return np.array([card.rank - 1 for card in cards])


def suit_counts(dealt: Sequence[Card], part: Part) -> tuple[Floats, Floats]:
    """For each [split, suit]: how many cards of that suit the part has, and how many jacks."""
    marks = np.zeros((len(dealt), 2 * SUIT_COUNT))
    if has_suits(dealt):
        for place, card in enumerate(dealt):
            suit = SUITS.index(card.suit)
            marks[place, suit] = 1
            marks[place, SUIT_COUNT + suit] = card.rank == JACK
    counts = part.holds @ marks
    return counts[:, :SUIT_COUNT], counts[:, SUIT_COUNT:]


def starter_odds(dealt: Sequence[Card]) -> Floats:
    """The chance that each card of the deck is the starter.

    Without suits, a rank's chance is spread over its four cards.
    """
    left = DECK_SIZE - len(dealt)
    if not has_suits(dealt):
        return np.repeat(unseen_ranks(dealt) / (SUIT_COUNT * left), SUIT_COUNT)
    odds = np.full(DECK_SIZE, 1 / left)
    odds[[card.index for card in dealt]] = 0
    return odds


def hand_scores(dealt: Sequence[Card], rules: Rules = STANDARD) -> Ints:
    """[split, starter]: what the keep scores with each card of the deck."""
    kept, _ = parts(len(dealt), rules.cards_laid_away)
    size = rules.hand_size
    by_rank = rank_scores(size + 1).reshape(-1, RANK_COUNT).take(kept.digits @ ranks_of(dealt), 0)
    held, jacks = suit_counts(dealt, kept)
    flush = held == size
    by_suit = (size * flush.any(axis=1, keepdims=True) + flush + jacks).astype(np.intp)
    scores: Ints = by_rank[:, :, None] + by_suit[:, None, :]
    return scores.reshape(-1, DECK_SIZE)


def hand_means(dealt: Sequence[Card], rules: Rules = STANDARD) -> Floats:
    """Each keep's average over the starters that can still be cut."""
    return hand_scores(dealt, rules) @ starter_odds(dealt)
