"""The tables of hands and of piles, which carry the rules in `cribbage.scoring` over to arrays."""

from itertools import chain, islice, permutations, product
from itertools import count as forever

import numpy as np

from cribbage.analysis.ranks import DECK_SIZE, RANK_COUNT, SUIT_COUNT, multisets
from cribbage.analysis.tables import Ints, Table
from cribbage.cards import BARE_RANKS
from cribbage.players.piles import EMPTY, END_COUNT, END_PLAY, FINISHED, MOVES, VALUES
from cribbage.rebuild.recipe import Progress, Recipe
from cribbage.rules import MAX_COUNT
from cribbage.scoring import count_play, rank_points

Ranks = tuple[int, ...]
_VALUES: list[int] = VALUES.tolist()


def _scores(size: int) -> Ints:
    groups = multisets(size)
    points = [rank_points(group) for group in (groups + 1).tolist()]
    table = np.zeros((RANK_COUNT,) * size, dtype=np.uint8)
    for order in permutations(groups.T):
        table[order] = points
    return table


def _by_rank(progress: Progress) -> Table:
    return {f"of_{size}": _scores(size) for size in progress((4, 5))}


RANK_SCORES = Recipe("rank-scores", "fifteens, pairs and runs in any four or five ranks", _by_rank)


def _can_grow(tail: Ranks, room: int) -> bool:
    """Whether later cards of this count could make a pair or a run with all of these."""
    ranks = set(tail)
    low, high = min(tail), max(tail)
    if len(ranks) == 1:
        return _VALUES[low] <= room
    if len(ranks) < len(tail):
        return False
    gaps = sum(_VALUES[rank] for rank in range(low, high) if rank not in ranks)
    # A run with no gaps grows most cheaply at its low end, unless that is an ace.
    return (gaps or _VALUES[low - 1 if low else high + 1]) <= room


def _live_tail(pile: Ranks, room: int) -> Ranks:
    tails = (pile[start:] for start in range(len(pile)))
    return next((tail for tail in tails if _can_grow(tail, room)), ())


def _points(pile: Ranks) -> int:
    return count_play(tuple(BARE_RANKS[rank] for rank in pile)).total


def _build_piles(progress: Progress) -> Table:
    # One pile stands for each state, and the list grows as new states are met.
    examples: list[Ranks] = [(), ()]
    tails: list[Ranks] = [(), ()]
    counts = [0, 0]
    states: dict[tuple[int, Ranks], int] = {}
    after, points, danger = [], [], []
    for state in progress(forever()):
        if state == len(examples):
            break
        after.append([state] * MOVES)
        points.append([0] * MOVES)
        for rank, value in enumerate(_VALUES):
            count = counts[state] + value
            if count > MAX_COUNT or state == FINISHED:
                break
            if tails[state].count(rank) == SUIT_COUNT:
                continue  # there is no fifth
            pile = (*examples[state], rank)
            tail = _live_tail((*tails[state], rank), MAX_COUNT - count)
            after[state][rank] = states.setdefault((count, tail), len(examples))
            points[state][rank] = _points(pile)
            if after[state][rank] == len(examples):
                examples.append(pile)
                tails.append(tail)
                counts.append(count)
        pegged = SUIT_COUNT * sum(points[state]) - sum(points[state][r] for r in tails[state])
        danger.append(pegged / (DECK_SIZE - len(tails[state])))
        for move, following in ((END_COUNT, EMPTY), (END_PLAY, FINISHED)):
            after[state][move] = following
            points[state][move] = 0 < counts[state] < MAX_COUNT
    return {
        "after": np.array(after, dtype=np.uint16),
        "points": np.array(points, dtype=np.int8),
        "room": MAX_COUNT - np.array(counts, dtype=np.int8),
        "danger": np.array(danger, dtype=np.float32),
    }


def _probe_piles() -> Ints:
    """The points and the live tails of a spread of piles, in which low cards make many runs."""
    short = product(range(len(_VALUES)), repeat=3)
    long = islice(product(range(6), repeat=6), 0, None, 41)
    rooms = ((pile, MAX_COUNT - sum(VALUES.take(pile))) for pile in chain(short, long))
    return np.array(
        [(_points(pile), len(_live_tail(pile, room))) for pile, room in rooms if room >= 0]
    )


PILES = Recipe("piles", "what every card pegs on every pile", _build_piles, _probe_piles)
