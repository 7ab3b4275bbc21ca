"""What each keep pegs and concedes in the play. `cribbage.rebuild.pegging` makes the table."""

from collections.abc import Sequence

from cribbage.analysis import tables
from cribbage.analysis.ranks import row_of
from cribbage.analysis.tables import Floats
from cribbage.cards import Card
from cribbage.rules import STANDARD, Rules

MODEL = "simulated play against a skilled opponent"


def pegging_by_place(place: int, rules: Rules) -> Floats:
    """[keep, (its side's points, a rival side's)]. Place 0 leads, and the last place deals."""
    means: Floats = tables.load("pegging")[rules.variant][place]
    return means


def expected_pegging(
    keep: Sequence[Card], dealer: bool, rules: Rules = STANDARD
) -> tuple[float, float]:
    """What a keep pegs and concedes on average, for the dealer or else the seat that leads."""
    pegs, concedes = pegging_by_place(rules.seats - 1 if dealer else 0, rules)[row_of(keep)]
    return float(pegs), float(concedes)
