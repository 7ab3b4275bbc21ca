"""Where skunks count: which race separates two choices, and the facts that say so."""

from dataclasses import replace
from typing import NamedTuple

from cribbage.coach.choices import LONG_SHOT, Choice, ranked
from cribbage.coach.facts import Fact
from cribbage.coach.goals import WIN, Goal
from cribbage.coach.measures import Measure, Odds, measure_of
from cribbage.players.judge import reply_points
from cribbage.players.stakes import Race, races
from cribbage.view import View, is_discard
from cribbage.wording import percents

_A_FEW_WINS = 0.002


class Contest(NamedTuple):
    """Two choices in one race, as if it were a plain game: their `win` is its chance."""

    goal: Goal
    view: View
    best: Choice
    other: Choice

    @property
    def gap(self) -> float:
        return (self.best.win or 0) - (self.other.win or 0)


class Stake(Fact):
    """The race that decides is not the one to win the game."""

    goal: Goal
    win: float
    tournament: bool

    def said(self) -> str:
        goal = self.goal
        if goal.behind == "they":
            keep = f"keep them on {goal.line} or less"
            if self.win > 1 - LONG_SHOT:
                return f"The game is nearly safe, so play for {goal.skunk}: {keep}."
            return f"The chance of {goal.skunk} counts for most here: {keep}."
        get = f"get past {goal.line}"
        if self.win >= LONG_SHOT:
            return f"The danger of {goal.skunk} counts for most here: {get}."
        why = " and deny them the third game point" * self.tournament
        return f"You will hardly win, so {get}{why}."

    warned = said


class Price(Fact):
    """The better choice wins less often."""

    wins: tuple[float, float]
    measure: Measure
    expected: tuple[float, float]

    def said(self) -> str:
        fewer, more = percents(*self.wins)
        decimals = int(self.expected[0] - self.expected[1] < 0.02)
        better, worse = (self.measure.text(each, decimals) for each in self.expected)
        return (
            f"You win less often ({fewer} against {more}), "
            f"but expect {better} {self.measure.unit} instead of {worse}."
        )


def deciding(view: View, best: Choice, other: Choice) -> Contest:
    """The race that adds most to what `best` is worth over `other`."""
    if not view.rules.skunk_lines or best.worth is None or other.worth is None:
        return Contest(WIN, view, best, other)
    every = races(view)

    def weighed(double: bool) -> list[tuple[float, Contest]]:
        these = [race for race in every if race.name.startswith("double") == double]
        contests = [(race.weight, _contest(view, race, best, other)) for race in these]
        return [(weight * contest.gap, contest) for weight, contest in contests]

    found = weighed(double=False)
    gains = [gain for gain, _ in found]
    # The double skunks have to be judged again, so only if they could be what decides.
    if best.worth - other.worth - sum(gains) > max(gains):
        found += weighed(double=True)
    return max(found, key=lambda each: each[0])[1]


def stake(view: View, best: Choice, goal: Goal) -> list[Fact]:
    tournament = view.rules.scoring == "tournament"
    return [Stake(goal, best.win or 0, tournament)] if goal.behind else []


def price(view: View, best: Choice, other: Choice) -> list[Fact]:
    if not view.rules.skunk_lines or best.win is None or other.win is None:
        return []
    better, worse = (Odds.of(each).expected(view.rules) for each in (best, other))
    if other.win - best.win < _A_FEW_WINS or better - worse < _A_FEW_WINS:
        return []
    return [Price((best.win, other.win), measure_of(view.rules), (better, worse))]


def _contest(view: View, race: Race, best: Choice, other: Choice) -> Contest:
    def within(choice: Choice) -> Choice:
        known = {"win": choice.win, "skunk": choice.skunk, "escape": 1 - choice.skunked}
        if race.name not in known:
            return next(each for each in ranked(race.view) if each.cards == choice.cards)
        if not is_discard(view):  # their cards are read afresh, by the race's own score
            choice = replace(choice, reply=reply_points(race.view, *choice.cards))
        return replace(choice, win=known[race.name], bonus=0.0, skunk=0.0, skunked=0.0)

    line = view.rules.skunk_lines[race.name.startswith("double")]
    goal = WIN if race.name == "win" else Goal(race.name, line)
    return Contest(goal, race.view, within(best), within(other))
