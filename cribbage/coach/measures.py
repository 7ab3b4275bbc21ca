"""What a move is measured in: the chance of winning or, where skunks count, what they add to it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cribbage.analysis.races import open_races, prospects
from cribbage.players.judge import Option
from cribbage.players.stakes import expected
from cribbage.rules import Rules
from cribbage.wording import percent, signed

NOTICEABLE = 0.005
"""The least chance of a skunk that is shown."""


class Odds(NamedTuple):
    """How a game looks from one side. Skunks that do not count are left at nothing."""

    win: float
    bonus: float = 0.0
    skunk: float = 0.0
    skunked: float = 0.0

    @staticmethod
    def of(option: Option) -> "Odds":
        assert option.win is not None
        return Odds(option.win, option.bonus, option.skunk, option.skunked)

    @staticmethod
    def at(
        scores: tuple[int, int], rules: Rules, chance: Callable[[tuple[int, int]], float]
    ) -> "Odds":
        """`chance` is that of winning from any scores, mine and theirs, at this same moment."""
        if not rules.skunk_lines:
            return Odds(chance(scores))
        races = open_races(scores, rules)
        found = prospects((name, weight, np.array([chance(it)])) for name, weight, it in races)
        return Odds(*(figures.item() for figures in found))

    @property
    def worth(self) -> float:
        return self.win + self.bonus

    def expected(self, rules: Rules) -> float:
        """In the `Measure` of these rules."""
        return expected(rules, self.win, self.worth, self.skunk) if rules.skunk_lines else self.win

    def theirs(self) -> "Odds":
        return Odds(1 - self.win, -self.bonus, self.skunked, self.skunk)


class Measure(NamedTuple):
    name: str
    unit: str
    """Empty for a chance."""
    lowest: int
    highest: int

    def text(self, value: float, decimals: int = 0) -> str:
        """With the decimals that a chance would have as a percentage."""
        if not self.unit:
            return percent(value, decimals)
        return signed(value, decimals + 2) if self.lowest < 0 else f"{value:.{decimals + 2}f}"


def measure_of(rules: Rules) -> Measure:
    if not rules.skunk_lines:
        return Measure("Chance of winning", "", 0, 1)
    if rules.scoring == "tournament":
        return Measure("Expected game points", "game points", 0, 3)
    most = rules.games_won(0)
    return Measure("Expected games", "games", -most, most)


class Loss(NamedTuple):
    """How a move looks, beside how the right one would have."""

    right: Odds
    made: Odds

    @staticmethod
    def of(best: Option, chosen: Option) -> "Loss | None":
        return None if best.win is None else Loss(Odds.of(best), Odds.of(chosen))

    def amount(self, rules: Rules) -> float:
        """In the `Measure` of these rules."""
        return max(0.0, self.right.expected(rules) - self.made.expected(rules))

    def gift(self, rules: Rules) -> float:
        """What it hands the other side. In game points that is not always the same."""
        return Loss(self.made.theirs(), self.right.theirs()).amount(rules)

    def said(self, rules: Rules, briefly: bool = False) -> str:
        """ "4.3% chance of winning", or "0.12 games"."""
        unit, amount = measure_of(rules).unit, self.amount(rules)
        if not unit:
            return f"{amount:.1%}" + " chance of winning" * (not briefly)
        # Being skunked in a tournament loses no game point, so it has to be named.
        risk = self.made.skunked - self.right.skunked
        if rules.scoring == "tournament" and amount < NOTICEABLE <= risk:
            return f"{risk:.1%} " + ("more skunks" if briefly else "chance of escaping a skunk")
        return f"{amount:.{3 if amount < 0.1 else 2}f} {unit}"


def ranking(rules: Rules) -> str:
    """What puts the moves in order, where there are winning chances."""
    if not rules.skunk_lines:
        return "Ranked by the chance of winning."
    if rules.scoring == "tournament":
        return "Ranked by expected game points, with a little weight on not being skunked."
    return "Skunks count, so moves are ranked by expected games: those won less those lost."


def expected_after(option: Option, rules: Rules) -> float | None:
    """Games or game points. None where skunks do not count, or the chances are not known."""
    return Odds.of(option).expected(rules) if rules.skunk_lines and option.win is not None else None


def skunk_odds(skunk: float, skunked: float) -> list[str]:
    """The chances each way, leaving out one that is negligible."""
    chances = {"you skunk them": skunk, "they skunk you": skunked}
    return [f"{who} {percent(chance)}" for who, chance in chances.items() if chance >= NOTICEABLE]
