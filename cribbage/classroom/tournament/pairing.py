"""Who plays whom: neighbours in some order, but nobody twice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from cribbage.errors import IllegalError

Pair = tuple[str, str | None]
"""With None, the first is the odd one out."""


def paired(order: Sequence[str], earlier: Iterable[Pair]) -> list[Pair]:
    """As near to first with second, third with fourth and so on as `earlier` games allow.

    The odd one out comes from the end, and from among those who have been so least often.
    """
    import networkx

    met, graph = Counter(map(frozenset, earlier)), networkx.Graph()
    last = len(order)
    for (one, first), (other, second) in combinations(enumerate(order), 2):
        if not met[frozenset((first, second))]:
            graph.add_edge(one, other, weight=(other - one) ** 2)
    for one, pupil in enumerate(order) if last % 2 else ():
        graph.add_edge(
            one, last, weight=(last - one) ** 2 + last**3 * met[frozenset((pupil, None))]
        )
    places = sorted(sorted(pair) for pair in networkx.min_weight_matching(graph))
    if 2 * len(places) < last:
        raise IllegalError(
            "They cannot all be given somebody new. Pair them by hand, or end the tournament."
        )
    pairs = [(order[one], order[other] if other < last else None) for one, other in places]
    return sorted(pairs, key=lambda pair: pair[1] is None)
