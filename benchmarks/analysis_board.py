"""How long an analysis takes, and what a rollout saves by stopping at the end of the deal."""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from statistics import median, variance

import cribbage as cb
from cribbage.analysis_board.hidden import fitted_game
from cribbage.analysis_board.rollouts import play_out
from cribbage.analysis_board.snapshot import snapshot
from cribbage.arena.seating import take_turn

EARLY = "8 9 10 10; dealer; play 8; score 14-16"
_MASTERS = [cb.quincy("master")] * 2


def positions(games: int) -> Iterator[cb.Position]:
    """Each choice in Master's games. Every other one has no starter or discard."""
    forget = random.Random(1).random
    for number in range(games):
        game = cb.Game(first_dealer=0)
        while game.winner is None:
            if game.turn is not None and game.phase in (cb.Phase.DISCARD, cb.Phase.PLAY):
                position = game.position(game.turn)
                yield position.changed(starter=None, laid_away=()) if forget() < 0.5 else position
            take_turn(game, _MASTERS, f"board/{number}")


def timed(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def whole_game(position: cb.Position, card: cb.Card, seed: int) -> float:
    game = fitted_game(position, seed)
    game.apply(cb.Play(0, next(held for held in game.view(0).legal if held.rank == card.rank)))
    while game.winner is None:
        take_turn(game, _MASTERS, seed)
    return game.winner == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--rollouts", type=int, default=300)
    args = parser.parse_args()

    asked = list(positions(args.games))
    print(f"{len(asked):,} positions    median   slowest")
    ways: dict[str, Callable[[cb.Position], object]] = {
        "analyze": cb.analyze,
        "the whole page": lambda position: snapshot([position], []),
    }
    for name, way in ways.items():
        times = [timed(lambda: way(position)) for position in asked]  # noqa: B023
        print(f"{name:16} {1000 * median(times):5.0f} ms {1000 * max(times):6.0f} ms")

    position, games = cb.parse_position(EARLY), range(args.rollouts)
    move, short, whole = cb.analyze(position)[0].cards, list[float](), list[float]()
    seconds = (
        timed(lambda: short.extend(row[0] for row in play_out(position, [move], 1, games))),
        timed(lambda: whole.extend(whole_game(position, move[0], seed) for seed in games)),
    )
    print(f"\n{EARLY}: seconds to reach ±1 point")
    costs = [
        spent / len(wins) * variance(wins) * (1.96 / 0.01) ** 2
        for spent, wins in zip(seconds, (short, whole), strict=True)
    ]
    print(f"rollout {costs[0]:.1f}, whole games {costs[1]:.0f}: {costs[1] / costs[0]:.0f}× faster")


if __name__ == "__main__":
    main()
