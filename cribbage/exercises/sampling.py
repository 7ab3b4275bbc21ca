"""Exercises in simulation and sampling error."""

import random
from functools import cache
from math import sqrt
from numbers import Real
from statistics import fmean, stdev

from cribbage.analysis.distribution import hand_distribution
from cribbage.exercises.marking import Exercise, equals, function, number
from cribbage.scoring import BEST_HAND

_SAMPLE = 2000


@cache
def _true_mean_and_spread() -> tuple[float, float]:
    counts = hand_distribution()
    mean = fmean(counts.index, counts.tolist())
    return mean, sqrt(fmean((counts.index - mean) ** 2, counts.tolist()))


def _not_a_fair_sample(scores: object, hands: int) -> str | None:
    if not isinstance(scores, list | tuple) or len(scores) != hands:
        return f"It should be a list of {hands} scores."
    if not all(isinstance(s, Real) and 0 <= float(s) <= BEST_HAND for s in scores):
        return "Each score is a number. A count's score is its .total."
    if hands < _SAMPLE:
        return None
    if len(set(scores)) == 1:
        return "They are all the same. Deal new cards for each hand."
    mean, spread = _true_mean_and_spread()
    # A fair sample strays five standard errors less than once in a million tries.
    if abs(fmean(scores) - mean) > 5 * spread / sqrt(hands):
        return f"Their average, {fmean(scores):.2f}, is too far off. Is the starter counted?"
    return None


def _samples() -> list[tuple[list[int]]]:
    rng = random.Random(1)
    return [(rng.choices(range(13), k=size),) for size in (400, 900)]


EXERCISES = {
    "simulate": Exercise(
        function(lambda: [(3,), (_SAMPLE,)], _not_a_fair_sample),
        (
            "random.sample(cb.DECK, 5) deals five cards: four for the hand, one for the starter.",
            "Append cb.score_hand(cards[:4], cards[4]).total to a list, once for each hand.",
        ),
        "Your hands score as fairly dealt hands should.",
    ),
    "standard-error": Exercise(
        function(_samples, equals(lambda s: stdev(s) / sqrt(len(s)), within=0.001)),
        ("It is stdev(scores) divided by the square root of len(scores).",),
        "Four times the hands halves the error.",
    ),
    "coverage": Exercise(
        function(
            lambda: [([(1, 3), (2, 6), (4, 5), (5, 9)], 4.5), ([(0, 1), (7, 8)], 4.5)],
            equals(lambda intervals, truth: fmean(a <= truth <= b for a, b in intervals)),
        ),
        ("An interval (low, high) holds the truth when low <= truth <= high. Return the share.",),
        "About 19 intervals in 20 should hold the truth. No one sample can tell you if it does.",
    ),
    "hands-needed": Exercise(
        number(
            lambda: (2 * 3 / 0.01) ** 2,
            {
                2 * 3 / 0.01: "That is the square root of the number of hands.",
                (3 / 0.01) ** 2: "That makes one standard error 0.01, but the margin is two.",
            },
            within=1,
        ),
        ("Solve 2 × 3 / √n = 0.01 for n.",),
        "Each further decimal place costs a hundred times as many hands.",
    ),
    "games-needed": Exercise(
        number(
            lambda: (2 * 0.5 / 0.05) ** 2,
            {(0.5 / 0.05) ** 2: "That makes one standard error 0.05, but the margin is two."},
            within=1,
        ),
        ("It is the last question again, with a spread of 0.5 and a margin of 0.05.",),
        "So one evening's games say very little about who is the better player.",
    ),
}
