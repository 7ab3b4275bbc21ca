"""Winning chances against what happens in fresh games of Master against itself.

The table's prediction is the dealer's chance at the start of a deal. In the last ten holes, the
chances given for Master's own discards and cards are checked too. Each cell is the share won less
the share predicted, in points, with a 95% interval that allows for the predictions of one game
sharing its result.
"""

import argparse
import random
from functools import partial

import numpy as np

from cribbage.analysis.winning import win_probability
from cribbage.arena import play_game
from cribbage.arena.workers import worker_pool
from cribbage.players import quincy
from cribbage.players.judge import judge_discards, judge_plays
from cribbage.players.simple import only_choice
from cribbage.rules import LONG_GAME

LAST_HOLES = LONG_GAME - 10


class Predicting:
    """Master, noting (kind, seat, chance) as a hint or a review would give it."""

    def __init__(self):
        self.noted = []

    def discard(self, view):
        best = judge_discards(view)[0]
        self.noted.append(("discard", view.seat, best.win))
        return best.cards

    def play(self, view):
        if forced := only_choice(view):
            return forced
        best = judge_plays(view)[0]
        self.noted.append(("card", view.seat, best.win))
        return best.cards[0]


def predictions(number, endgame):
    """(kind, chance, whether it came true) for each prediction of one game."""
    seed = f"calibration/{endgame}/{number}"
    chance = random.Random(seed)
    start = [chance.randrange(LAST_HOLES, LONG_GAME) if endgame else 0 for _ in range(2)]
    player = Predicting() if endgame else quincy("master")
    game = play_game([player] * 2, seed, start=start)
    noted, scores = player.noted if endgame else [], list(start)
    for index, deal in enumerate(game.deals):
        dealers = win_probability(scores[deal.dealer], scores[1 - deal.dealer])
        noted.append(("deal", deal.dealer, dealers))
        if not endgame and max(scores) >= LAST_HOLES:
            noted.append(("deal, either near", deal.dealer, dealers))
        for event in game.events:
            scores[event.seat] += event.points * (event.deal == index)
    return [(kind, predicted, game.winner == seat) for kind, seat, predicted in noted]


def gaps(games, kind):
    """The gap and its error in each decile, and then over them all."""
    cases, surprise = np.zeros((2, len(games), 11))
    for number, rows in enumerate(games):
        for its_kind, predicted, won in rows:
            if its_kind == kind:
                cells = number, [min(int(predicted * 10), 9), -1]
                cases[cells] += 1
                surprise[cells] += won - predicted
    count = np.maximum(cases.sum(axis=0), 1)
    gap = surprise.sum(axis=0) / count
    error = 1.96 * np.linalg.norm(surprise - gap * cases, axis=0) / count
    cells = zip(gap, error, count, strict=True)
    return [f"{100 * g:+.1f} ± {100 * e:.1f}" if n >= 100 else "too few" for g, e, n in cells]


def report(title, games):
    kinds = sorted({row[0] for rows in games for row in rows})
    names = ["", *(f"{low} to {low + 10}%" for low in range(0, 100, 10)), "all"]
    print(title)
    for name, *cells in zip(names, *([kind, *gaps(games, kind)] for kind in kinds), strict=True):
        print(f"{name:12}", *(f"{cell:>18}" for cell in cells), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000, help="whole games")
    parser.add_argument("--endgames", type=int, default=30_000, help="from the last ten holes")
    parser.add_argument("--workers", type=int, help="default: every core")
    args = parser.parse_args()
    with worker_pool(args.workers) as pool:
        for title, count, endgame in (
            (f"{args.endgames:,} games with both in the last ten holes", args.endgames, True),
            (f"{args.games:,} whole games", args.games, False),
        ):
            play = partial(predictions, endgame=endgame)
            games = list(pool.map(play, range(count), chunksize=20))
            if games:
                report(title, games)
    if games:
        won = np.mean([rows[0][2] for rows in games])
        print(f"The first dealer won {won:.1%}, and the table says {win_probability(0, 0):.1%}")


if __name__ == "__main__":
    main()
