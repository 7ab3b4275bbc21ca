"""Charts of what a crib is worth."""

from typing import Any

import numpy as np
import pandas as pd

from cribbage.analysis.averages import crib_averages, discard_frequencies
from cribbage.analysis.cribs import crib_distributions
from cribbage.analysis.hands import starter_odds
from cribbage.cards import RANKS
from cribbage.charts.theme import (
    EVERY_LABEL,
    PALE_DIVERGING,
    Chart,
    percent_chart,
    rank_labels,
    rank_map,
    side_by_side,
)
from cribbage.errors import MalformedError
from cribbage.notation import real_cards
from cribbage.wording import labels

_SCALE = {"zmin": 2.5, "zmax": 8.5}
"""One scale for both cribs, so that the two maps can be compared by eye."""
_LAST_BAR = 16


def _whose(dealer: bool) -> str:
    return "your crib" if dealer else "their crib"


def _heat_map(frame: pd.DataFrame, title: str, hover: str, **style: Any) -> Chart:
    axes = "The other card", "One card laid away"
    return rank_map(frame, title, *axes, f"%{{y}} and %{{x}}: {hover}", ".1f", **style)


def averages(dealer: bool = True, opponent: str = "skilled") -> Chart:
    """The average crib after every discard."""
    frame = crib_averages(dealer, opponent)
    return _heat_map(frame, f"Average points in {_whose(dealer)}", "%{z:.2f} points", **_SCALE)


def cost_of_skill(dealer: bool = True) -> Chart:
    """How a skilled opponent changes each average from that of a random one."""
    return _heat_map(
        crib_averages(dealer, "skilled") - crib_averages(dealer, "uniform"),
        f"Skilled less uniform, in {_whose(dealer)}",
        "%{z:+.2f} points",
        colorscale=PALE_DIVERGING,
        zmin=-1.2,
        zmax=1.2,
    )


def ranks_laid_away() -> Chart:
    """Each rank's share of the cards that a skilled player lays away, by seat."""
    frame = pd.DataFrame(index=pd.Index(rank_labels(list(RANKS)), name="rank"))
    for name, dealer in (("Dealer, to their own crib", True), ("Pone, to the other’s", False)):
        pairs = discard_frequencies(dealer).to_numpy()
        frame[name] = (pairs.sum(axis=0) + np.diag(pairs)) / 2
    return percent_chart(
        side_by_side(frame, "%{x}: %{y:.1%}"),
        "What skilled players lay away",
        "Rank",
        "Share of cards laid away",
        frame,
        xaxis=EVERY_LABEL,
    )


def score_chances(*discards: str, dealer: bool = False) -> pd.DataFrame:
    """The chance of each crib score, with a column for each discard, such as "5H 5C"."""
    columns = {}
    for discard in discards:
        cards = real_cards(discard)
        if len(cards) != 2:
            raise MalformedError(f"A discard is two cards, like 5H 5C, not {len(cards)}.")
        columns[labels(cards)] = starter_odds(cards) @ crib_distributions(cards, dealer)[0]
    return pd.DataFrame(columns).rename_axis("score")


def spreads(chances: pd.DataFrame) -> Chart:
    """The columns of `score_chances` side by side, with the rare high scores in one bar."""
    shown = chances.groupby(np.minimum(chances.index, _LAST_BAR)).sum()
    shown.index = pd.Index([*map(str, range(_LAST_BAR)), f"{_LAST_BAR}+"])
    return percent_chart(
        side_by_side(shown, "%{x} points: %{y:.1%}"),
        "What the crib will score",
        "Points in the crib",
        "Chance",
        chances,
        xaxis=EVERY_LABEL | {"dtick": 2},
        showlegend=True,
    )
