"""Numbers for the usual advice about the play, against the hands that a skilled player keeps.

Each is exact for that model. They look one card ahead, or two for a pair, and know nothing of
your other cards; `keep_pegging_by_rank` alone rests on simulated play.
"""

import numpy as np
import pandas as pd

from cribbage.analysis.hands import expected_pegging
from cribbage.analysis.opponents import keep_odds
from cribbage.analysis.ranks import multiset_counts, multisets
from cribbage.analysis.replies import pegs
from cribbage.analysis.tables import Floats
from cribbage.cards import BARE_RANKS, RANKS, Card
from cribbage.rules import MAX_COUNT, STANDARD
from cribbage.scoring import count_play

_SIZE = STANDARD.hand_size
_TEN = Card("T")


def _ranks(name: str) -> "pd.Index[str]":
    return pd.Index(list(RANKS), name=name)


def lead_costs() -> pd.DataFrame:
    """For each opening lead: the chance that the dealer can make fifteen, can pair it, or can do
    either, and the points given away to a dealer who takes what is there."""
    rows = []
    for lead in BARE_RANKS:
        odds = keep_odds([lead], their_crib=True)
        replies = [count_play((lead, reply)) for reply in BARE_RANKS]
        row = {}
        for kind in ("fifteen", "pair"):
            scores = np.array([any(item.kind == kind for item in reply.items) for reply in replies])
            row[kind] = odds @ scores[multisets(_SIZE)].any(axis=1)
        best = np.array([reply.total for reply in replies])[multisets(_SIZE)].max(axis=1)
        rows.append(row | {"either": odds @ (best > 0), "points": odds @ best})
    return pd.DataFrame(rows, index=_ranks("lead"))


def _makes_the_count(count: int, card: Card) -> bool:
    tens, rest = divmod(count, _TEN.value)
    pile = [_TEN] * tens + ([Card.of(rest)] if rest else [])
    return any(item.kind in ("fifteen", "thirty-one") for item in count_play([*pile, card]).items)


def _holds_one(helpful: Floats, cards_left: int) -> Floats:
    """The chance that so many cards, at random from a keep, include one of its helpful ones."""
    none = np.ones(len(helpful))
    for drawn in range(cards_left):
        none *= np.maximum(_SIZE - helpful - drawn, 0) / (_SIZE - drawn)
    return 1 - none


def count_risks() -> pd.DataFrame:
    """For each count that you leave, the chance that the opponent can make 15 or 31.

    There is a column for each number of cards that they have left, taken at random from their
    keep. The two seats are averaged.
    """
    odds = (keep_odds((), their_crib=True) + keep_odds((), their_crib=False)) / 2
    counts = pd.RangeIndex(1, MAX_COUNT, name="count")
    cards_left = pd.RangeIndex(1, _SIZE + 1, name="cards left")
    rows = []
    for count in counts:
        makes = np.array([float(_makes_the_count(count, card)) for card in BARE_RANKS])
        helpful = multiset_counts(_SIZE) @ makes
        rows.append([odds @ _holds_one(helpful, left) for left in cards_left])
    return pd.DataFrame(rows, index=counts, columns=cards_left)


def _chance_of_another(lead: Card, held: int, from_pairs: bool) -> float:
    """That pone, having led this rank, has another, when the dealer holds `held` of it."""
    counts = multiset_counts(_SIZE)
    leadable = counts
    if from_pairs:
        has_pair = (counts > 1).any(axis=1, keepdims=True)
        leadable = np.where(has_pair & (counts == 1), 0, counts)
    leads_it = leadable[:, lead.rank - 1] / leadable.sum(axis=1)
    odds = keep_odds([lead] * held, their_crib=False) * leads_it
    return float(odds @ (counts[:, lead.rank - 1] > 1) / odds.sum())


def pairing_values() -> pd.DataFrame:
    """What the dealer nets by pairing the opening lead, when pone makes three of a kind if able.

    Columns are the risk of that, and the net points, in three cases: pone leads any card; pone
    leads from a pair whenever holding one; and the same, but the dealer holds a second card.
    """
    cases = {"any lead": (1, False), "leads from pairs": (1, True), "you hold two": (2, True)}
    table: dict[tuple[str, str], list[float]] = {}
    for case, (held, from_pairs) in cases.items():
        for lead in BARE_RANKS:
            risk = _chance_of_another(lead, held, from_pairs)
            pair, royal, double_royal = (pegs(*[lead] * alike) for alike in (2, 3, 4))
            net = pair - risk * (royal - (double_royal if held > 1 else 0))
            table.setdefault(("risk", case), []).append(risk)
            table.setdefault(("net", case), []).append(net)
    return pd.DataFrame(table, index=_ranks("lead")).sort_index(
        axis=1, level=0, sort_remaining=False
    )


def keep_pegging_by_rank() -> pd.DataFrame:
    """An estimate of the net pegging of keeps that hold each rank, less that seat's average."""
    keeps = [[BARE_RANKS[rank] for rank in keep] for keep in multisets(_SIZE).tolist()]
    holds = multiset_counts(_SIZE) > 0
    table = {}
    for seat, dealer in (("dealer", True), ("pone", False)):
        odds = keep_odds((), their_crib=dealer)
        pegged, conceded = np.array([expected_pegging(keep, dealer) for keep in keeps]).T
        net = pegged - conceded
        table[seat] = (odds * net) @ holds / (odds @ holds) - odds @ net
    return pd.DataFrame(table, index=_ranks("rank"))
