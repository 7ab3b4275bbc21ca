"""What the next seat may lay on a card, by the judge's odds, and what this hand can do then."""

from functools import lru_cache
from typing import NamedTuple

from cribbage.cards import Card
from cribbage.coach.choices import Choice, kept
from cribbage.count import Count
from cribbage.players.judge import reply_odds
from cribbage.rules import MAX_COUNT
from cribbage.scoring import count_play
from cribbage.view import View

_POSSIBLE = 1e-9


class Reply(NamedTuple):
    rank: int
    chance: float
    score: Count
    answer: Card | None
    """The held card that pegs most after it, if any fits."""
    answer_pegs: int


def pegged(view: View, *cards: Card) -> Count:
    return count_play((*view.pile, *cards))


@lru_cache(maxsize=16)
def replies(view: View, choice: Choice) -> tuple[Reply, ...]:
    """What their chances leave over is a go."""
    card, found = choice.cards[0], []
    for rank, chance in enumerate(reply_odds(view, card).tolist(), 1):
        reply = Card.of(rank)
        room = MAX_COUNT - view.count - card.value - reply.value
        if chance > _POSSIBLE and room >= 0:
            fitting = [held for held in kept(view, choice) if held.value <= room]
            answers = [(pegged(view, card, reply, held).total, held) for held in fitting]
            pegs, answer = max(answers) if answers else (0, None)
            found.append(Reply(rank, chance, pegged(view, card, reply), answer, pegs))
    return tuple(found)


def next_seat_holds_cards(view: View) -> bool:
    following = view.rules.seats_after(view.seat)[0]
    return sum(seat == following for seat, _ in view.played) < view.rules.hand_size
