"""The chance of winning from every score, by dynamic programming over Master's own deals.

Each deal is kept as its scores in the order they were pegged, so it can be laid over any pair of
scores, and whoever would have reached the game hole first is known.

Those deals are played for points. Near the end good players do otherwise: a dealer who needs three
keeps cards to peg with, and pone gives nothing away. So Master then plays endgames by that first
table, and the odds in the last street are shifted to agree with how they came out.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import shifted
from cribbage.analysis.tables import Floats, Table
from cribbage.analysis.winning import winning_table
from cribbage.arena.workers import worker_pool
from cribbage.cards import Card, Hand
from cribbage.engine import Game
from cribbage.players.habits import fitted_habits
from cribbage.players.judge import book_leads, discards_for_points, ranked, searched
from cribbage.players.payoffs import for_points
from cribbage.players.simple import only_choice
from cribbage.rebuild.endgames import (
    ALLOWANCES,
    FIRST_SCORE,
    FITTING_STEPS,
    STREET,
    Endgame,
    dealers_results,
    endgame_starts,
    fitted_allowances,
    play_endgame,
    refitted,
)
from cribbage.rebuild.recipe import ROUGHLY, Progress, Recipe, one_deal
from cribbage.rules import LONG_GAME
from cribbage.view import View

_DEALS = 20_000
_ENDGAMES = (10_000, 80_000)
"""In each round, which is played by the table that the rounds before it made."""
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


def dealer_wins(deals: Deals, shifts: Floats | float = 0.0) -> Floats:
    """[dealer's score, pone's]: the dealer's chance at the start of a deal.

    `shifts` move the log odds in the last street, and so every chance that leads there.
    """
    wins, log_odds = np.zeros((2, LONG_GAME, LONG_GAME))
    log_odds[FIRST_SCORE:, FIRST_SCORE:] = shifts
    # The dealer always pegs, so a deal never ends on the scores it began with.
    for scores in reversed(range(2 * LONG_GAME - 1)):
        for mine in range(max(0, scores - LONG_GAME + 1), min(scores, LONG_GAME - 1) + 1):
            theirs = scores - mine
            as_next_pone = 1 - wins[theirs:, mine:].T
            playing_on = deals.totals[: LONG_GAME - mine, : LONG_GAME - theirs]
            chance = deals.out_first[mine, theirs] + (playing_on * as_next_pone).sum()
            wins[mine, theirs] = shifted(chance, log_odds[mine, theirs])
    return wins


def fitted_wins(deals: Deals, endgames: list[Endgame], steps: int = FITTING_STEPS) -> Floats:
    """The table that agrees with the endgames, as far as they are evidence."""
    starts = np.array([endgame.start for endgame in endgames])
    shifts: Floats = np.zeros(STREET)
    for _ in range(steps):
        wins = dealer_wins(deals, shifts)
        shifts = refitted(shifts, starts, wins[tuple(starts.T)], dealers_results(wins, endgames))
    # Noise must never make a point look like a loss, or Master would refuse it.
    return -_rising(-_rising(dealer_wins(deals, shifts)).T).T


def _rising(table: Floats) -> Floats:
    """Each column with its dips and bumps levelled."""
    level: Floats = np.maximum.accumulate(table) + np.minimum.accumulate(table[::-1])[::-1]
    return level / 2


def _deal_for_points(seed: str) -> Pegged:
    return pegged_in(one_deal(ForPoints(), seed))


def _table(wins: Floats, allowances: Floats) -> Table:
    return {"dealer_wins": wins.astype(np.float32), "allowances": allowances.astype(np.float16)}


def _endgames(wins: Floats, count: int, seed: str, progress: Progress) -> list[Endgame]:
    seeds, starts = [f"{seed}/{number}" for number in range(count)], endgame_starts(wins, count)
    draft = "winning", _table(wins, np.zeros(ALLOWANCES))
    with worker_pool(initializer=tables.use_draft, initargs=draft) as pool:
        played = pool.map(play_endgame, seeds, starts, chunksize=_AT_A_TIME)
        return list(progress(played, total=count))


def _build(progress: Progress) -> Table:
    seeds = [f"winning/{number}" for number in range(_DEALS)]
    with worker_pool() as pool:
        played = pool.map(_deal_for_points, seeds, chunksize=_AT_A_TIME)
        deals = summed_up(progress(played, total=_DEALS))
    wins = dealer_wins(deals)
    endgames: list[Endgame] = []
    for number, count in enumerate(_ENDGAMES):
        latest = _endgames(wins, count, f"winning/endgame/{number}", progress)
        endgames += latest
        wins = fitted_wins(deals, endgames)
    return _table(wins, fitted_allowances(wins, latest))


def _probe() -> Floats:
    deals = summed_up(_deal_for_points(f"winning/probe/{number}") for number in range(8))
    starts = endgame_starts(winning_table(), 4)
    endgames = [play_endgame(f"winning/probe/{start}", start) for start in starts]
    # Scaled down, as the search's last digits differ from one processor to another.
    forecasts = [each.chance / 1000 for endgame in endgames for each in endgame.forecasts]
    return np.append(fitted_wins(deals, endgames, steps=1)[::6, ::6], forecasts)


WINNING = Recipe("winning", "the chance of winning from every score", _build, _probe)
