"""The chance of winning from every score, by dynamic programming over Master's own deals.

Each deal is kept as its scores in the order they were pegged, so it can be laid over any pair of
scores, and whoever would have reached the game hole first is known.

Those deals are played for points. Near the end good players do otherwise: a dealer who needs three
keeps cards to peg with, and pone gives nothing away. So Master then plays endgames by that first
table, and the odds in the last street are shifted to agree with how they came out.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.analysis import tables
from cribbage.analysis.endgame import LAST_STREET, shifted
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.analysis.winning import winning_table
from cribbage.arena.workers import worker_pool
from cribbage.cards import Card, Hand
from cribbage.engine import Game
from cribbage.players.habits import fitted_habits
from cribbage.players.judge import book_leads, discards_for_points, judge_discards, ranked, searched
from cribbage.players.payoffs import for_points, for_winning
from cribbage.players.simple import only_choice, wins_at_once
from cribbage.players.stakes import standing
from cribbage.rebuild.recipe import ROUGHLY, Progress, Recipe, one_deal
from cribbage.rules import LONG_GAME, STANDARD
from cribbage.view import View

FIRST_SCORE = LONG_GAME - LAST_STREET
STREET = (LAST_STREET, LAST_STREET)
ALLOWANCES = (2, STANDARD.cards_dealt + 1, *STREET)
"""[whether I deal, cards that they hold, my place in the street, theirs]"""
FITTING_STEPS = 6

_HOLES = LAST_STREET - np.arange(LAST_STREET)
_SURE = 0.002
"""A forecast as near as this to certainty is left out, as no shift of its odds would move it."""
_SHARED = 0.7
"""The likely size of a shift that neighbours share, in log odds, with one hole to go."""
_NEIGHBOURLY = 0.6
"""Scores are neighbours when their holes to go are within about this fraction of each other."""
_OWN = 0.35
"""The same for a shift of one pair of scores alone: needing three is unlike needing two."""

_DEALS = 20_000
_ENDGAMES = (10_000, 80_000)
"""In each round, which is played by the table that the rounds before it made."""
_AT_A_TIME = 100

Pegged = list[tuple[int, int]]
"""A deal's scores in order, each as (seat, points). Seat 0 dealt."""


class Forecast(NamedTuple):
    """What Master expected at one decision."""

    seat: int
    their_cards: int
    mine: int
    theirs: int
    chance: float


class Endgame(NamedTuple):
    """Scores are the dealer's, who is seat 0, and then pone's."""

    start: tuple[int, ...]
    end: tuple[int, ...]
    forecasts: list[Forecast]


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


@dataclass
class _Forecasting:
    """Master, noting its chance at each choice."""

    forecasts: list[Forecast] = field(default_factory=list)

    def discard(self, view: View) -> Hand:
        best = judge_discards(view)[0]
        self._note(view, view.rules.cards_dealt, best.win or 0.0)
        return best.cards

    def play(self, view: View) -> Card:
        if forced := only_choice(view):
            return forced
        values = searched(view, for_winning(view), fitted_habits())
        card = ranked(view, values, as_chances=True)[0]
        held = view.rules.hand_size - sum(seat != view.seat for seat, _ in view.played)
        if held and not wins_at_once(view, card):
            self._note(view, held, values[card.rank - 1])
        return card

    def _note(self, view: View, their_cards: int, chance: float) -> None:
        if _SURE < chance < 1 - _SURE:
            self.forecasts.append(Forecast(view.seat, their_cards, *standing(view), chance))


def play_endgame(seed: str, start: tuple[int, ...]) -> Endgame:
    """A deal that Master plays against itself in the last street."""
    player = _Forecasting()
    return Endgame(start, one_deal(player, seed, start).scores, player.forecasts)


def endgame_starts(wins: Floats, count: int) -> list[tuple[int, ...]]:
    """Pairs of scores, most of them where the game is in the balance and the end is nearest."""
    street = wins[FIRST_SCORE:, FIRST_SCORE:]
    shares = (np.sqrt(street * (1 - street)) / np.outer(_HOLES + 1, _HOLES + 1)).cumsum()
    cells = shares.searchsorted((np.arange(count) + 0.5) / count * shares[-1])
    scores = FIRST_SCORE + np.column_stack(np.unravel_index(cells, STREET))
    return [tuple(pair) for pair in scores.tolist()]


def dealers_results(wins: Floats, endgames: list[Endgame]) -> Floats:
    """The dealer's chance once each deal was over."""
    as_next_pone = np.zeros((LONG_GAME + 1, LONG_GAME + 1))
    as_next_pone[:-1, :-1], as_next_pone[-1] = 1 - wins.T, 1
    results: Floats = as_next_pone[tuple(np.array([each.end for each in endgames]).T)]
    return results


def refitted(shifts: Floats, scores: Ints, predicted: Floats, results: Floats) -> Floats:
    """Shifts of the log odds across the street that fit better than these, which gave `predicted`.

    This is one Newton step of a logistic regression whose prior is a Gaussian process.
    """
    cells = np.ravel_multi_index(tuple((scores - FIRST_SCORE).T), STREET)
    surprise = np.bincount(cells, results - predicted, shifts.size)
    evidence = np.bincount(cells, predicted * (1 - predicted), shifts.size)
    system = np.eye(shifts.size) + evidence[:, None] * _prior()
    better: Floats = _prior() @ np.linalg.solve(system, surprise + evidence * shifts.ravel())
    return better.reshape(STREET)


@cache
def _prior() -> Floats:
    """The covariance of the shifts, which fade as the side nearer home has further to go."""
    distances = np.subtract.outer(np.log(_HOLES + 1), np.log(_HOLES + 1))
    alike = np.exp(-((distances / _NEIGHBOURLY) ** 2) / 2)
    nearer = np.minimum.outer(_HOLES, _HOLES).ravel()
    shared = _SHARED / np.sqrt(nearer)
    return np.kron(alike, alike) * np.outer(shared, shared) + np.diag((_OWN / nearer) ** 2)


def fitted_allowances(wins: Floats, endgames: list[Endgame]) -> Floats:
    """The shifts that make forecasts come true, from endgames that were played without any."""
    rows = [
        (*forecast, 1 - result if forecast.seat else result)
        for endgame, result in zip(endgames, dealers_results(wins, endgames), strict=True)
        for forecast in endgame.forecasts
    ]
    facts, (chances, results) = np.array(rows)[:, :-2].astype(int), np.array(rows)[:, -2:].T
    allowances = np.zeros(ALLOWANCES)
    for seat, their_cards in np.unique(facts[:, :2], axis=0).tolist():
        these = (facts[:, :2] == (seat, their_cards)).all(axis=1)
        scores, shifts = facts[these, 2:], allowances[int(seat == 0), their_cards]
        for _ in range(FITTING_STEPS):
            predicted = shifted(chances[these], shifts[tuple((scores - FIRST_SCORE).T)])
            shifts[:] = refitted(shifts, scores, predicted, results[these])
    return allowances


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
