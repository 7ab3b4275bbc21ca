"""What the next player could peg after a card, going only by the cards that one seat has seen."""

from collections import Counter
from typing import NamedTuple

from cribbage.cards import Card
from cribbage.protocol import View
from cribbage.rules import MAX_COUNT
from cribbage.scoring import Count, count_play


class Reply(NamedTuple):
    rank: int
    unseen: int
    """How many cards of this rank the seat has not seen."""
    score: Count


def pegged(view: View, card: Card) -> Count:
    return count_play((*view.pile, card))


def next_opponent(view: View) -> int | None:
    """The seat that answers this card, unless that is a partner or nobody."""
    began = len(view.played) - len(view.pile)
    passed = {go.seat for go in view.goes if go.after > began}
    laid = Counter(seat for seat, _ in view.played)
    for seat in view.rules.seats_after(view.seat)[:-1]:
        if seat not in passed and laid[seat] < view.rules.hand_size:
            return seat if view.rules.side_of(seat) != view.side else None
    return None


def scoring_replies(view: View, card: Card) -> list[Reply]:
    """The ranks that would peg for the opponent straight after this card."""
    seat = next_opponent(view)
    if seat is None:
        return []
    # A player who has said go held nothing that fitted then.
    lowest = max((MAX_COUNT + 1 - go.count for go in view.goes if go.seat == seat), default=1)
    room = MAX_COUNT - view.count - card.value
    unseen = Counter(other.rank for other in view.unseen if lowest <= other.value <= room)
    replies = [
        Reply(rank, number, count_play((*view.pile, card, Card.of(rank))))
        for rank, number in unseen.items()
    ]
    return [reply for reply in replies if reply.score.items]


def exposure(replies: list[Reply], *kinds: str) -> int:
    """The points on offer for these kinds of score, added over every unseen card."""
    return sum(
        reply.unseen * item.points
        for reply in replies
        for item in reply.score.items
        if item.kind in kinds
    )


def answer_to(view: View, card: Card, reply: Reply) -> tuple[Card, int] | None:
    """The held card that pegs most after that reply, with its points. Two seats only."""
    pile = (*view.pile, card, Card.of(reply.rank))
    room = MAX_COUNT - sum(laid.value for laid in pile)
    answers = [
        (count_play((*pile, other)).total, other)
        for other in view.hand
        if other is not card and other.value <= room
    ]
    if view.rules.seats > 2 or not answers:
        return None
    total, answer = max(answers)
    return (answer, total) if total else None
