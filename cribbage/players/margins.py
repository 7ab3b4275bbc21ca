"""How close two options must be before the judge cannot tell them apart."""

from typing import Literal, NamedTuple

from cribbage.players.watching import street_holes
from cribbage.view import View, is_discard

POINTS_MARGIN = 0.2
"""For games with no winning chances. `benchmarks.judgement` measures it."""


class Stage(NamedTuple):
    last_street: bool
    """Whether both sides were in it when the cards were dealt."""
    choice: Literal["discard", "lead", "later card"]


WIN_MARGINS = {
    Stage(False, "discard"): 0.007,
    Stage(False, "lead"): 0.011,
    Stage(False, "later card"): 0.007,
    Stage(True, "discard"): 0.015,
    Stage(True, "lead"): 0.03,
    Stage(True, "later card"): 0.017,
}
"""Each is about the error in the gap between the two best options, from `benchmarks.rollouts`."""
WIN_MARGIN = min(WIN_MARGINS.values())
"""The narrowest."""


def stage_of(view: View) -> Stage:
    in_street = street_holes(view) is not None
    return Stage(
        in_street, "discard" if is_discard(view) else "later card" if view.played else "lead"
    )


def win_margin(view: View) -> float:
    return WIN_MARGINS[stage_of(view)]
