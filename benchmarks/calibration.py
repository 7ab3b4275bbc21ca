"""Winning chances against what happens in fresh games of Master against itself.

A prediction is made for each player at the start of each deal. The ± is a 95% interval that allows
for the predictions of one game sharing its result.
"""

import argparse
import random
from collections import defaultdict
from functools import partial

import loky
import numpy as np

from cribbage.analysis.winning import win_probability
from cribbage.arena import play_game
from cribbage.players import quincy
from cribbage.rules import LONG_GAME

LAST_HOLES = LONG_GAME - 10


def predictions(number, endgame):
    """(dealer's score, pone's, whether that dealer won) for each deal of one game."""
    seed = f"calibration/{endgame}/{number}"
    chance = random.Random(seed)
    start = [chance.randrange(LAST_HOLES, LONG_GAME) if endgame else 0 for _ in range(2)]
    game = play_game([quincy("master")] * 2, seed, start=start)
    rows, scores = [], list(start)
    for index, deal in enumerate(game.deals):
        rows.append((scores[deal.dealer], scores[1 - deal.dealer], game.winner == deal.dealer))
        for event in game.events:
            scores[event.seat] += event.points * (event.deal == index)
    return rows


def report(title, games):
    groups = defaultdict(lambda: np.zeros((len(games), 3)))
    for number, rows in enumerate(games):
        for deal, (dealers, pones, won) in enumerate(rows):
            chance = win_probability(dealers, pones)
            groups["any dealer"][number] += 1, chance, won
            groups["first dealer"][number] += np.array([1, chance, won]) * (deal == 0)
            for predicted, result in ((chance, won), (1 - chance, not won)):
                decile = 10 * min(int(predicted * 10), 9)
                groups[f"{decile:2} to {decile + 10}%"][number] += 1, predicted, result

    print(f"{title}\n{'':14}{'cases':>8}{'predicted':>11}{'won':>8}{'gap':>7}")
    for name, by_game in sorted(groups.items()):
        cases, predicted, won = by_game.sum(axis=0)
        gap = (won - predicted) / cases
        error = 1.96 * np.linalg.norm(by_game @ (-gap, -1, 1)) / cases
        print(
            f"{name:14}{cases:8,.0f}{predicted / cases:11.1%}{won / cases:8.1%}"
            f"{100 * gap:+7.1f} ± {100 * error:.1f}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="whole games")
    parser.add_argument("--endgames", type=int, default=6000, help="from the last ten holes")
    parser.add_argument("--workers", type=int, help="default: every core")
    args = parser.parse_args()
    with loky.ProcessPoolExecutor(args.workers, env={"OMP_NUM_THREADS": "1"}) as pool:
        for title, count, endgame in (
            (f"{args.endgames:,} games with both in the last ten holes", args.endgames, True),
            (f"{args.games:,} whole games", args.games, False),
        ):
            play = partial(predictions, endgame=endgame)
            report(title, list(pool.map(play, range(count), chunksize=20)))


if __name__ == "__main__":
    main()
