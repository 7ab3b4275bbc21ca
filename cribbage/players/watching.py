"""What a seat has seen of the play so far: who laid what on which pile, and at what score."""

from functools import lru_cache
from typing import NamedTuple

from cribbage.analysis.endgame import in_last_street
from cribbage.cards import JACK, Card
from cribbage.players.piles import EMPTY, END_COUNT, piles
from cribbage.rules import HEELS, MAX_COUNT, has_winning_chances
from cribbage.view import View


class Laid(NamedTuple):
    seat: int
    card: Card
    state: int
    """The pile that it was laid on."""
    points: int
    """What it pegged, with the go if it ended a count."""


class Watched(NamedTuple):
    cards: list[Laid]
    ended_at: int
    """The most room that a count has ended with. Every card still held is worth more."""


def watch(view: View) -> Watched:
    return _watch(view.played, not view.pile)


@lru_cache(maxsize=4)
def _watch(played: tuple[tuple[int, Card], ...], count_is_over: bool) -> Watched:
    table, cards, ended_at, state = piles(), [], 0, EMPTY
    for place, (seat, card) in enumerate(played, 1):
        after, points = (
            table.after.item(state, card.rank - 1),
            table.points.item(state, card.rank - 1),
        )
        room = table.room.item(after)
        if played[place][1].value > room if place < len(played) else count_is_over:
            points += table.points.item(after, END_COUNT)
            after, ended_at = EMPTY, max(ended_at, room)
        cards.append(Laid(seat, card, state, points))
        state = after
    return Watched(cards, ended_at)


def lowest_ruled_out(view: View, seat: int) -> int:
    """Each card that the seat still holds is worth more than this, or it would have been laid."""
    goes = [MAX_COUNT - go.count for go in view.goes if go.seat == seat]
    return max([watch(view).ended_at, *goes])


def holes_to_go(view: View) -> tuple[int, int]:
    """How far my side is from the game hole, and how far its nearest rival is."""
    rival = max(score for side, score in enumerate(view.scores) if side != view.side)
    return view.rules.target - view.scores[view.side], view.rules.target - rival


def street_holes(view: View) -> tuple[int, int] | None:
    """(Mine, theirs) when the cards were dealt, if both were then in the six-card last street."""
    if not (has_winning_chances(view.rules) and in_last_street(holes := list(holes_to_go(view)))):
        return None
    for laid in watch(view).cards:
        holes[laid.seat != view.seat] += laid.points
    if view.starter and view.starter.rank == JACK:
        holes[not view.owns_crib] += HEELS
    return (holes[0], holes[1]) if in_last_street(holes) else None
