"""Are the cards fair? A person's deals and cuts, and their opponents', against the exact odds."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from cribbage.cards import JACK, RANKS
from cribbage.engine import Game
from cribbage.record import PartialGame
from cribbage.reviewing.odds import Draw, cards_of_rank, cut_help, deal_strength
from cribbage.reviewing.studies import Findings, Study

MEASURES = {
    "strength": "Best hand in a deal, in points",
    "fives": "Fives in a deal",
    "cut": "Points that the cut adds",
    "heels": "Jacks cut, for each deal as dealer",
}
SIDES = ("you", "opponents")
_ENOUGH_DEALS = 20
_ENOUGH_EXPECTED = 5
"""With fewer, a total is too far from a bell curve for its standard deviation to mean much."""


class Comparison(NamedTuple):
    """One measure, as an average for a deal."""

    measure: str
    side: str
    deals: int
    observed: float
    expected: float
    spread: float
    """The standard deviation of `observed` under a fair shuffle."""

    @property
    def enough(self) -> bool:
        return self.deals >= _ENOUGH_DEALS and self.deals * self.expected >= _ENOUGH_EXPECTED

    @property
    def deviations(self) -> float:
        return (self.observed - self.expected) / self.spread if self.spread else 0.0

    @property
    def chance(self) -> float:
        """How often a fair shuffle strays at least this far, either way."""
        return math.erfc(abs(self.deviations) / math.sqrt(2))


def _draws(game: Game, seat: int) -> Iterator[tuple[str, Draw]]:
    for deal in game.deals:
        yield "strength", deal_strength(deal.dealt[seat], game.rules)
        yield "fives", cards_of_rank(deal.dealt[seat], 5)
        if deal.starter:
            yield "cut", cut_help(deal, seat, game.rules)
            if deal.dealer == seat:
                yield "heels", cards_of_rank([deal.starter], JACK)


def _examine(game: Game | PartialGame, seat: int) -> dict[str, Any] | None:
    if isinstance(game, PartialGame):
        return None  # the hands that people remember are no fair sample of those dealt
    rules = game.rules
    totals = np.zeros((len(MEASURES), len(SIDES), 4))
    # One opponent stands for them all: two hands of one deal would not be independent.
    for side, sitter in enumerate((seat, rules.seat_after(seat))):
        for measure, draw in _draws(game, sitter):
            totals[list(MEASURES).index(measure), side] += (1, *draw)
    starters = [deal.starter.rank for deal in game.deals if deal.starter]
    return {"totals": totals.round(4).ravel().tolist(), "starters": starters}


FAIRNESS = Study("fairness", _examine)


def comparisons(found: Findings) -> list[Comparison]:
    if not found.by_game:
        return []
    totals = np.sum([each["totals"] for each in found.by_game.values()], axis=0)
    names = [(measure, side) for measure in MEASURES for side in SIDES]
    return [
        Comparison(*name, int(deals), value / deals, mean / deals, math.sqrt(variance) / deals)
        for name, (deals, value, mean, variance) in zip(
            names, totals.reshape(-1, 4).tolist(), strict=True
        )
        if deals
    ]


def starter_counts(found: Findings) -> list[int]:
    """How often each rank was cut, ace first."""
    ranks = Counter(rank for each in found.by_game.values() for rank in each["starters"])
    return [ranks[rank] for rank in range(1, len(RANKS) + 1)]


def is_suspect(compared: list[Comparison]) -> bool:
    """Whether any measure is further out than a fair shuffle puts one of them 1 time in 100."""
    judged = [each for each in compared if each.enough]
    return any(each.chance < 0.01 / len(judged) for each in judged)


class Side(NamedTuple):
    who: str
    observed: float
    expected: float
    deviations: float
    remark: str


class Fairness(NamedTuple):
    deals: int
    verdict: str
    measures: dict[str, list[Side]]
    starters: list[int]
    """How often each rank was cut."""


def fairness_panel(found: Findings) -> Fairness:
    compared = comparisons(found)
    measures = {
        label: [_side(each) for each in compared if each.measure == measure]
        for measure, label in MEASURES.items()
    }
    deals = compared[0].deals if compared else 0
    return Fairness(deals, _verdict(compared), measures, starter_counts(found))


def _verdict(compared: list[Comparison]) -> str:
    if not any(each.enough for each in compared):
        return "It is too soon to tell. Play a few more games, and look again."
    if is_suspect(compared):
        return "Something here is further from the odds than a fair shuffle usually strays."
    return "Yes, as far as these games can show. Nothing here is beyond ordinary luck."


def _side(each: Comparison) -> Side:
    if not each.enough:
        remark = "too few to tell"
    elif abs(each.deviations) < 2:
        remark = "ordinary"
    else:
        odds = f"1 in {min(1 / max(each.chance, 1e-9), 1e6):,.0f}"
        remark = f"{'high' if each.deviations > 0 else 'low'}: {odds} strays this far"
    who = "You" if each.side == "you" else "Opponent"
    return Side(who, each.observed, each.expected, each.deviations, remark)
