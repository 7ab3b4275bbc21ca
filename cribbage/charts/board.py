"""Charts of position on the board, drawn from `cribbage.analysis.positions`."""

from collections.abc import Sequence

import pandas as pd
import plotly.graph_objects as go

from cribbage.charts.theme import (
    DIVERGING,
    EVEN,
    GREY,
    SERIES,
    Chart,
    chart,
    dots,
    line,
    percent_chart,
)
from cribbage.notation import parse_cards
from cribbage.wording import labels

_STREETS = [0, 30, 60, 90, 120]
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x")


def chances(table: pd.DataFrame) -> Chart:
    """The dealer's chance from every pair of scores."""
    heat = go.Heatmap(
        z=table.T.round(3).to_numpy().tolist(),
        colorscale=DIVERGING,
        zmin=0,
        zmax=1,
        colorbar={"tickformat": ".0%", "thickness": 10, "outlinewidth": 0},
        hovertemplate="Dealer %{x}, pone %{y}: the dealer wins %{z:.0%}<extra></extra>",
    )
    level = {"type": "line", "x0": 0, "y0": 0, "x1": 120, "y1": 120}
    axis = {"tickvals": _STREETS, "range": [-0.5, 120.5], "constrain": "domain", "showgrid": False}
    return chart(
        [heat],
        "The dealer’s chance of winning",
        "Dealer’s score",
        "Pone’s score",
        table.round(4),
        height=460,
        xaxis=axis,
        yaxis=axis | {"zeroline": False},
        shapes=[level | {"line": {"color": "#26221b", "width": 1, "dash": "dot"}}],
    )


def level_games(table: pd.DataFrame) -> Chart:
    """The dealer's chance when the scores are equal."""
    level = pd.Series(table.to_numpy().diagonal(), name="chance").rename_axis("both on")
    curve = line(level, None, "Both on %{x}: the dealer wins %{y:.0%}")
    figure = percent_chart(
        [curve],
        "What the deal is worth when level",
        "Both players’ score",
        "Dealer’s chance",
        level,
        xaxis_tickvals=_STREETS,
    )
    figure.add_hline(0.5, line=EVEN)
    return figure


def hole_values(values: pd.DataFrame, par: Sequence[int]) -> Chart:
    """What a hole is worth to the dealer, gained or denied, with the par holes marked."""
    lines = [
        line(values[column], name, f"Dealing on %{{x}}. {name}: %{{y:.1%}}", line_dash=dash)
        for column, name, dash in (
            ("gaining", "One more for you", "solid"),
            ("denying", "One less for pone", "dash"),
        )
    ]
    return chart(
        lines,
        "What one hole is worth",
        "Your score as you deal, with the par holes",
        "Chance of winning gained",
        values,
        xaxis={"tickvals": [0, *par], "showgrid": True, "gridcolor": GREY},
        yaxis={"tickformat": ".0%", "rangemode": "tozero"},
    )


def best_discards(choices: pd.DataFrame) -> Chart:
    """A mark for each pair of scores, by the discard that wins most often from there."""
    names = choices["discard"].map(lambda text: labels(parse_cards(text)))
    common = list(names.value_counts().index[: len(SERIES) - 1])
    hover = (
        "You %{x}, they %{y}: lay away %{customdata[0]}<br>"
        "wins %{customdata[1]:.0%}, a gain of %{customdata[2]:.1%}"
    )
    traces = []
    for name, colour, symbol in zip([*common, "Another"], SERIES, _SYMBOLS, strict=False):
        chosen = names == name if name in common else ~names.isin(common)
        rows = choices[chosen].assign(label=names[chosen])
        facts = rows[["label", "win", "gain"]].to_numpy().tolist()
        mark = {"color": colour, "symbol": symbol, "size": 11}
        traces.append(dots(rows.mine, rows.theirs, name, hover, customdata=facts, marker=mark))
    return chart(
        traces,
        "The best discard, by score",
        "Your score",
        "The dealer’s score",
        choices,
        height=460,
        yaxis_showgrid=False,
    )
