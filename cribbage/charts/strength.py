"""Charts of how Quincy's levels compare, and of how long skill takes to show."""

from collections.abc import Mapping

import pandas as pd
import plotly.graph_objects as go

from cribbage.analysis.series import chance_ahead
from cribbage.arena import MatchResult
from cribbage.arena.summary import paired_interval
from cribbage.charts.theme import BLUE, BRASS, GREY, Chart, chart

_DASHES = ("solid", "dash", "dot", "dashdot")
_LENGTHS = (1, 3, 5, 7, 11, 15, 21, 31, 51, 71, 101, 151, 201, 301, 501, 701, 1001)
_EVEN = {"color": GREY, "width": 1, "dash": "dot"}


def ladder(matches: pd.DataFrame, title: str) -> Chart:
    """Each pairing's win rate with its interval, beside the `published` one if there is any."""
    names = [f"{first} v {second}" for first, second in matches.index]
    rates = matches["win_rate"]
    traces = [
        go.Scatter(
            x=rates.tolist(),
            y=names,
            mode="markers",
            name="Measured here",
            marker={"color": BLUE, "size": 9},
            error_x={
                "array": (matches["high"] - rates).tolist(),
                "arrayminus": (rates - matches["low"]).tolist(),
            },
            customdata=matches["games"].tolist(),
            hovertemplate="%{y}: %{x:.1%} of %{customdata:,} games<extra></extra>",
        )
    ]
    if "published" in matches:
        traces.append(
            go.Scatter(
                x=matches["published"].tolist(),
                y=names,
                mode="markers",
                name="Published",
                marker={"color": BRASS, "size": 13, "symbol": "diamond-open", "line_width": 2},
                hovertemplate="%{y}: %{x:.1%} published<extra></extra>",
            )
        )
    figure = chart(
        traces,
        title,
        "Games won by the first named",
        "Pairing",
        matches,
        height=170 + 34 * len(names),
        xaxis={"tickformat": ".0%", "showgrid": True},
        yaxis={"autorange": "reversed"},
    )
    figure.add_vline(0.5, line=_EVEN)
    return figure


def running_rate(result: MatchResult) -> Chart:
    """A match's win rate as it went, inside its 95% interval."""
    lengths = range(2, result.games + 1, 2)
    so_far = [result.outcomes[:games] for games in lengths]
    frame = pd.DataFrame(
        [(sum(won) / len(won), *paired_interval(won, 2)) for won in so_far],
        index=pd.Index(lengths, name="games"),
        columns=["win_rate", "low", "high"],
    )
    edge = {"x": list(lengths), "mode": "lines", "line_width": 0, "hoverinfo": "skip"}
    traces = [
        go.Scatter(y=frame["low"].tolist(), showlegend=False, **edge),
        go.Scatter(
            y=frame["high"].tolist(),
            name="95% interval",
            fill="tonexty",
            fillcolor="rgba(61, 127, 208, 0.22)",
            **edge,
        ),
        go.Scatter(
            x=list(lengths),
            y=frame["win_rate"].tolist(),
            mode="lines",
            name="Won so far",
            line_color=BLUE,
            hovertemplate="After %{x} games: %{y:.0%}<extra></extra>",
        ),
    ]
    first, second = result.players
    figure = chart(
        traces,
        f"{first.capitalize()} against {second.capitalize()}",
        "Games played",
        f"Won by {first.capitalize()}",
        frame,
        yaxis={"tickformat": ".0%", "range": [0, 1.02]},
    )
    figure.add_hline(0.5, line=_EVEN)
    return figure


def match_lengths(win_rates: Mapping[str, float]) -> Chart:
    """How often the better player wins a match, by its length."""
    frame = pd.DataFrame(
        {name: [chance_ahead(rate, n) for n in _LENGTHS] for name, rate in win_rates.items()},
        index=pd.Index(_LENGTHS, name="games"),
    )
    traces = [
        go.Scatter(
            x=_LENGTHS,
            y=frame[name].tolist(),
            mode="lines",
            name=name,
            line_dash=dash,
            hovertemplate=f"{name}, best of %{{x}}: %{{y:.0%}}<extra></extra>",
        )
        for name, dash in zip(frame, _DASHES, strict=False)
    ]
    return chart(
        traces,
        "When skill shows",
        "Games in the match",
        "The better player wins the match",
        frame,
        height=420,
        xaxis={"type": "log", "tickvals": [1, 3, 10, 30, 100, 300, 1000]},
        yaxis={"tickformat": ".0%", "range": [0.5, 1.01]},
    )
