"""The chance of winning from every score, by dynamic programming over Master's own deals.

Each deal is kept as its scores in the order they were pegged, so it can be laid over any pair of
scores, and whoever would have reached the game hole first is known.

Those deals are played for points. In the last street good players do otherwise, so the chances
there are the ones that `endgame` learned.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.tables import Floats, Table
from cribbage.arena.workers import worker_pool
from cribbage.cards import Card, Hand
from cribbage.engine import Game
from cribbage.players.habits import fitted_habits
from cribbage.players.judge import discards_for_points, ranked, searched
from cribbage.players.leads import book_leads
from cribbage.players.simple import only_choice
from cribbage.players.tallies import for_points
from cribbage.rebuild.recipe import ROUGHLY, Progress, Recipe, one_deal
from cribbage.rules import LAST_STREET, LONG_GAME
from cribbage.view import View

FIRST_SCORE = LONG_GAME - LAST_STREET
_DEALS = 20_000
_AT_A_TIME = 100

Pegged = list[tuple[int, int]]
"""A deal's scores in order, each as (seat, points). Seat 0 dealt."""


class ForPoints:
    """Master with no eye on the board, which needs no table of chances."""

    def discard(self, view: View) -> Hand:
        return discards_for_points(view)[0].cards

    def play(self, view: View) -> Card:
        if forced := only_choice(view):
            return forced
        values = book_leads(view) or searched(view, for_points(), fitted_habits(), ROUGHLY)
        return ranked(view, values)[0]


class Deals(NamedTuple):
    out_first: Floats
    """[dealer's score, pone's]: the chance that the dealer wins during a deal from there."""
    totals: Floats
    """[dealer's points, pone's]: the chance of each in a whole deal."""


def pegged_in(game: Game) -> Pegged:
    return [(event.seat, event.worth) for event in game.events]


def summed_up(deals: Iterable[Pegged]) -> Deals:
    holes = LONG_GAME - np.arange(LONG_GAME)
    out_first, totals = np.zeros((2, LONG_GAME, LONG_GAME))
    for pegged in deals:
        seats, points = np.transpose(pegged)
        dealer, pone = (np.cumsum(points * (seats == seat)) for seat in (0, 1))
        out_first += dealer.searchsorted(holes)[:, None] < pone.searchsorted(holes)
        totals[dealer[-1], pone[-1]] += 1
    return Deals(out_first / totals.sum(), totals / totals.sum())


def dealer_wins(deals: Deals, street: Floats | None = None) -> Floats:
    """[dealer's score, pone's]: the dealer's chance at the start of a deal.

    `street` gives them for the last street, and so moves every chance that leads there.
    """
    wins = np.zeros((LONG_GAME, LONG_GAME))
    # The dealer always pegs, so a deal never ends on the scores it began with.
    for scores in reversed(range(2 * LONG_GAME - 1)):
        for mine in range(max(0, scores - LONG_GAME + 1), min(scores, LONG_GAME - 1) + 1):
            theirs = scores - mine
            as_next_pone = 1 - wins[theirs:, mine:].T
            playing_on = deals.totals[: LONG_GAME - mine, : LONG_GAME - theirs]
            chance = deals.out_first[mine, theirs] + (playing_on * as_next_pone).sum()
            if street is not None and min(mine, theirs) >= FIRST_SCORE:
                chance = street[mine - FIRST_SCORE, theirs - FIRST_SCORE]
            wins[mine, theirs] = chance
    return wins


def table_from(deals: Deals) -> Table:
    wins = dealer_wins(deals, tables.load("endgame")["dealer_wins"][::-1, ::-1].clip(0, 1))
    # Noise must never make a point look like a loss, or Master would refuse it.
    return {"dealer_wins": -_rising(-_rising(wins).T).T.astype(np.float32)}


def _rising(table: Floats) -> Floats:
    """Each column with its dips and bumps levelled."""
    level: Floats = np.maximum.accumulate(table) + np.minimum.accumulate(table[::-1])[::-1]
    return level / 2


def _deal_for_points(seed: str) -> Pegged:
    return pegged_in(one_deal(ForPoints(), seed))


def _build(progress: Progress) -> Table:
    seeds = [f"winning/{number}" for number in range(_DEALS)]
    with worker_pool() as pool:
        played = pool.map(_deal_for_points, seeds, chunksize=_AT_A_TIME)
        return table_from(summed_up(progress(played, total=_DEALS)))


def _probe() -> Floats:
    deals = summed_up(_deal_for_points(f"winning/probe/{number}") for number in range(8))
    return table_from(deals)["dealer_wins"][::6, ::6]


WINNING = Recipe("winning", "the chance of winning from every score", _build, _probe)
