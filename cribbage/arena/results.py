"""Matches between Quincy's levels that the benchmarks have played and saved."""

import json
from typing import NamedTuple

from cribbage.paths import DATA

PATH = DATA / "strength.json"
PUBLISHED = {
    ("steady", "gentle"): 0.874,
    ("sharp", "gentle"): 0.911,
    ("sharp", "steady"): 0.560,
    ("beginner", "gentle"): 0.819,
    ("beginner", "steady"): 0.390,
    ("beginner", "sharp"): 0.334,
}
"""The first player's win rate on Chickadee Hill Cribbage's ladder, over 2,000 games a pairing."""


class Measured(NamedTuple):
    """One match. The wins, the rate and its 95% interval are the first player's."""

    first: str
    second: str
    variant: str
    games: int
    wins: int
    win_rate: float
    low: float
    high: float
    seed: int


def measured() -> list[Measured]:
    return [Measured(**row) for row in json.loads(PATH.read_text(encoding="utf-8"))]
