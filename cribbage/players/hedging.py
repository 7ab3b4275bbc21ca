"""In the last street, a card has to do well against two opponents.

One plays to the board as Master does. The other keeps and plays as if the end were far off, as
many people do. A card chosen for the first alone gives away too much to the second.
"""

from cribbage.players.beliefs import ODD_KEEPS, Doubt
from cribbage.players.habits import WHIM

BLIND = Doubt(ODD_KEEPS, WHIM, blind=1)
BLIND_SHARE = 0.3
"""More gains against unlike players, but loses against good ones: `benchmarks.hedging`."""
_LEAST_SCALE = 0.5
_AS_GOOD_AS_LOST = 1e-3


def hedged(
    watchful: dict[int, float], blind: dict[int, float], share: float = BLIND_SHARE
) -> dict[int, float]:
    """Each rank's worth, from its chance against each opponent.

    The mix decides the order. It hopes for too much from a good opponent, so all are scaled until
    the best has its chance against the first. A hope that rests on the second is at most halved.
    """
    both = {rank: win + share * (blind[rank] - win) for rank, win in watchful.items()}
    best = max(both, key=both.__getitem__)
    if both[best] < _AS_GOOD_AS_LOST:
        return both
    scale = max(watchful[best] / both[best], _LEAST_SCALE)
    return {rank: scale * win for rank, win in both.items()}
