"""How much say to give, in the last street, to an opponent who is blind to the board.

Master plays one deal, from scores of 100 to 120. Wherever the shares differ on a card, the rest of
the deal is played after each. A cell is the points of winning chance that a deal gains over no say.
"""

import argparse
import random
from copy import deepcopy
from functools import partial

import numpy as np

import cribbage as cb
from benchmarks.one_deal import deal_is_over
from benchmarks.strangers import ClubPlayer
from cribbage.actions import Play
from cribbage.arena.intervals import Z
from cribbage.arena.seating import take_turn
from cribbage.arena.workers import worker_pool
from cribbage.players.hedging import BLIND_SHARE, hedged
from cribbage.players.judge import against_master, against_the_blind, ranked

SHARES = sorted({0, 0.15, BLIND_SHARE, 0.5, 1})


def chance_after(card, game, players, seed):
    game = deepcopy(game)
    game.apply(Play(0, card))
    while not deal_is_over(game):
        take_turn(game, players, seed)
    if game.winner is not None:
        return 1 - game.winner
    return cb.win_probability(*game.scores, dealer=game.deals[-1].dealer == 1)


def gains(seed, other):
    """[share], over one deal."""
    chance, players, total = (
        random.Random(seed),
        [cb.quincy("master"), other],
        np.zeros(len(SHARES)),
    )
    game = cb.Game(start=chance.choices(range(100, 121), k=2), first_dealer=chance.randrange(2))
    while not deal_is_over(game):
        if game.phase is not cb.Phase.PLAY or game.turn or not (view := game.view(0)).legal[1:]:
            take_turn(game, players, seed)
            continue
        values = against_master(view), against_the_blind(view)
        cards = [ranked(view, hedged(*values, share), as_chances=True)[0] for share in SHARES]
        if len(set(cards)) > 1:
            won = {card: chance_after(card, game, players, seed) for card in set(cards)}
            total += [won[card] - won[cards[0]] for card in cards]
        game.apply(Play(0, cards[SHARES.index(BLIND_SHARE)]))
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="against each player")
    parser.add_argument("--seed", default="hedging")
    parser.add_argument("--workers", type=int, help="default: every core")
    args = parser.parse_args()
    others = {level: cb.quincy(level) for level in ("master", "sharp", "steady")}
    print(f"{'share':8}", *(f"{share:>13}" for share in SHARES[1:]))
    with worker_pool(args.workers) as pool:
        for name, other in (others | {"club": ClubPlayer()}).items():
            seeds = (f"{args.seed}/{name}/{number}" for number in range(args.deals))
            found = 100 * np.array(list(pool.map(partial(gains, other=other), seeds, chunksize=50)))
            cells = zip(found.mean(axis=0), Z * found.std(axis=0) / args.deals**0.5, strict=True)
            texts = [f" {gain:+.2f} ± {error:.2f}" for gain, error in cells]
            print(f"{name:8}", *texts[1:], flush=True)


if __name__ == "__main__":
    from benchmarks.hedging import main

    main()
