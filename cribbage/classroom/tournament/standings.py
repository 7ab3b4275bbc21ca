"""Results added up: game points, then games won, then spread."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cribbage.classroom.names import list_order
from cribbage.rules import Rules

FEWEST_CHOICES = 10
"""With fewer, a pupil is not ranked by them."""


class Outcome(NamedTuple):
    """One pupil's side of one game."""

    pupil: str
    scores: tuple[int, int]
    """Theirs, and the other's."""
    choices: int = 0
    lost: float = 0.0


@dataclass
class Ranked:
    id: str
    name: str
    place: int = 0
    played: int = 0
    game_points: int = 0
    wins: int = 0
    spread: int = 0
    lost: float | None = None
    """The points that an average choice gave up, beside Master's."""
    choices_place: int | None = None


def standings(outcomes: Iterable[Outcome], names: Mapping[str, str], rules: Rules) -> list[Ranked]:
    """A row for each of `names`, best first. Those who are level share a place."""
    rows, games = {id: Ranked(id, name) for id, name in names.items()}, defaultdict(list)
    for outcome in outcomes:
        games[outcome.pupil].append(outcome)
    for id, row in rows.items():
        for _, (own, other), *_ in games[id]:
            row.played += 1
            row.game_points += rules.game_points((own, other))[0]
            row.wins += own > other
            row.spread += own - other
        if (choices := sum(each.choices for each in games[id])) >= FEWEST_CHOICES:
            row.lost = round(sum(each.lost for each in games[id]) / choices, 2)
    table = sorted(rows.values(), key=lambda row: list_order(row.name))
    judged = [row for row in table if row.lost is not None]
    for row, place in zip(
        table, _places(table, lambda it: (it.game_points, it.wins, it.spread)), strict=True
    ):
        row.place = place
    for row, place in zip(judged, _places(judged, lambda it: (-(it.lost or 0),)), strict=True):
        row.choices_place = place
    return sorted(table, key=lambda row: row.place)


def _places(rows: Sequence[Ranked], merit: Callable[[Ranked], tuple[float, ...]]) -> list[int]:
    merits = list(map(merit, rows))
    return [1 + sum(other > own for other in merits) for own in merits]
