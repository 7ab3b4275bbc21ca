"""What scores, in the show and in the play.

`score_hand` and `score_play` read and check their cards. `count_hand` and `count_play` trust
theirs, for callers that count many.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from operator import attrgetter

from cribbage.cards import ANY_TEN, JACK, Card, cards_text, rank_value
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import Cards, parse_cards, parse_hand, ten_readings
from cribbage.rules import CRIB_SIZE, MAX_COUNT, STANDARD, Rules
from cribbage.spoken import Count, Item, Kind

__all__ = [
    "BEST_HAND",
    "NINETEEN",
    "Count",
    "Item",
    "count_hand",
    "count_play",
    "rank_points",
    "score_hand",
    "score_play",
]

BEST_HAND = 29
NINETEEN = 19
"""No hand makes it, so it is the players' word for nothing."""

_FIFTEEN = 15
_SHORTEST_RUN = 3
_NOTHING_PEGGED = Count(in_play=True)
_BY_RANK = attrgetter("rank")


def score_hand(
    cards: Cards, starter: Cards | None = None, crib: bool = False, *, rules: Rules = STANDARD
) -> Count:
    """Count a hand or a crib. The starter may also follow a bar: `"4H 5C 6D 6S | JC"`."""
    if not isinstance(rules, Rules):
        raise MalformedError(f'rules is a Rules, like Rules("five-card"), not {quoted(rules)}.')
    hand, turned = parse_hand(cards, starter, CRIB_SIZE if crib else rules.hand_size)
    given = (*hand, turned) if turned else hand
    count = _whichever_ten(
        given, lambda read: count_hand(read[: len(hand)], read[-1] if turned else None, crib)
    )
    notes = [count.note]
    if not any(card.suit for card in given):
        notes.append("No suits were given, so flushes and nobs are left out.")
    if turned is None:
        notes.append("No starter was given, so this is the hand alone.")
    return replace(count, note=" ".join(filter(None, notes)))


def score_play(pile: Cards) -> Count:
    """What the last card of a pile pegs, go aside."""
    cards = parse_cards(pile)
    if not cards:
        raise MalformedError("A pile needs at least one card, like 4H 6S 5D.")
    running = 0
    for card in cards:
        running += card.value
        if running > MAX_COUNT:
            raise IllegalError(f"{card} would make {running}: the count never passes {MAX_COUNT}.")
    return _whichever_ten(cards, count_play)


def count_hand(hand: Sequence[Card], starter: Card | None, crib: bool = False) -> Count:
    cards = sorted((*hand, starter) if starter else hand, key=_BY_RANK)
    items = [
        Item(kind, tuple([cards[place] for place in places]), points)
        for kind, places, points in _rank_combinations(tuple([card.rank for card in cards]))
    ]
    suit = hand[0].suit
    if suit and all(card.suit == suit for card in hand):
        if starter and starter.suit == suit:
            items.append(Item("flush", tuple(cards), len(cards)))
        elif not crib:
            items.append(Item("flush", tuple(sorted(hand)), len(hand)))
    if starter and starter.suit:
        for card in hand:
            if card.rank == JACK and card.suit == starter.suit:
                items.append(Item("nobs", (card,), 1))
    return Count(tuple(items))


def rank_points(ranks: Sequence[int]) -> int:
    """The fifteens, pairs and runs among these ranks (1 to 13)."""
    return sum(points for _, _, points in _rank_combinations(tuple(sorted(ranks))))


@cache
def _rank_combinations(ranks: tuple[int, ...]) -> tuple[tuple[Kind, tuple[int, ...], int], ...]:
    """Each fifteen, pair and run among sorted ranks, as (kind, places, points)."""
    values = [rank_value(rank) for rank in ranks]
    fifteens, pairs = [], []
    runs: list[tuple[int, ...]] = []
    for size in range(2, len(ranks) + 1):
        runs_of_size = []
        for places in combinations(range(len(ranks)), size):
            if sum([values[place] for place in places]) == _FIFTEEN:
                fifteens.append(places)
            if size == 2:
                if ranks[places[0]] == ranks[places[1]]:
                    pairs.append(places)
            elif _is_run([ranks[place] for place in places]):
                runs_of_size.append(places)
        runs = runs_of_size or runs
    return (
        *(("fifteen", places, 2) for places in fifteens),
        *(("pair", places, 2) for places in pairs),
        *(("run", places, len(places)) for places in runs),
    )


def count_play(pile: Sequence[Card]) -> Count:
    items = []
    running = sum([card.value for card in pile])
    if running in (_FIFTEEN, MAX_COUNT):
        items.append(Item("fifteen" if running == _FIFTEEN else "thirty-one", tuple(pile), 2))
    ranks = [card.rank for card in pile]
    alike = 1
    while alike < len(ranks) and ranks[-alike - 1] == ranks[-1]:
        alike += 1
    if alike > 1:
        items.append(Item("pair", tuple(pile[-alike:]), alike * (alike - 1)))
    for size in range(len(ranks), _SHORTEST_RUN - 1, -1):
        if _is_run(ranks[-size:]):
            items.append(Item("run", tuple(pile[-size:]), size))
            break
    return Count(tuple(items), True) if items else _NOTHING_PEGGED


def _is_run(ranks: list[int]) -> bool:
    return max(ranks) - min(ranks) + 1 == len(ranks) == len(set(ranks))


def _whichever_ten(cards: tuple[Card, ...], count: Callable[[tuple[Card, ...]], Count]) -> Count:
    """Count the cards, provided that it makes no difference which ten-card each `x` is."""
    readings = ten_readings(cards)
    first = next(readings)
    answer = count(first)
    for other in readings:
        if (total := count(other).total) != answer.total:
            raise MalformedError(
                f"It matters which ten-card x is: {cards_text(first)} scores {answer.total}, but "
                f"{cards_text(other)} scores {total}. Name each card, like 10, J, Q or K."
            )
    if ANY_TEN not in cards:
        return answer
    tens = " ".join(ten.label for ten, card in zip(first, cards, strict=True) if card is ANY_TEN)
    return replace(answer, note=f"x is shown as {tens}; any ten-card scores the same.")
