"""Deals that Master plays against itself in the last street, and what they say of its chances."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.analysis.endgame import LAST_STREET, shifted
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card, Hand
from cribbage.players.habits import fitted_habits
from cribbage.players.judge import judge_discards, ranked, searched
from cribbage.players.payoffs import for_winning, standing
from cribbage.players.simple import only_choice, wins_at_once
from cribbage.rebuild.recipe import one_deal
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
        card = ranked(view, values)[0]
        held = view.rules.hand_size - sum(seat != view.seat for seat, _ in view.played)
        if held and not wins_at_once(view, card):
            self._note(view, held, values[card.rank - 1])
        return card

    def _note(self, view: View, their_cards: int, chance: float) -> None:
        if _SURE < chance < 1 - _SURE:
            self.forecasts.append(Forecast(view.seat, their_cards, *standing(view), chance))


def play_endgame(seed: str, start: tuple[int, ...]) -> Endgame:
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
