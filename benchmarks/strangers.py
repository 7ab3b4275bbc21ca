"""Master against players that it has never met, and that choose in ways quite unlike its own.

Sharp plays each of them too, on the same cards, for scale.
"""

import argparse
import os
import random
from collections import Counter
from functools import cache, lru_cache

import cribbage as cb
from cribbage.players.piles import EMPTY, END_COUNT, VALUES, piles
from cribbage.players.simple import pegs
from cribbage.rules import MAX_COUNT

WORTH = VALUES.tolist()
SAMPLES = 16


class ClubPlayer:
    """The advice in beginners' books, with a good count of the hand and the crib."""

    name = "a club player"

    def discard(self, view):
        return cb.analyze_discard(view.hand, view.owns_crib, opponent="uniform")[0].discard

    def play(self, view):
        return max(view.legal, key=lambda card: self.liking(view, card))

    def liking(self, view, card):
        count = view.count + card.value
        others = [other for other in view.hand if other is not card]
        liking = 10 * pegs(view, card) + card.value / 10  # low cards are kept for the go
        liking -= 8 * (count in (5, 21)) + 2 * (count == 10)
        liking += 3 * (count < 5) + 2 * (count > 15)
        liking += 4 * any(other.rank == card.rank for other in others) * (count + card.value < 22)
        liking += 2 * any(count + 10 + other.value == MAX_COUNT for other in others)
        if view.pile and 0 < abs(card.rank - view.pile[-1].rank) < 3 and count < 28:
            liking -= 5  # it opens a run
        return liking


class Solver:
    """Lays away as Sharp does. In the play it deals the opponent some hands, and solves each as
    though all the cards were face up."""

    name = "a minimax solver"

    def discard(self, view):
        return cb.quincy("sharp").discard(view)

    def play(self, view):
        held = view.rules.hand_size - sum(seat != view.seat for seat, _ in view.played)
        room = max((MAX_COUNT - go.count for go in view.goes if go.seat != view.seat), default=0)
        possible = [card.rank - 1 for card in view.unseen if card.value > room]
        hands = Counter(tuple(sorted(random.sample(possible, held))) for _ in range(SAMPLES))
        state, mine = piles().state_of(view.pile), tuple(sorted(c.rank - 1 for c in view.hand))
        holes = view.rules.target - view.scores[view.side]

        def value(card):
            net = sum(n * laying(card.rank - 1, state, mine, hand) for hand, n in hands.items())
            return pegs(view, card) >= holes, net

        return max({card.rank: card for card in view.legal}.values(), key=value)


@cache
def pile_lists():
    table = piles()
    return table.after.tolist(), table.points.tolist(), table.room.tolist()


def laying(rank, state, mine, theirs):
    """My net points from this card to the end of the play, with best play on both sides."""
    after, points, room = pile_lists()
    place = mine.index(rank)
    mine = mine[:place] + mine[place + 1 :]
    pegged, state = points[state][rank], after[state][rank]
    if theirs and WORTH[theirs[0]] <= room[state]:
        return pegged - best(state, theirs, mine)
    if mine and WORTH[mine[0]] <= room[state]:
        return pegged + best(state, mine, theirs)
    pegged += points[state][END_COUNT]
    if theirs:
        return pegged - best(EMPTY, theirs, mine)
    return pegged + (best(EMPTY, mine, theirs) if mine else 0)


@lru_cache(maxsize=200_000)
def best(state, mine, theirs):
    room = pile_lists()[2][state]
    return max([laying(rank, state, mine, theirs) for rank in set(mine) if WORTH[rank] <= room])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each pairing")
    parser.add_argument("--seed", type=int, default=2004)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    args = parser.parse_args()
    for stranger in (ClubPlayer(), Solver()):
        for level in ("master", "sharp"):
            print(cb.match(level, stranger, args.games, args.seed, args.workers), flush=True)


if __name__ == "__main__":
    from benchmarks.strangers import main

    main()
