"""What each keep pegs and concedes against a skilled opponent.

Careful playouts give the spread of the two sides' points. With two players, Master's search then
gives each keep's net value without sampling error, and the spread is tilted to agree with it.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from cribbage.analysis.ranks import multisets
from cribbage.analysis.tables import Floats, Ints, Table
from cribbage.cards import SUITS, Card, Hand
from cribbage.players.beliefs import Belief, likely_keeps
from cribbage.players.habits import fitted_habits
from cribbage.players.holdings import holding_of
from cribbage.players.piles import EMPTY, ending
from cribbage.players.playouts import play_out
from cribbage.players.sampling import spread_of_hands
from cribbage.players.search import Root, Search
from cribbage.players.tallies import for_points
from cribbage.rebuild.recipe import Progress, Recipe
from cribbage.rules import VARIANTS, Rules, has_winning_chances

_SAMPLES = 1000
_UNLIKELY = 3e-4
"""There is time here to follow less likely lines than at the table."""
_MOST_POINTS = 11
"""More pegging than this by one side is counted as this."""
_LONGEST_RACE = 8
_PRECISION = 2**14


def _keeps(rules: Rules) -> list[Hand]:
    """A hand for each multiset. Its suits play no part."""
    return [
        tuple(Card.of(rank + 1, suit) for rank, suit in zip(ranks, SUITS, strict=False))
        for ranks in multisets(rules.hand_size).tolist()
    ]


def _belief(keep: Hand, place: int, rules: Rules) -> Belief:
    """What the seat in this place holds. Place 0 leads, and the last place deals."""
    their_crib = rules.side_of(place) == rules.side_of(rules.seats - 1)
    return Belief(rules.hand_size, likely_keeps(tuple(sorted(keep)), their_crib, rules))


def _running_totals(keep: Hand, place: int, rules: Rules) -> Ints:
    """[the keep's side or its rivals, turn, sample]: the points pegged so far."""
    hands = [
        np.full(_SAMPLES, holding_of(keep))
        if seat == place
        else spread_of_hands(_belief(keep, seat, rules), _SAMPLES, seat)
        for seat in range(rules.seats)
    ]
    seats, points = play_out(np.full(_SAMPLES, EMPTY), hands, rules.seats - 1, rules)
    ours = np.array([[rules.side_of(seat) == rules.side_of(place)] for seat in seats])
    return np.array([points * ours, points * ~ours]).cumsum(axis=1, dtype=np.int8)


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


def _search(keep: Hand, place: int, rules: Rules) -> Search:
    root = Root(EMPTY, holding_of(keep), (), ending(rules))
    belief = _belief(keep, 1 - place, rules)
    return Search(root, belief, for_points(), fitted_habits(), _UNLIKELY)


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


def _for_two(rules: Rules, keeps: Iterable[Hand]) -> Table:
    spreads, races, nets, leads = [], [], [], []
    for keep in keeps:
        totals = [_running_totals(keep, place, rules) for place in (0, 1)]
        spreads.append([_spread(of_place) for of_place in totals])
        races.append([_races(of_place) for of_place in totals])
        by_lead = list(_search(keep, 0, rules).by_card().values())
        leads.append(by_lead + [0.0] * (len(keep) - len(by_lead)))
        nets.append([max(by_lead), _search(keep, 1, rules).before_their_lead()])
    # The search is a little better than the opponent it expects, in either seat. Between equals,
    # what one seat gains the other must lose.
    kept = [likely_keeps((), dealer, rules) for dealer in (False, True)]
    edge = (np.transpose(nets) * kept).sum() / 2
    spread = _tilted(np.swapaxes(spreads, 0, 1), np.transpose(nets) - edge)
    points = np.arange(_MOST_POINTS + 1)
    return {
        "means": np.stack([spread.sum(axis=3) @ points, spread.sum(axis=2) @ points], axis=-1),
        "spread": (spread * _PRECISION).round().astype(np.uint16),
        "races": np.swapaxes(races, 0, 1).round(2).astype(np.float16),
        "leads": np.round(leads, 3).astype(np.float32),
    }


def _for_more(rules: Rules, keeps: Iterable[Hand]) -> Iterator[list[Floats]]:
    shares = np.array([1, 1 / (rules.sides - 1)])
    for keep in keeps:
        totals = (_running_totals(keep, place, rules) for place in range(rules.seats))
        yield [of_place[:, -1].mean(axis=1) * shares for of_place in totals]


def _build(progress: Progress) -> Table:
    table: Table = {}
    for rules in map(Rules, VARIANTS):
        keeps = progress(_keeps(rules))
        if rules.seats > 2:
            means = np.swapaxes(list(_for_more(rules, keeps)), 0, 1)
        else:
            details = _for_two(rules, keeps)
            means = details.pop("means")
            if has_winning_chances(rules):
                table |= details
        table[rules.variant] = means.round(3).astype(np.float32)
    return table


def _probe() -> Floats:
    values = []
    for rules in map(Rules, VARIANTS):
        for keep in _keeps(rules)[200::500]:
            values += _running_totals(keep, 0, rules)[:, -1].mean(axis=1).tolist()
            if rules.seats == 2:
                # Scaled down, as the search's last digits differ from one processor to another.
                values.append(_search(keep, 1, rules).before_their_lead() / 1000)
    return np.array(values)


PEGGING = Recipe("pegging", "what every keep pegs and concedes in the play", _build, _probe)
