"""Skunks as races of their own.

To get past 90 before they go out is to win from 30 holes further on, and to skunk them is to win
with them 30 holes further on. So whatever gives a chance of winning gives those chances too.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np

from cribbage.analysis.tables import Floats
from cribbage.rules import Rules

RaceName = Literal["win", "skunk", "double skunk", "escape", "double escape"]

_GAMES: tuple[tuple[float, float], ...] = ((0.5, 0.5), (1.0, 1.0))
"""For each skunk line, the weights of giving and of escaping it. A plain win, of weight 1, is the
difference between one game lost and one won."""
_GAME_POINTS = ((0.5, 0.05),)
"""A skunk makes 3 of a win's 2. Its victim loses no game point, but would rather not give one."""
_NAMES: tuple[tuple[RaceName, RaceName], ...] = (
    ("skunk", "escape"),
    ("double skunk", "double escape"),
)


class Race(NamedTuple):
    name: RaceName
    weight: float
    scores: tuple[int, int]
    """Mine and theirs, in the plain game that is won when this race is."""


class Prospects(NamedTuple):
    """For each option. Skunks that do not count are left at nothing."""

    win: Floats
    bonus: Floats
    """What skunks add to the chance of winning, to make the option's worth."""
    skunk: Floats
    skunked: Floats


def open_races(scores: tuple[int, int], rules: Rules) -> list[Race]:
    """The game itself, then each race to a skunk line that has not been passed."""
    mine, theirs = scores
    races = [Race("win", 1.0, scores)]
    weights = _GAME_POINTS if rules.scoring == "tournament" else _GAMES
    for line, names, (give, escape) in zip(rules.skunk_lines, _NAMES, weights, strict=False):
        ahead = rules.target - 1 - line
        if theirs <= line:
            races.append(Race(names[0], give, (mine, theirs + ahead)))
        if mine <= line:
            races.append(Race(names[1], escape, (mine + ahead, theirs)))
    return races


def prospects(results: Iterable[tuple[RaceName, float, Floats]]) -> Prospects:
    """From each open race's name, weight and chances, the game's own coming first."""
    (_, _, win), *others = results
    bonus, skunk, skunked = np.zeros((3, len(win)))
    for name, weight, chances in others:
        bonus += weight * (chances - name.endswith("escape"))
        if name == "skunk":
            skunk = np.minimum(chances, win)
        elif name == "escape":
            skunked = 1 - np.maximum(chances, win)
    return Prospects(win, bonus, skunk, skunked)
