"""What a seat is playing for: the game and, where they count, the skunks."""

from dataclasses import replace
from typing import NamedTuple

from cribbage.analysis.races import RaceName, open_races
from cribbage.rules import Rules
from cribbage.view import View


class Race(NamedTuple):
    name: RaceName
    weight: float
    view: View
    """The same cards in a plain game, which is won when this race is."""


def standing(view: View) -> tuple[int, int]:
    """My score and theirs, in a game of two sides."""
    return view.scores[view.side], view.scores[1 - view.side]


def races(view: View) -> list[Race]:
    """The game itself, then each race to a skunk line that counts and has not been passed."""
    if not view.rules.skunk_lines:
        return [Race("win", 1.0, view)]
    plain, order = replace(view.rules, skunks=False, scoring="games"), -1 if view.side else 1
    return [
        Race(name, weight, replace(view, rules=plain, scores=scores[::order]))
        for name, weight, scores in open_races(standing(view), view.rules)
    ]


def expected(rules: Rules, win: float, worth: float, skunk: float) -> float:
    """Game points in a tournament. Otherwise games won less games lost."""
    return 2 * win + skunk if rules.scoring == "tournament" else 2 * worth - 1
