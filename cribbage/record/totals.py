"""The totals that cards could make, when some of them or their suits are not known.

A total is left out only if it is impossible, so nobody is wrongly said to have miscounted.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from cribbage.cards import JACK, RANKS, SUITS, Card, Hand
from cribbage.scoring import BEST_HAND, rank_points

Totals = frozenset[int]

_ANY_HAND = frozenset(range(BEST_HAND + 1)) - {19, 25, 26, 27}
_MOST_TRIED = 3
"""With more unknown cards than this, next to any total can be made."""


def hand_totals(cards: Hand, size: int, starter: Card | None, crib: bool, seen: Hand) -> Totals:
    """For a hand of `size` that has these cards. `seen` is every known card of the deal."""
    unknown = size - len(cards) + (starter is None)
    if unknown > _MOST_TRIED:
        return _ANY_HAND
    used, totals = Counter(card.rank for card in seen), set[int]()
    known = [card.rank for card in (*cards, starter) if card]
    for ranks in combinations_with_replacement(range(1, len(RANKS) + 1), unknown):
        if any(used[rank] + ranks.count(rank) > len(SUITS) for rank in ranks):
            continue
        points = rank_points([*known, *ranks])
        for turned in [starter] if starter else map(Card.of, set(ranks)):
            hand = [*cards, *map(Card.of, ranks)]
            if not starter:
                hand.reverse()
                hand.remove(turned)
            flushes, nobs = _flushes(hand, turned, crib), _nobs(hand, turned)
            totals |= {points + flush + nob for flush in flushes for nob in nobs}
    return frozenset(totals)


def _flushes(hand: Sequence[Card], starter: Card, crib: bool) -> set[int]:
    def points(cards: Sequence[Card]) -> set[int]:
        """What these make as a flush, and 0 if they need not be one."""
        suits = {card.suit for card in cards}
        if len(suits - {""}) > 1 or len({card.rank for card in cards}) < len(cards):
            return {0}
        return {0, len(cards)} if "" in suits else {len(cards)}

    with_starter = points([*hand, starter])
    if crib or 0 not in with_starter:
        return with_starter
    return (with_starter - {0}) | points(hand)


def _nobs(hand: Sequence[Card], starter: Card) -> set[int]:
    suits = {card.suit for card in hand if card.rank == JACK}
    if not suits or starter.rank == JACK:
        return {0}
    if starter.suit and starter.suit in suits:
        return {1}
    return {0} if starter.suit and "" not in suits else {0, 1}


def reachable(
    start: Sequence[int], stages: Sequence[Sequence[Totals]], target: int, winner: int | None
) -> list[set[int]]:
    """The scores that each side could have after a deal with this winner, or with none.

    A stage is one count, or a stretch of the play, with what each side could take from it.
    If the winner cannot get out, these are the scores after every stage.
    """
    scores, at_the_win = [{score} for score in start], [set[int]() for _ in start]
    for stage in stages:
        scores = [
            {min(score + gain, target) for score in before for gain in gains}
            for before, gains in zip(scores, stage, strict=True)
        ]
        if winner is not None and target in scores[winner]:
            at_the_win = [so_far | now for so_far, now in zip(at_the_win, scores, strict=True)]
            scores[winner] -= {target}
    return at_the_win if winner is not None and at_the_win[winner] else scores
