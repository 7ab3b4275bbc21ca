"""How well ten games rate a player, on seeds that the scale was not measured on."""

import argparse
from itertools import pairwise, product
from statistics import mean

from benchmarks.rating_scale import LEVELS, judged_games
from cribbage.arena.results import measured
from cribbage.ratings.estimate import rating_of
from cribbage.ratings.evidence import together
from cribbage.ratings.scale import scale


def in_sets(games, size):
    """A rating for each so many games. No game is in two sets."""
    starts = range(0, len(games) - size + 1, size)
    return [rating_of(together(found for _, found in games[n : n + size])) for n in starts]


def print_order(tens):
    trials = list(zip(*tens.values(), strict=True))
    right = sum(all(a.value < b.value for a, b in pairwise(trial)) for trial in trials)
    print(f"Ten games each put all four in order in {right} of {len(trials)} trials")


def print_ladder(tens):
    print("\nPairing               Won  Predicted  One trial is off by  Within 4 points")
    for row in measured():
        if row.variant == "six-card" and {row.first, row.second} <= set(LEVELS):
            said = [a.win_chance(b) for a, b in product(tens[row.first], tens[row.second])]
            off = [abs(each - row.win_rate) for each in said]
            print(
                f"{row.first + ' – ' + row.second:19}{row.win_rate:6.1%}{mean(said):11.1%}"
                f"{100 * mean(off):21.1f}{mean(each <= 0.04 for each in off):17.0%}"
            )


def print_intervals(played):
    print("\nGames  Ratings  Hold the level's rating over all its games  Usual width, by level")
    for size in (1, 3, 10, 20):
        held, widths = [], []
        for games in played.values():
            (truth,), found = in_sets(games, len(games)), in_sets(games, size)
            held += [each.interval[0] <= truth.value <= each.interval[1] for each in found]
            widths.append(round(mean(each.interval[1] - each.interval[0] for each in found)))
        print(f"{size:5}{len(held):9}{mean(held):44.1%}  {widths}")


def print_opponents(played):
    print("\nLevel     Landmark  Against each opponent")
    for level, games in played.items():
        by_opponent = {
            other: rating_of(together(found for who, found in games if who == other))
            for other in LEVELS
            if other != level
        }
        said = (f"{who} {it.value} {it.interval}" for who, it in by_opponent.items())
        print(f"{level:10}{scale().landmarks[level]:8}  {', '.join(said)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each level")
    parser.add_argument("--seed", type=int, default=16002)
    args = parser.parse_args()
    played = judged_games(args.games, args.seed)
    tens = {level: in_sets(games, 10) for level, games in played.items()}
    print_order(tens)
    print_ladder(tens)
    print_intervals(played)
    print_opponents(played)


if __name__ == "__main__":
    main()
