"""What each way of splitting a deal leaves to show and to peg with. Quick, and unchecked."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.ranks import (
    DECK_SIZE,
    RANK_COUNT,
    SUIT_COUNT,
    multiset_index,
    rank_scores,
    row_of,
    unseen_ranks,
)
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import JACK, SUITS, Card, Hand
from cribbage.rules import STANDARD, Rules


class Part(NamedTuple):
    """One side of every split: the cards kept, or the cards laid away."""

    places: tuple[tuple[int, ...], ...]
    """Which of the dealt cards, for each split."""
    pickers: tuple[Callable[[Hand], Hand], ...]
    """For each split, takes those cards from the deal."""
    holds: Floats
    """[split, dealt card]: 1 where the card is in this part."""
    digits: Ints
    """[split, dealt card]: times the ranks, this gives the part as one base-13 number."""


def _picker(places: tuple[int, ...]) -> Callable[[Hand], Hand]:
    if len(places) > 1:
        return itemgetter(*places)  # quick, but it makes a tuple only of two or more
    return lambda cards: tuple(cards[place] for place in places)


def _part(places: Sequence[tuple[int, ...]], dealt: int) -> Part:
    digits = np.zeros((len(places), dealt), dtype=np.intp)
    for row, chosen in zip(digits, places, strict=True):
        row[list(chosen)] = RANK_COUNT ** np.arange(len(chosen))
    return Part(tuple(places), tuple(map(_picker, places)), (digits > 0).astype(float), digits)


@cache
def parts(dealt: int, laid_away: int) -> tuple[Part, Part]:
    """The kept and the laid-away side of every split of so many cards."""
    discards = list(combinations(range(dealt), laid_away))
    keeps = [tuple(place for place in range(dealt) if place not in gone) for gone in discards]
    return _part(keeps, dealt), _part(discards, dealt)


def splits(dealt: Sequence[Card], rules: Rules = STANDARD) -> list[tuple[Hand, Hand]]:
    """Every (keep, discard), in the order that all the arrays here and in `cribs` use."""
    kept, gone = parts(len(dealt), rules.cards_laid_away)
    cards = tuple(dealt)
    pickers = zip(kept.pickers, gone.pickers, strict=True)
    return [(keep(cards), discard(cards)) for keep, discard in pickers]


def has_suits(cards: Sequence[Card]) -> bool:
    """Whether flushes and nobs can be counted."""
    return "" not in [card.suit for card in cards]


def ranks_of(cards: Sequence[Card]) -> Ints:
    return np.array([card.rank - 1 for card in cards])


def keep_rows(dealt: Sequence[Card], laid_away: int) -> Ints:
    """For each split, the keep's row in a table by multiset."""
    return _rows(dealt, parts(len(dealt), laid_away)[0])


def discard_rows(dealt: Sequence[Card], laid_away: int) -> Ints:
    return _rows(dealt, parts(len(dealt), laid_away)[1])


def _rows(dealt: Sequence[Card], part: Part) -> Ints:
    rows: Ints = multiset_index(len(part.places[0])).take(part.digits.dot(ranks_of(dealt)))
    return rows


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


def _by_rank(dealt: Sequence[Card], kept: Part, size: int) -> Ints:
    """[split, starter's rank]: fifteens, pairs and runs."""
    scores: Ints = (
        rank_scores(size + 1).reshape(-1, RANK_COUNT).take(kept.digits.dot(ranks_of(dealt)), 0)
    )
    return scores


def hand_scores(dealt: Sequence[Card], rules: Rules = STANDARD) -> Ints:
    """[split, starter]: what the keep scores with each card of the deck."""
    kept, _ = parts(len(dealt), rules.cards_laid_away)
    size = rules.hand_size
    held, jacks = suit_counts(dealt, kept)
    flush = held == size
    by_suit = (size * flush.any(axis=1, keepdims=True) + flush + jacks).astype(np.intp)
    scores: Ints = _by_rank(dealt, kept, size)[:, :, None] + by_suit[:, None, :]
    return scores.reshape(-1, DECK_SIZE)


def add_suit_points(
    means: Floats, dealt: Sequence[Card], part: Part, flush: Callable[[str], float]
) -> None:
    """Adds to each split its jacks' chance of nobs, and `flush(suit)` if it is of one suit."""
    suits = [card.suit for card in dealt]
    if "" in suits:
        return
    for place, card in enumerate(dealt):
        if card.rank == JACK:
            means += part.holds[:, place] * starter_suit_odds(dealt, card.suit)
    for suit in SUITS:
        if suits.count(suit) >= len(part.places[0]):
            points = flush(suit)
            suited = [place for place, other in enumerate(suits) if other == suit]
            for places in combinations(suited, len(part.places[0])):
                means[part.places.index(places)] += points


def starter_suit_odds(dealt: Sequence[Card], suit: str) -> float:
    return (RANK_COUNT - [card.suit for card in dealt].count(suit)) / (DECK_SIZE - len(dealt))


def hand_means(dealt: Sequence[Card], rules: Rules = STANDARD) -> Floats:
    """Each keep's average over the starters that can still be cut."""
    kept, _ = parts(len(dealt), rules.cards_laid_away)
    size = rules.hand_size
    means: Floats = _by_rank(dealt, kept, size).dot(unseen_ranks(dealt)) / (DECK_SIZE - len(dealt))
    add_suit_points(means, dealt, kept, lambda suit: size + starter_suit_odds(dealt, suit))
    return means


def pegging_by_place(place: int, rules: Rules) -> Floats:
    """[keep, (its side's points, a rival side's)]. Place 0 leads, and the last place deals.

    `cribbage.rebuild.pegging` makes the table.
    """
    means: Floats = tables.load("pegging")[rules.variant][place]
    return means


def expected_pegging(
    keep: Sequence[Card], dealer: bool, rules: Rules = STANDARD
) -> tuple[float, float]:
    """What a keep pegs and concedes on average, for the dealer or else the seat that leads."""
    pegs, concedes = pegging_by_place(rules.seats - 1 if dealer else 0, rules)[row_of(keep)]
    return float(pegs), float(concedes)
