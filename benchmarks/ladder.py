"""Quincy's first five levels against the ladder that Chickadee Hill Cribbage publishes."""

from statistics import mean

from benchmarks.saved_matches import options, play
from cribbage.arena.results import PUBLISHED


def main():
    args = options(__doc__, games=2000, seed=2001)
    results = {}
    for pairing, published in PUBLISHED.items():
        result = results[pairing] = play(*pairing, args)
        print(f"{result}; published {published:.1%}, {100 * (result.win_rate - published):+.1f}")

    averages = results["sharp", "steady"].averages
    cribs = {row.player: row.crib for row in averages if row.seat == "dealer"}
    hands = mean(row.hand for row in averages if row.player == "steady")
    print(f"In sharp against steady: Steady's hands average {hands:.2f} (published 8.3),")
    print(f"Sharp's cribs {cribs['sharp']:.2f} (5.1) and Steady's {cribs['steady']:.2f} (4.1)")

    args.games //= 4
    for level in ("gentle", "sharp"):
        print(play(level, "random", args))


if __name__ == "__main__":
    main()
