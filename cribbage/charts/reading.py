"""Charts of what the opponent is likely to hold, as the analysis board reads it."""

from collections.abc import Mapping

import pandas as pd

from cribbage.analysis.ranks import multiset_counts
from cribbage.analysis_board.reading import likely_cards
from cribbage.cards import RANKS
from cribbage.charts.theme import (
    EVERY_LABEL,
    GREEN,
    Chart,
    bars,
    dots,
    percent_chart,
    rank_labels,
    rank_map,
)
from cribbage.players.beliefs import remembered
from cribbage.position import Position

_RANKS = pd.Index(list(RANKS), name="rank")


def by_counting(position: Position) -> "pd.Series[float]":
    """The chance that they hold each rank, if any unseen cards that fit the goes were as likely."""
    belief = remembered(position.next_view(), 1)
    return pd.Series(belief.odds @ (multiset_counts(belief.size) > 0), _RANKS)


def after_each(position: Position) -> pd.DataFrame:
    """A row for each rank that they might lay next, with the chances once they have."""
    rows = [likely_cards(position.after(rank)) for rank in RANKS]
    return pd.DataFrame(rows, _RANKS.rename("laid"), _RANKS)


def holdings(
    title: str, read: Mapping[str, "pd.Series[float]"], counted: "pd.Series[float]"
) -> Chart:
    """Bars for each reading, by its name, and marks for what counting the cards would say."""
    frame = pd.DataFrame({**read, "Counting alone": counted})
    shown = frame.set_axis(rank_labels(list(frame.index)))
    traces = [bars(shown[name], name, f"{name}<br>%{{x}}: %{{y:.0%}}") for name in read]
    mark = {"symbol": "diamond", "size": 8, "color": GREEN, "line": {"color": "white", "width": 1}}
    hover = "Counting alone<br>%{x}: %{y:.0%}"
    traces.append(dots(shown.index, shown["Counting alone"], "Counting alone", hover, marker=mark))
    return percent_chart(traces, title, "Rank", "Chance they hold one", frame, xaxis=EVERY_LABEL)


def after_a_card(chances: pd.DataFrame, title: str, laid: str) -> Chart:
    """The table of `after_each`, in percent. `laid` names the card that they laid."""
    hover = "They laid %{y}: %{z:.0f}% that they still hold %{x}"
    axes = "A rank that they still hold (%)", laid
    return rank_map(100 * chances, title, *axes, hover, ".0f", zmin=0, zmax=80)
