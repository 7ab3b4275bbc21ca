"""The 95% interval of a rate."""

from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


def wilson(rate: float, games: float) -> tuple[float, float]:
    """Wilson's interval for so many independent games, each won or lost."""
    shrink = Z**2 / games
    centre = (rate + shrink / 2) / (1 + shrink)
    half = Z * sqrt(rate * (1 - rate) / games + shrink / (4 * games)) / (1 + shrink)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))
