"""What each keep pegs and concedes in the play. `cribbage.rebuild.pegging` makes the table."""

from collections.abc import Sequence

from cribbage.analysis import tables
from cribbage.analysis.ranks import multiset_index
from cribbage.cards import Card
from cribbage.rules import STANDARD, Rules

MODEL = "simulated play against a skilled opponent"


def keep_row(keep: Sequence[Card]) -> int:
    return int(multiset_index(len(keep)).item(*[card.rank - 1 for card in keep]))


def pegging_by_place(keep: Sequence[Card], place: int, rules: Rules) -> tuple[float, float]:
    """Average points for the keep's side and for a rival side. Place 0 leads; the dealer is last."""
    pegs, concedes = tables.load("pegging")[rules.variant][place, keep_row(keep)].tolist()
    return pegs, concedes


def expected_pegging(
    keep: Sequence[Card], dealer: bool, rules: Rules = STANDARD
) -> tuple[float, float]:
    """The points that a keep pegs and concedes on average, for the dealer or the seat that leads."""
    return pegging_by_place(keep, rules.seats - 1 if dealer else 0, rules)
