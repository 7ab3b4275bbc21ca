"""The chance of winning from every score, by dynamic programming over Master's own deals.

Each deal is kept as its scores in the order they were pegged, so it can be laid over any pair of
scores, and whoever would have reached the game hole first is known.
"""

from collections.abc import Iterable

import numpy as np

from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.cards import Card
from cribbage.engine import Game
from cribbage.players.habits import fitted_habits
from cribbage.players.judge import book_leads, discards_for_points, ranked, searched
from cribbage.players.payoffs import for_points
from cribbage.players.simple import only_choice
from cribbage.protocol import View
from cribbage.rebuild.recipe import Progress, Recipe
from cribbage.rebuild.selfplay import ROUGHLY, one_deal
from cribbage.rules import LONG_GAME

_DEALS = 15_000


class ForPoints:
    """Master with no eye on the board, which needs no table of chances."""

    def discard(self, view: View) -> tuple[Card, ...]:
        return discards_for_points(view)[0].cards

    def play(self, view: View) -> Card:
        if forced := only_choice(view):
            return forced
        values = book_leads(view) or searched(view, for_points(), fitted_habits(), ROUGHLY)
        return ranked(view, values)[0]


def _arrivals(game: Game) -> list[Ints]:
    """For the dealer and for pone, [holes - 1]: at which score of the deal it has gone so far."""
    holes = np.arange(1, LONG_GAME + 1)
    return [
        np.cumsum([event.worth * (event.seat == seat) for event in game.events]).searchsorted(holes)
        for seat in (0, 1)
    ]


def dealer_wins(deals: Iterable[Game]) -> Floats:
    """[dealer's score, pone's]: the dealer's chance at the start of a deal."""
    out_first = np.zeros((LONG_GAME, LONG_GAME))
    totals = np.zeros((LONG_GAME, LONG_GAME))
    for game in deals:
        dealer, pone = _arrivals(game)
        out_first += dealer[:, None] < pone
        totals[game.scores] += 1
    out_first = out_first[::-1, ::-1] / totals.sum()
    totals /= totals.sum()

    # The dealer always pegs, so a deal never ends on the scores it began with.
    wins = np.zeros((LONG_GAME, LONG_GAME))
    for scores in reversed(range(2 * LONG_GAME - 1)):
        for mine in range(max(0, scores - LONG_GAME + 1), min(scores, LONG_GAME - 1) + 1):
            theirs = scores - mine
            as_next_pone = 1 - wins[theirs:, mine:].T
            playing_on = totals[: LONG_GAME - mine, : LONG_GAME - theirs]
            wins[mine, theirs] = out_first[mine, theirs] + (playing_on * as_next_pone).sum()
    return wins


def _build(progress: Progress) -> Table:
    deals = (one_deal(ForPoints(), f"winning/{deal}") for deal in progress(range(_DEALS)))
    return {"dealer_wins": dealer_wins(deals).astype(np.float32)}


def _probe() -> Floats:
    deals = (one_deal(ForPoints(), f"winning/probe/{deal}") for deal in range(8))
    return dealer_wins(deals)[::10, ::10]


WINNING = Recipe("winning", "the chance of winning from every score", _build, _probe)
