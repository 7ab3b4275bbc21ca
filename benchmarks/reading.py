"""How often Master really holds a rank, against the chance that the analysis board shows."""

import argparse
from typing import NamedTuple

import numpy as np

import cribbage as cb
from cribbage.analysis.tables import Floats
from cribbage.analysis_board.reading import likely_cards
from cribbage.arena.seating import take_turn


class Decile(NamedTuple):
    low: float
    cases: int
    shown: float
    held: float


def readings(games: int, seed: str) -> Floats:
    """[case, (chance shown, whether held)], for every rank and both seats before each card."""
    players, rows = [cb.quincy("master")] * 2, []
    for number in range(games):
        game = cb.Game(first_dealer=number % 2)
        while game.winner is None:
            for seat in (0, 1) if game.phase is cb.Phase.PLAY else ():
                if held := {card.rank for card in game.deals[-1].held[1 - seat]}:
                    chances = likely_cards(game.position(seat))
                    rows += [(chance, rank in held) for rank, chance in enumerate(chances, 1)]
            take_turn(game, players, f"reading/{seed}/{number}")
    return np.array(rows)


def by_decile(cases: Floats) -> list[Decile]:
    """Ten groups of equal size, from the lowest chances shown to the highest."""
    return _summed_up(np.array_split(cases[cases[:, 0].argsort(kind="stable")], 10))


def by_tenths(cases: Floats) -> list[Decile]:
    """Under 10%, 10% to 20%, and so on. The highest chances are rare."""
    tenths = (cases[:, 0] * 10).astype(int).clip(0, 9)
    return _summed_up([cases[tenths == tenth] for tenth in np.unique(tenths)])


def _summed_up(groups: list[Floats]) -> list[Decile]:
    return [Decile(group[:, 0].min(), len(group), *group.mean(axis=0)) for group in groups]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default="fresh")
    args = parser.parse_args()
    cases = readings(args.games, args.seed)
    for grouped in (by_decile, by_tenths):
        print("shown from      cases   shown    held")
        for each in grouped(cases):
            print(f"{each.low:10.0%} {each.cases:10,} {each.shown:7.1%} {each.held:7.1%}")


if __name__ == "__main__":
    main()
