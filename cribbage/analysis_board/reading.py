"""What another seat is likely to hold and to lay next, if it plays as Master does."""

from typing import NamedTuple

from cribbage.actions import Phase
from cribbage.analysis.ranks import multiset_counts
from cribbage.analysis.tables import Floats
from cribbage.cards import BARE_RANKS, Card
from cribbage.notation import GO
from cribbage.players.beliefs import Belief, Doubt, inferred
from cribbage.players.habits import fitted_habits
from cribbage.players.replies import next_card
from cribbage.players.watching import street_holes
from cribbage.position import Position
from cribbage.rules import MAX_COUNT
from cribbage.view import View

_POSSIBLE = 1e-6
_DOUBT = Doubt(odd_keeps=0.04, whim=0.01)
"""Chosen with `benchmarks.reading`. In the last street even Master is hard to read."""


class Clue(NamedTuple):
    """Something that the seat did, and the chances as they stood after it."""

    move: Card | str | None
    """A card, or `GO` when it could not play. None is the start of the play."""
    faced: int
    """The running count before it."""
    chances: Floats


def believed(view: View, seat: int) -> Belief:
    """The judge's belief, with less of the doubt that it keeps in hand for unlike players."""
    return inferred(view, seat, fitted_habits(), None if street_holes(view) else _DOUBT)


def likely_cards(position: Position, seat: int = 1) -> Floats:
    """[rank]: the chance that the seat still holds one. Before the discard, that it keeps one."""
    belief = believed(position.next_view(), seat)
    chances: Floats = belief.odds @ (multiset_counts(belief.size) > 0)
    return chances.clip(0, 1)


def clues(position: Position, seat: int = 1) -> list[Clue]:
    """From the start of the play, each card and go that changed the reading of this seat."""
    before = position.changed(play=(), scores=position.next_view().scores)
    found = [Clue(None, 0, likely_cards(before, seat))]
    for laid, move in enumerate(position.play, 1):
        if isinstance(move, Card) and before.count + move.value > MAX_COUNT:
            before = _once_the_count_ends(before, seat, found)
        after = before.changed(play=position.play[:laid])
        if before.turn == seat:
            found.append(Clue(move, before.count, likely_cards(after, seat)))
        before = after
    return found


def _once_the_count_ends(position: Position, seat: int, found: list[Clue]) -> Position:
    """Whoever laid the last card of a count says no go, but has shown that nothing else fits."""
    ended = position.changed(play=[*position.play, GO])
    if position.turn == seat:
        found.append(Clue(GO, position.count, likely_cards(ended, seat)))
    return ended


def likely_replies(position: Position) -> dict[Card | str, float]:
    """When it is another seat's turn: each rank that it can lay, or `GO`, with its chance."""
    seat, view = position.turn, position.next_view()
    if not seat or position.phase not in (Phase.CUT, Phase.PLAY):
        return {}
    odds = next_card(view, seat, believed(view, seat), None)
    go = float(1 - odds.sum())
    replies: dict[Card | str, float] = {**dict(zip(BARE_RANKS, odds.tolist(), strict=True)), GO: go}
    return {move: chance for move, chance in replies.items() if chance > _POSSIBLE}
