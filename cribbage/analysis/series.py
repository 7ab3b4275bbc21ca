"""How much a number of games can tell about who is better."""

from bisect import bisect_left
from math import ceil, exp, lgamma, log
from statistics import NormalDist


def chance_ahead(win_rate: float, games: int) -> float:
    """How often a player with this win rate takes more than half of so many games. Exact."""
    return sum(
        exp(
            lgamma(games + 1)
            - lgamma(wins + 1)
            - lgamma(games - wins + 1)
            + wins * log(win_rate)
            + (games - wins) * log(1 - win_rate)
        )
        for wins in range(games // 2 + 1, games + 1)
    )


def games_to_tell(win_rate: float, confidence: float = 0.95) -> int:
    """The shortest match, of an odd number of games, that the better player wins this often."""
    longest = ceil((NormalDist().inv_cdf(confidence) / (win_rate - 0.5)) ** 2)
    better, odd = max(win_rate, 1 - win_rate), range(1, 2 * longest, 2)
    return 2 * bisect_left(odd, confidence, key=lambda games: chance_ahead(better, games)) + 1
