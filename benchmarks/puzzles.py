"""Rolls a sample of the shipped puzzles out afresh, and counts those with a second good move.

Every other move is played, on cards that the generator never saw, until it is 2.5 standard errors
behind the answer. One that is not by the last game counts as being as good.
"""

import argparse
import random
import time
from collections import Counter
from functools import partial

from cribbage.arena.workers import shared_out
from cribbage.cards import cards_text
from cribbage.notation import real_cards
from cribbage.position import parse_position
from cribbage.puzzles.collection import KINDS, puzzles
from cribbage.puzzles.finding import other_moves
from cribbage.puzzles.proving import leads
from cribbage.rebuild.puzzles import GAMES

ERRORS = 2.5


def roll_out(sample, seed, most_games, numbers):
    (number,) = numbers
    puzzle = sample[number]
    position, answer = parse_position(puzzle.position), real_cards(puzzle.answer)
    others = [choice.cards for choice in other_moves(position.view(), answer)]
    # The generator's seeds are its games' numbers.
    fresh = max(GAMES.values()) + seed * len(sample) + number
    return leads(position, answer, others, fresh, errors=ERRORS, most_games=most_games)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--games", type=int, default=2000, help="at most, for one move")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    shipped, start = list(puzzles()), time.monotonic()
    for name in ("kind", "difficulty", "theme"):
        tally = sorted(Counter(getattr(puzzle, name) for puzzle in shipped).items())
        print(f"{len(shipped)} by {name}:", ", ".join(f"{key} {n}" for key, n in tally))

    sample = random.Random(args.seed).sample(shipped, args.puzzles)
    work = partial(roll_out, sample, args.seed, args.games)
    batches = [range(number, number + 1) for number in range(len(sample))]
    doubtful, beaten, games = Counter(), 0, 0
    for puzzle, found in zip(sample, shared_out(work, batches, args.workers, None), strict=True):
        close = {move: lead for move, lead in found.items() if not lead.is_clear(ERRORS)}
        doubtful[puzzle.kind] += bool(close)
        beaten += any(lead.mean <= 0 for lead in found.values())
        games += sum(lead.games for lead in found.values())
        for move, lead in close.items():
            ahead = f"{100 * lead.mean:.1f} ± {100 * lead.error:.1f}"
            print(f"{puzzle.position}: {puzzle.answer} leads {cards_text(move)} by {ahead}")
    for kind, label in KINDS.items():
        print(f"{label:8} {doubtful[kind]} of {sum(puzzle.kind == kind for puzzle in sample)}")
    print(f"Another move is as good in {doubtful.total()} of {len(sample)}, and ahead in {beaten}.")
    print(f"{games:,} games of the other moves, in {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    main()
