"""The judge's chances against play-outs by Master in the engine, on fresh positions.

Each error is a root mean square with the sampling noise taken out. The first is of the chances
shown for the five best discards with both scores from 108 to 119. The others are of the gap between
the best move and the next, stage by stage, and set the margins of `players/margins.py`.
"""

import argparse
import random
from functools import partial

import numpy as np

import cribbage as cb
from benchmarks.one_deal import deal_is_over
from cribbage.analysis_board.rollouts import play_out
from cribbage.arena.seating import take_turn
from cribbage.arena.workers import worker_pool
from cribbage.players.margins import WIN_MARGINS, stage_of

FINISH = range(108, 120)


def at_the_finish(seed):
    chance = random.Random(seed)
    cards = chance.sample(cb.cards.DECK, 6)
    return cb.Position(
        cards, dealer=chance.random() < 0.5, scores=tuple(chance.choices(FINISH, k=2))
    )


def at_stage(seed, stage):
    """A choice that Master meets in a game that is still open."""
    chance, players = random.Random(seed), [cb.quincy("master")] * 2
    while True:
        mine = chance.randrange(91, 120) if stage.last_street else chance.randrange(91)
        start = mine, int(np.clip(mine + chance.randint(-12, 12), 0, 119))
        game, key, found = cb.Game(start=start, first_dealer=0), chance.random(), []
        while not deal_is_over(game):
            if game.phase in (cb.Phase.DISCARD, cb.Phase.PLAY):
                view = game.view(game.turn)
                has_choice = not view.starter or len({card.rank for card in view.legal}) > 1
                if has_choice and stage_of(view) == stage:
                    found.append(game.position(game.turn))
            take_turn(game, players, f"{key}")
        if found and 0.05 < cb.analyze(position := chance.choice(found))[0].win < 0.95:
            return position


def surprises(seed, stage, games):
    """[game, move]: the result less the chance shown."""
    position = at_stage(seed, stage) if stage else at_the_finish(seed)
    ranks = {}
    for move in cb.analyze(position):
        ranks.setdefault(tuple(card.rank for card in move.cards) if stage else move.cards, move)
    moves = list(ranks.values())[: 2 if stage else 5]
    played = play_out(position, [move.cards for move in moves], seed, range(games))
    return np.array(played) - [move.win for move in moves]


def error(cases):
    """In points of chance, with its 95% range, from [game, figure] for each position."""
    squares = [(it.mean(axis=0) ** 2 - it.var(axis=0, ddof=1) / len(it)).mean() for it in cases]
    spread = 1.96 * np.std(squares) / len(squares) ** 0.5
    low, middle, high = 100 * np.sqrt((np.mean(squares) + np.array([-spread, 0, spread])).clip(0))
    return f"{middle:.2f} ({low:.2f} to {high:.2f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100, help="at the finish")
    parser.add_argument("--early", type=int, default=40, help="positions for each early stage")
    parser.add_argument("--late", type=int, default=40, help="and for each in the last street")
    parser.add_argument("--games", type=int, default=300, help="for each move")
    parser.add_argument("--seed", default="fresh")
    parser.add_argument("--workers", type=int, help="default: every core")
    args = parser.parse_args()
    with worker_pool(args.workers) as pool:
        for stage in (None, *reversed(WIN_MARGINS)):
            count = (args.late if stage.last_street else args.early) if stage else args.positions
            seeds = [f"{args.seed}/{stage}/{number}" for number in range(count)]
            cases = list(pool.map(partial(surprises, stage=stage, games=args.games), seeds))
            if cases and stage:
                gaps = error([it[:, :1] - it[:, 1:] for it in cases])
                print(f"{stage}: {gaps}; the margin is {100 * WIN_MARGINS[stage]:.1f}", flush=True)
            elif cases:
                bias = 100 * np.mean(cases)
                print(f"At the finish: {error(cases)}; played less shown {bias:+.2f}", flush=True)


if __name__ == "__main__":
    from benchmarks.rollouts import main

    main()
