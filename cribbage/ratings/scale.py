"""The scale, and where Quincy's levels stand on it. `benchmarks.rating_scale` measures both."""

import json
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from cribbage.paths import DATA
from cribbage.players.levels import TABLE_LEVELS

PATH = DATA / "rating.json"
MASTER = 2000
"""The top of the scale: Master is the judge, and so loses nothing."""
TEN_TO_ONE = 400
"""The difference at which the odds are ten to one, as in chess."""
_LEVEL_WITH = 8


class Scale(NamedTuple):
    weights: dict[str, float]
    """For discards and for the play: what it costs to lose a point at every choice."""
    levels: dict[str, dict[str, float]]
    """Weakest first: the points that each loses at a choice of either kind, on average."""

    def cost(self, level: str, part: str) -> float:
        return self.weights[part] * self.levels[level][part]

    @property
    def landmarks(self) -> dict[str, int]:
        return {
            level: round(MASTER - sum(self.cost(level, part) for part in self.weights))
            for level in self.levels
        }

    def like(self, part: str, cost: float) -> float:
        """The rating of a player whose one part costs this much, and whose other is to match."""
        marks = [(self.cost(level, part), value) for level, value in self.landmarks.items()]
        for (less, above), (more, below) in pairwise(reversed(marks)):
            if cost <= more:
                return above + (below - above) * (cost - less) / (more - less)
        return MASTER - (MASTER - below) * cost / more


@cache
def scale() -> Scale:
    saved = json.loads(PATH.read_text(encoding="utf-8"))
    return Scale(saved["weights"], saved["levels"])


def win_chance(mine: float, theirs: float) -> float:
    """In a game to 121, when either is as likely to deal first."""
    return 1 / (1 + 10 ** ((theirs - mine) / TEN_TO_ONE))


def closest_level(value: float) -> str:
    """Of those at the table, the one that makes the most even game."""
    landmarks = scale().landmarks
    return min(TABLE_LEVELS, key=lambda level: abs(landmarks[level] - value))


def suits(level: str, interval: tuple[int, int]) -> bool:
    """Whether this level is the closest to any rating in the interval."""
    low, high = (TABLE_LEVELS.index(closest_level(end)) for end in interval)
    return level in TABLE_LEVELS[low : high + 1]


def standing(value: float) -> str:
    marks = [(mark, level.capitalize()) for level, mark in scale().landmarks.items()]
    nearest, name = min(marks, key=lambda mark: abs(mark[0] - value))
    if abs(nearest - value) <= _LEVEL_WITH:
        return f"level with {name}"
    for (low, weaker), (high, stronger) in pairwise(marks):
        if low < value < high:
            return f"between {weaker} and {stronger}"
    return f"below {name}"
