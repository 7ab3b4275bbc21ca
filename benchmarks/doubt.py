"""How much to allow for an opponent who is not like Master.

Master plays unlike players in the last street, and at each of its turns is asked what they hold.
Each cell is its surprise at the truth, in bits, beyond the least that any allowance gives for that
player. In brackets is how often, of a hundred, their last card had been given under 1%.
"""

import argparse
import random
from itertools import product

import numpy as np

import cribbage as cb
from benchmarks.one_deal import deal_is_over
from benchmarks.strangers import ClubPlayer, Solver
from cribbage.analysis.ranks import row_of
from cribbage.arena.seating import take_turn
from cribbage.players.beliefs import STREET_DOUBT, Doubt, inferred
from cribbage.players.habits import fitted_habits

TRIED = [
    Doubt(0.001, 0.001, 0),
    *(Doubt(*it) for it in product((0.03, 0.1), (0.02, 0.05, 0.15), (0.15, 0.3))),
]


def moments(player, deals, seed):
    """Each view of Master's in the play, with the cards that the player then held."""
    random.seed(seed)
    for number in range(deals):
        game = cb.Game(start=random.choices(range(104, 120), k=2), first_dealer=number % 2)
        while not deal_is_over(game):
            if game.phase is cb.Phase.PLAY and game.turn == 0 and game.deals[-1].held[1]:
                yield game.view(0), tuple(game.deals[-1].held[1])
            take_turn(game, [cb.quincy("master"), player], f"{seed}/{number}")


def scores(player, doubts, deals, seed):
    """For each doubt, the mean surprise and the share of last cards given under 1%."""
    chances, is_last = [], []
    for view, held in moments(player, deals, seed):
        chances.append([inferred(view, 1, fitted_habits(), it).odds[row_of(held)] for it in doubts])
        is_last.append(len(held) == 1)
    surprise = -np.log2(chances).mean(axis=0)
    return surprise - surprise.min(), (np.array(chances)[is_last] < 0.01).mean(axis=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="against each player")
    parser.add_argument("--seed", default="doubt")
    args = parser.parse_args()
    players = {
        level: cb.quincy(level) for level in ("master", "sharp", "steady", "beginner", "gentle")
    }
    players |= {"club": ClubPlayer(), "solver": Solver()}
    doubts = list(dict.fromkeys([*TRIED, STREET_DOUBT]))
    found = np.array([scores(it, doubts, args.deals, args.seed) for it in players.values()])
    print(f"{'odd, whim, blind':20}", *(f"{name:>12}" for name in [*players, "mean"]))
    for doubt, (bits, rare) in zip(doubts, found.transpose(2, 1, 0), strict=True):
        cells = zip([*bits, bits.mean()], [*rare, rare.mean()], strict=True)
        name = ", ".join(map(str, doubt)) + " *" * (doubt == STREET_DOUBT)
        print(f"{name:20}", *(f"{more:6.2f} ({100 * share:3.1f})" for more, share in cells))


if __name__ == "__main__":
    main()
