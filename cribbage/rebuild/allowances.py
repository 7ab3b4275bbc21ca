"""How much too hopeful the last street's chances are, from deals that Master plays with itself.

There is one figure for each seat and each number of cards that the other still holds.
"""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from cribbage.analysis.allowances import nearness, shifted
from cribbage.analysis.endings import split_endings
from cribbage.analysis.hands import splits
from cribbage.analysis.outlook import outcomes
from cribbage.analysis.tables import Floats, Table
from cribbage.analysis.winning import win_probability
from cribbage.arena.workers import worker_pool
from cribbage.cards import Card, Hand
from cribbage.players.judge import ranked, worth_of_cards
from cribbage.players.simple import only_choice
from cribbage.players.stakes import standing
from cribbage.players.watching import holes_to_go
from cribbage.rebuild.recipe import Progress, Recipe, one_deal
from cribbage.rules import LONG_GAME, STANDARD
from cribbage.support.threads import one_thread
from cribbage.view import View

_DEALS = 10_000
_STARTS = range(LONG_GAME - 14, LONG_GAME - 1)
_AT_A_TIME = 100
_STEPS = 8
_CAUTION = 1.0
"""Draws a figure with little evidence towards no shift at all."""


class Hope(NamedTuple):
    """What Master expected at one decision, before any allowance."""

    dealer: bool
    their_cards: int
    my_holes: int
    their_holes: int
    chance: float


@dataclass
class _Hoping:
    hopes: list[Hope] = field(default_factory=list)

    def discard(self, view: View) -> Hand:
        dealt, dealer, holes = tuple(sorted(view.hand)), view.owns_crib, holes_to_go(view)
        ends = outcomes(dealer, standing(view), view.rules)
        chances = split_endings(dealt, dealer, holes, "skilled").wins(ends)
        self.hopes.append(Hope(dealer, len(dealt), *holes, chances.max()))
        return splits(dealt)[chances.argmax()][1]

    def play(self, view: View) -> Card:
        if forced := only_choice(view):
            return forced
        values = worth_of_cards(view)
        held = view.rules.hand_size - sum(seat != view.seat for seat, _ in view.played)
        chance = min(1, max(0, *values.values()))
        if held:
            self.hopes.append(Hope(view.owns_crib, held, *holes_to_go(view), chance))
        return ranked(view, values, as_chances=True)[0]


@one_thread()
def hopes_and_results(seed: str) -> list[tuple[float, ...]]:
    """Each `Hope` of a deal, and then that seat's chance once the deal was over."""
    player = _Hoping()
    dealer, pone = one_deal(player, seed, random.Random(seed).choices(_STARTS, k=2)).scores
    dealers = win_probability(dealer, pone, dealer=False)
    return [(*hope, dealers if hope.dealer else 1 - dealers) for hope in player.hopes]


def fitted(rows: Floats) -> Floats:
    """[whether I deal, cards that they hold]: a logistic regression, by Newton's method."""
    (dealer, held, *holes), (chances, results) = rows.T[:4].astype(int), rows.T[4:]
    log_odds, weights = np.zeros((2, STANDARD.cards_dealt + 1)), nearness(*holes)
    for _ in range(_STEPS):
        expected = shifted(chances, log_odds[dealer, held] * weights)
        surprise, evidence = -_CAUTION * log_odds, np.full_like(log_odds, _CAUTION)
        np.add.at(surprise, (dealer, held), weights * (results - expected))
        np.add.at(evidence, (dealer, held), weights**2 * expected * (1 - expected))
        log_odds += surprise / evidence
    return log_odds


def _build(progress: Progress) -> Table:
    seeds = [f"allowances/{number}" for number in range(_DEALS)]
    with worker_pool() as pool:
        deals = progress(pool.map(hopes_and_results, seeds, chunksize=_AT_A_TIME), total=_DEALS)
        return {"log_odds": fitted(np.array([row for deal in deals for row in deal])).round(3)}


def _probe() -> Floats:
    rows = [row for number in range(4) for row in hopes_and_results(f"allowances/probe/{number}")]
    # Scaled down, as the last digits differ from one processor to another.
    return fitted(np.array(rows)) / 5000


ALLOWANCES = Recipe("allowances", "how much better than the networks Master plays", _build, _probe)
