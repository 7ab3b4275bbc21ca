"""A game gone through again, with each discard, card and count judged as it came."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cribbage.actions import Action, Claim, Discard, Due, Play, settle
from cribbage.cards import Card
from cribbage.coach import Grade, grade
from cribbage.deduction import find
from cribbage.engine import Game
from cribbage.players.playouts import stakes
from cribbage.record import PartialGame
from cribbage.support.caches import workings
from cribbage.view import View


class Turn(NamedTuple):
    """A `Decision` that has yet to be graded."""

    action: int
    deal: int
    view: View
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Decision:
    """One discard or one card in the play."""

    action: int
    """An index into the game's actions, or into its moments if it is known in part."""
    deal: int
    """Counted from 1."""
    view: View
    """What the player knew."""
    grade: Grade

    @property
    def seat(self) -> int:
        return self.view.seat


@dataclass(frozen=True)
class Miscount:
    """A total that a player stated wrongly."""

    action: int
    deal: int
    due: Due
    said: int
    """As it was typed."""
    stated: int
    """What that asks for: 19 for a hand is nothing."""
    points_lost: float
    """Nothing, but under muggins, club counting or tournament rules."""

    @property
    def seat(self) -> int:
        return self.due.seat


def replay(game: Game) -> Iterator[tuple[int, Game, Action]]:
    """Each action with its index, and one copy of the game that stands just before it."""
    position = game.replayed(0)
    for index, action in enumerate(game.actions):
        yield index, position, action
        position.apply(action)


def cards_of(action: Discard | Play) -> tuple[Card, ...]:
    return action.cards if isinstance(action, Discard) else (action.card,)


def turns(game: Game | PartialGame) -> Iterator[Turn]:
    """Each discard and card for which enough is known to judge it."""
    if isinstance(game, Game):
        for index, position, action in replay(game):
            if isinstance(action, Discard | Play):
                yield Turn(index, len(position.deals), position.view(action.seat), cards_of(action))
        return
    for index, (number, deal, place) in enumerate(game.moments()):
        kind, seat, cards = deal.moments[place][:3]
        size = {"discard": game.rules.cards_laid_away, "play": 1}.get(kind)
        if len(cards) == size and (view := deal.view(seat, place)):
            held = tuple(find(card, view.hand) or card for card in cards)
            yield Turn(index, number, view, held)


def decisions(game: Game | PartialGame, seat: int | None = None) -> Iterator[Decision]:
    """One seat's decisions, or everyone's."""
    for action, deal, view, cards in turns(game):
        if seat in (None, view.seat):
            yield Decision(action, deal, view, grade(view, cards))
    workings.clear()  # nobody will ask about these again, and a game's ending holds megabytes


def miscounts(game: Game | PartialGame) -> Iterator[Miscount]:
    """None are found in a game that is known in part, where their cost cannot be told."""
    for index, position, action in replay(game) if isinstance(game, Game) else ():
        due = position.due
        if not isinstance(action, Claim) or action.points is None or due is None:
            continue
        if (stated := due.count.meant_by(action.points)) != due.count.total:
            worth = stakes(due.seat, game.rules)
            pegged = settle(due, action, game.rules, position.scores)
            lost = due.count.total - sum(worth[seat] * points for seat, _, points in pegged)
            yield Miscount(index, len(position.deals), due, action.points, stated, lost)
