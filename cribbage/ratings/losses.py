"""What each choice gave away, in points.

The judge ranks choices by the chance of winning, but that is a poor yardstick: against a much
stronger or weaker opponent the game is soon decided, and then no blunder costs any. So the chance
lost is divided by what one point is worth just there. A point given up to play safe costs nothing.
"""

from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from cribbage.actions import Claim, Moment, stated_points
from cribbage.cards import Hand
from cribbage.coach import reasons
from cribbage.coach.choices import Choice, pegs_out, ranked, tied
from cribbage.engine import Game
from cribbage.players.stakes import races
from cribbage.record import PartialGame
from cribbage.reviewing.decisions import replay, turns
from cribbage.view import View, is_discard

_LAST_DEAL, _PER_HOLE = 12, 3.2
"""The variance of the final lead: so much at the least, and more for each hole still to go."""
_DECIDED = 0.002
"""Where a point is worth less of a game than this, points count for more than the chance does."""
_SURE = 1e-6


class Loss(NamedTuple):
    moment: Moment
    points: float
    mistake: str | None
    """A key of `MISTAKES`, if they were asked for and the choice was clearly wrong."""


def losses(game: Game | PartialGame, seat: int, name_mistakes: bool = False) -> Iterator[Loss]:
    """One for each discard and card that the seat chose freely and by itself."""
    for moment, (view, cards) in _own_choices(game, seat).items():
        is_free = is_discard(view) or len({card.rank for card in view.legal}) > 1
        if is_free and cards and (chosen := _option(view, cards)):
            is_named = name_mistakes and not tied(view, chosen)
            mistake = reasons.fault(view, chosen).kind if is_named else None
            yield Loss(moment, points_lost(view, chosen), mistake)


def points_lost(view: View, chosen: Choice) -> float:
    best = ranked(view)[0]
    if chosen is best or pegs_out(view, chosen):
        return 0.0
    points = best.points - chosen.points
    if best.worth is None or chosen.worth is None:
        return max(0.0, points)
    a_point = sum(weight * _a_point(race, best, chosen) for _, weight, race in races(view))
    return max(0.0, best.worth - chosen.worth + _DECIDED * points) / (a_point + _DECIDED)


def worth_of_a_point(chance: float, holes: int) -> float:
    """What it adds to this chance of winning, when the leader has so many holes to go."""
    lead = NormalDist(0, sqrt(_LAST_DEAL + _PER_HOLE * holes))
    return lead.pdf(lead.inv_cdf(min(max(chance, _SURE), 1 - _SURE)))


def counts(game: Game | PartialGame, seat: int) -> Iterator[bool]:
    """For each total that the seat stated by itself, whether it was right."""
    for _, position, action in replay(game) if isinstance(game, Game) else ():
        if not isinstance(action, Claim) or action.points is None or action.seat != seat:
            continue
        due, moment = position.due, position.moment(seat)
        assert due is not None
        # The reason for a card says what it pegs.
        card = moment._replace(kind="play", after=moment.after - 1)
        is_idle = due.count.in_play and not (due.count.total or action.points)
        if not (is_idle or moment in game.helped or card in game.helped):
            yield stated_points(due, action) == due.count.total


def _own_choices(game: Game | PartialGame, seat: int) -> dict[Moment, tuple[View, Hand]]:
    """No cards, where help came first."""
    made = {}  # a discard that was taken back gives way to the one that stood
    for _, deal, view, cards in turns(game):
        if view.seat == seat:
            moment = Moment(deal, seat, "discard" if is_discard(view) else "play", len(view.played))
            # Were the move that the coach stopped left out too, nobody coached could ever blunder.
            made[moment] = view, game.helped.get(moment, cards)
    return made


def _option(view: View, cards: Hand) -> Choice | None:
    return next((each for each in ranked(view) if sorted(each.cards) == sorted(cards)), None)


def _a_point(race: View, best: Choice, chosen: Choice) -> float:
    chances = {each.cards: each.win or 0.0 for each in ranked(race)}
    midway = (chances[best.cards] + chances[chosen.cards]) / 2
    return worth_of_a_point(midway, race.rules.target - max(race.scores))
