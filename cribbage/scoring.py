"""What scores, in the show and in the play.

`score_hand` and `score_play` read and check their cards. `count_hand` and `count_play` trust
theirs, for callers that count many.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from operator import attrgetter, itemgetter
from typing import Any

from cribbage.cards import ANY_TEN, JACK, Card, cards_text, rank_value
from cribbage.count import Count, Item, Kind
from cribbage.errors import IllegalError, MalformedError
from cribbage.notation import Cards, parse_cards, parse_hand, ten_readings
from cribbage.rules import CRIB_SIZE, MAX_COUNT, STANDARD, Rules, check_rules
from cribbage.support import checks

BEST_HAND = 29

_FIFTEEN = 15
_SHORTEST_RUN = 3
_NOTHING_PEGGED = Count(in_play=True)
_BY_RANK = attrgetter("rank")
_Picker = Callable[[Sequence[Any]], tuple[Any, ...]]


def score_hand(
    cards: Cards, starter: Cards | None = None, crib: bool = False, *, rules: Rules = STANDARD
) -> Count:
    """Count a hand or a crib. The starter may also follow a bar: `"4H 5C 6D 6S | JC"`."""
    check_rules(rules)
    crib = checks.flag("crib", crib)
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
        Item(kind, pick(cards), points)
        for kind, pick, points in _rank_combinations(tuple([card.rank for card in cards]))
    ]
    suit = hand[0].suit
    if suit and suit == hand[-1].suit and all(card.suit == suit for card in hand):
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
def _rank_combinations(ranks: tuple[int, ...]) -> tuple[tuple[Kind, _Picker, int], ...]:
    """Each fifteen, pair and run among sorted ranks, with what picks out its cards."""
    values = [rank_value(rank) for rank in ranks]
    fifteens, pairs = [], []
    runs: list[_Picker] = []
    run_length = 0
    for size, pick in _groups(len(ranks)):
        if sum(pick(values)) == _FIFTEEN:
            fifteens.append(pick)
        group = pick(ranks)
        if size < _SHORTEST_RUN:
            if group[0] == group[1]:
                pairs.append(pick)
        elif group[-1] - group[0] + 1 == size == len(set(group)):
            runs = [*runs, pick] if size == run_length else [pick]  # only the longest score
            run_length = size
    return (
        *(("fifteen", pick, 2) for pick in fifteens),
        *(("pair", pick, 2) for pick in pairs),
        *(("run", pick, run_length) for pick in runs),
    )


@cache
def _groups(cards: int) -> list[tuple[int, _Picker]]:
    """Every way to pick two or more of so many cards, the smallest first."""
    sizes = range(2, cards + 1)
    return [(n, itemgetter(*places)) for n in sizes for places in combinations(range(cards), n)]


def go_point(pile: Sequence[Card]) -> tuple[Item, ...]:
    """The point for the last card of a count that has ended, unless it made 31."""
    return (Item("go", (pile[-1],), 1),) if sum(card.value for card in pile) < MAX_COUNT else ()


def count_play(pile: Sequence[Card]) -> Count:
    # Plain loops, because a match calls this for every card.
    items = []
    running = 0
    for card in pile:
        running += card.value
    if running in (_FIFTEEN, MAX_COUNT):
        items.append(Item("fifteen" if running == _FIFTEEN else "thirty-one", tuple(pile), 2))
    size, rank, alike = len(pile), pile[-1].rank, 1
    while alike < size and pile[-alike - 1].rank == rank:
        alike += 1
    if alike > 1:
        items.append(Item("pair", tuple(pile[-alike:]), alike * (alike - 1)))
    elif size >= _SHORTEST_RUN and (run := _run_at_end(pile)):
        items.append(Item("run", tuple(pile[-run:]), run))
    return Count(tuple(items), True) if items else _NOTHING_PEGGED


def _run_at_end(pile: Sequence[Card]) -> int:
    """The most cards at the end of a pile that are in sequence, in any order, or 0."""
    ranks: list[int] = []
    longest = 0
    for card in reversed(pile):
        if card.rank in ranks:
            break
        ranks.append(card.rank)
        if len(ranks) >= _SHORTEST_RUN and max(ranks) - min(ranks) < len(ranks):
            longest = len(ranks)
    return longest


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
