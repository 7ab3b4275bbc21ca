"""The table of scores by rank, which carries the rules in `cribbage.scoring` over to arrays."""

from itertools import permutations

import numpy as np

from cribbage.analysis.ranks import RANK_COUNT, multisets
from cribbage.analysis.tables import Ints, Table
from cribbage.rebuild.recipe import Progress, Recipe
from cribbage.scoring import rank_points


def _scores(size: int) -> Ints:
    groups = multisets(size)
    points = [rank_points(group) for group in (groups + 1).tolist()]
    table = np.zeros((RANK_COUNT,) * size, dtype=np.uint8)
    for order in permutations(groups.T):
        table[order] = points
    return table


def _build(progress: Progress) -> Table:
    return {f"of_{size}": _scores(size) for size in progress((4, 5))}


RANK_SCORES = Recipe("rank-scores", "fifteens, pairs and runs in any four or five ranks", _build)
