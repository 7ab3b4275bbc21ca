"""What each keep pegs and concedes against a skilled opponent.

Careful playouts give the spread of the two sides' points. With two players, Master's search then
gives each keep's net value without sampling error, and the spread is tilted to agree with it.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from cribbage.analysis.ranks import multisets
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.cards import SUITS, Card
from cribbage.players.beliefs import Belief, likely_keeps
from cribbage.players.habits import fitted_habits
from cribbage.players.holdings import holding_of
from cribbage.players.payoffs import for_points
from cribbage.players.piles import EMPTY, next_count
from cribbage.players.playouts import play_out
from cribbage.players.sampling import spread_of_hands
from cribbage.players.search import Position, Search
from cribbage.rebuild.recipe import Progress, Recipe
from cribbage.rules import STANDARD, VARIANTS, Rules

_SAMPLES = 2000
_MOST_POINTS = 13
"""More pegging than this by one side is counted as this."""
_LONGEST_RACE = 8
_PRECISION = 2**14

Keep = tuple[Card, ...]


def _keeps(rules: Rules) -> list[Keep]:
    """A hand for each multiset. Its suits play no part."""
    return [
        tuple(Card.of(rank + 1, suit) for rank, suit in zip(ranks, SUITS, strict=False))
        for ranks in multisets(rules.hand_size).tolist()
    ]


def _belief(keep: Keep, place: int, rules: Rules) -> Belief:
    """What the seat in this place holds. Place 0 leads, and the last place deals."""
    their_crib = rules.side_of(place) == rules.side_of(rules.seats - 1)
    return Belief(rules.hand_size, likely_keeps(frozenset(keep), their_crib, rules))


def _running_totals(keep: Keep, place: int, rules: Rules) -> Ints:
    """[the keep's side or its rivals, turn, sample]: the points pegged so far."""
    hands = [
        np.full(_SAMPLES, holding_of(keep))
        if seat == place
        else spread_of_hands(_belief(keep, seat, rules), _SAMPLES, seat)
        for seat in range(rules.seats)
    ]
    turns = list(play_out(np.full(_SAMPLES, EMPTY), hands, rules.seats - 1, rules))
    pegged = np.zeros((2, len(turns), _SAMPLES), dtype=np.int8)
    for turn, (seat, points) in enumerate(turns):
        pegged[int(rules.side_of(seat) != rules.side_of(place)), turn] = points
    return pegged.cumsum(axis=1, dtype=np.int8)


def _spread(totals: Ints) -> Floats:
    """[pegged, conceded]: the chance of each pair of totals."""
    size = _MOST_POINTS + 1
    mine, theirs = totals[:, -1].clip(max=_MOST_POINTS).astype(int)
    return np.bincount(mine * size + theirs, minlength=size**2).reshape(size, size) / _SAMPLES


def _races(totals: Ints) -> Floats:
    """[my holes to go - 1, theirs - 1]: the chance that I am first, when both would peg out."""
    holes = np.arange(1, _LONGEST_RACE + 1, dtype=np.int8)[:, None, None]
    turns = totals.shape[1]
    mine, theirs = ((side < holes).sum(axis=1, dtype=np.int8) for side in totals)
    both = (mine < turns)[:, None] & (theirs < turns)
    first: Floats = ((both & (mine[:, None] < theirs)).sum(axis=2) + 0.5) / (both.sum(axis=2) + 1)
    return first


def _searched_net(keep: Keep, place: int, rules: Rules) -> float:
    position = Position(EMPTY, holding_of(keep), (), next_count(rules))
    search = Search(position, _belief(keep, 1 - place, rules), for_points(), fitted_habits())
    return search.before_their_lead() if place else max(search.by_card().values())


def _tilted(spreads: Floats, nets: Floats) -> Floats:
    """The nearest distributions whose average leads are `nets`."""
    points = np.arange(_MOST_POINTS + 1)
    leads = np.subtract.outer(points, points)
    for _ in range(20):
        means = (spreads * leads).sum(axis=(-2, -1))
        variances = (spreads * leads**2).sum(axis=(-2, -1)) - means**2
        steps = ((nets - means) / (variances + 1)).clip(-0.2, 0.2)
        spreads = spreads * np.exp(steps[..., None, None] * leads)
        spreads /= spreads.sum(axis=(-2, -1), keepdims=True)
    return spreads


def _for_two(rules: Rules, keeps: Iterable[Keep]) -> tuple[Floats, Floats]:
    """The spreads and the races, each by [place, keep]."""
    spreads, races, nets = [], [], []
    for keep in keeps:
        totals = [_running_totals(keep, place, rules) for place in (0, 1)]
        spreads.append([_spread(of_place) for of_place in totals])
        races.append([_races(of_place) for of_place in totals])
        nets.append([_searched_net(keep, place, rules) for place in (0, 1)])
    # The search is a little better than the opponent it expects, in either seat. Between equals,
    # what one seat gains the other must lose.
    kept = [likely_keeps(frozenset(), dealer, rules) for dealer in (False, True)]
    edge = (np.transpose(nets) * kept).sum() / 2
    return _tilted(np.swapaxes(spreads, 0, 1), np.transpose(nets) - edge), np.swapaxes(races, 0, 1)


def _for_more(rules: Rules, keeps: Iterable[Keep]) -> Iterator[list[Floats]]:
    shares = np.array([1, 1 / (rules.sides - 1)])
    for keep in keeps:
        totals = (_running_totals(keep, place, rules) for place in range(rules.seats))
        yield [of_place[:, -1].mean(axis=1) * shares for of_place in totals]


def _build(progress: Progress) -> Table:
    table: Table = {}
    points = np.arange(_MOST_POINTS + 1)
    for rules in map(Rules, VARIANTS):
        keeps = progress(_keeps(rules))
        if rules.seats > 2:
            means = np.swapaxes(list(_for_more(rules, keeps)), 0, 1)
        else:
            spreads, races = _for_two(rules, keeps)
            means = np.stack([spreads.sum(axis=3) @ points, spreads.sum(axis=2) @ points], axis=-1)
            if rules == STANDARD:
                table["spread"] = (spreads * _PRECISION).round().astype(np.uint16)
                table["races"] = races.round(2).astype(np.float16)
        table[rules.variant] = means.round(3).astype(np.float32)
    return table


def _probe() -> Floats:
    values = []
    for rules in map(Rules, VARIANTS):
        for keep in _keeps(rules)[200::500]:
            values += _running_totals(keep, 0, rules)[:, -1].mean(axis=1).tolist()
            if rules.seats == 2:
                values.append(round(_searched_net(keep, 1, rules), 2))
    return np.array(values)


PEGGING = Recipe("pegging", "what every keep pegs and concedes in the play", _build, _probe)
