"""Positions for the discard and play drills, taken from deals played out from a seed."""

import random
from collections.abc import Callable, Iterator
from itertools import islice

from cribbage.actions import Phase
from cribbage.arena.seating import take_turn
from cribbage.coach import grade, mistake_kinds, ranked
from cribbage.engine import Game
from cribbage.players import quincy
from cribbage.scoring import count_play
from cribbage.trainer.skills import SKILLS
from cribbage.view import View

_PATIENCE = 400
"""Positions to try for a kind of mistake before settling for one with any mistake in it."""


def _gaps(view: View) -> set[int]:
    return {abs(card.rank - view.pile[-1].rank) for card in view.legal} if view.pile else set()


def _scoring(view: View) -> list[bool]:
    return [bool(count_play((*view.pile, card)).items) for card in view.legal]


# Quick signs that a position could hold the mistake, to spare Master most of the looking.
_PROMISING: dict[str, Callable[[View], bool]] = {
    "feeding-crib": lambda view: not view.owns_crib,
    "starving-crib": lambda view: view.owns_crib,
    "missed-points": lambda view: any(_scoring(view)),
    "risky-lead": lambda view: not view.pile,
    "risky-count": lambda view: any(view.count + card.value in (5, 21) for card in view.legal),
    "risky-pair": lambda view: 0 in _gaps(view),
    "open-run": lambda view: bool({1, 2} & _gaps(view)),
    "planning": lambda view: bool(view.pile) and not any(_scoring(view)),
}


def position_for(skill: str, rng: random.Random) -> View:
    """A position in which this kind of mistake can be made."""
    views = filter(_PROMISING.get(skill, bool), _views(skill, rng))
    for view in islice(views, _PATIENCE):
        if skill in mistake_kinds(view):
            return view
    return next(view for view in views if mistake_kinds(view))


def closeness(view: View) -> float:
    """Higher when the best of the wrong choices is nearer to being right."""
    grades = (grade(view, choice.cards) for choice in ranked(view))
    nearest = next(graded for graded in grades if not graded.too_close)
    return -(nearest.win_lost or 0)


def _views(skill: str, rng: random.Random) -> Iterator[View]:
    phase = Phase.DISCARD if SKILLS[skill].group == "discard" else Phase.PLAY
    while True:
        seed = rng.getrandbits(32)
        game = Game(start=_scores(skill, rng), first_dealer=rng.randrange(2))
        players = [quincy("steady", seed)] * 2
        views = []
        while game.phase not in (Phase.SHOW, Phase.OVER):
            if game.phase is phase and game.turn is not None:
                view = game.view(game.turn)
                if phase is Phase.DISCARD:
                    views = [game.view(rng.randrange(2))]
                    break
                if len({card.rank for card in view.legal}) > 1:
                    views.append(view)
            take_turn(game, players, seed)
        rng.shuffle(views)
        yield from views


def _scores(skill: str, rng: random.Random) -> tuple[int, int]:
    """Near the game hole when the board is the lesson. Otherwise level and far from it."""
    if skill.startswith("board-"):
        return rng.randint(108, 119), rng.randint(108, 119)
    level = rng.randint(8, 60)
    return level, level + rng.randint(-4, 4)
