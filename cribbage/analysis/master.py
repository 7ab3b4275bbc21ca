"""How Master ranks discards: by what is at stake, then by hand, crib and pegging together."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from cribbage.analysis.hands import has_suits, keep_rows, pegging_by_place, splits
from cribbage.analysis.outlook import show_means
from cribbage.analysis.races import Prospects, open_races, prospects
from cribbage.analysis.winning import split_chances
from cribbage.cards import SUITS, Card, Hand, without_suits
from cribbage.rules import STANDARD, Rules, has_winning_chances


class Valued(NamedTuple):
    cards: Hand
    points: float
    win: float | None
    hand: float
    crib: float
    pegging: float
    bonus: float = 0.0
    skunk: float = 0.0
    skunked: float = 0.0


def ranked_discards(
    cards: Sequence[Card], place: int, owns_crib: bool, scores: tuple[int, int] | None, rules: Rules
) -> Iterator[Valued]:
    """Every discard, best first. Place 0 leads. Without (mine, theirs), points alone decide."""
    dealt = tuple(sorted(cards))
    hands, cribs = show_means(dealt, owns_crib, rules, "skilled")
    keeps = keep_rows(dealt, rules.cards_laid_away)
    pegging = pegging_by_place(place, rules).take(keeps, axis=0) @ (1.0, -1.0)
    points = hands + (1.0 if owns_crib else -1 / (rules.sides - 1)) * cribs + pegging
    found = Prospects(*np.zeros((4, len(points))))
    if scores:
        # Rounded, so that points decide when the game is as good as over.
        found = prospects(
            (name, weight, split_chances(dealt, owns_crib, race, rules, "skilled").round(5))
            for name, weight, race in open_races(scores, rules)
        )
    choices = splits(dealt, rules)
    for split in np.lexsort((-points.round(9), -(found.win + found.bonus).round(9))).tolist():
        win, *skunks = (figures.item(split) for figures in found)
        shares = hands.item(split), cribs.item(split), pegging.item(split)
        cards = choices[split][1]
        yield Valued(cards, points.item(split), win if scores else None, *shares, *skunks)


def with_suits(dealt: Hand) -> Hand:
    """Sorted cards as Master needs them. Ranks alone get suits that make no flush in the hand."""
    if has_suits(dealt):
        return dealt
    return tuple(Card.of(card.rank, suit) for card, suit in zip(dealt, cycle(SUITS)))


def as_dealt(cards: Hand, dealt: Hand) -> Hand:
    """Some of `with_suits(dealt)`, written as they were given."""
    return cards if has_suits(dealt) else without_suits(cards)


def masters_discard(
    dealt: Hand, dealer: bool, scores: tuple[int, int] | None, rules: Rules = STANDARD
) -> Hand:
    """What Master lays away as the dealer, or else in the seat that leads."""
    standing = (scores or (0, 0)) if has_winning_chances(rules) else None
    place = rules.seats - 1 if dealer else 0
    best = next(ranked_discards(with_suits(dealt), place, dealer, standing, rules))
    return as_dealt(best.cards, dealt)
