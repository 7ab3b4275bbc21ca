"""What each keep pegs and concedes in the play. `cribbage.rebuild.pegging` makes the table."""

from collections.abc import Sequence

from cribbage.analysis import tables
from cribbage.analysis.hands import Part, ranks_of
from cribbage.analysis.ranks import multiset_index
from cribbage.analysis.tables import Floats, Ints
from cribbage.cards import Card
from cribbage.rules import STANDARD, Rules

MODEL = "simulated play against a skilled opponent"


def row_of(cards: Sequence[Card]) -> int:
    """The cards' row in a table by multiset."""
    return int(multiset_index(len(cards)).item(*[card.rank - 1 for card in cards]))


def rows_of(dealt: Sequence[Card], part: Part) -> Ints:
    """The same for the keep, or the discard, of every split."""
    rows: Ints = multiset_index(len(part.places[0])).take(part.digits.dot(ranks_of(dealt)))
    return rows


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
