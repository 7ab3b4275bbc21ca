"""Charts of how Quincy's levels compare, and of how long skill takes to show."""

from collections.abc import Mapping

import pandas as pd
import plotly.graph_objects as go

from cribbage.analysis.series import chance_ahead
from cribbage.arena import MatchResult
from cribbage.arena.summary import paired_interval
from cribbage.charts.theme import BLUE, BRASS, EVEN, Chart, chart, dots, line

_DASHES = ("solid", "dash", "dot", "dashdot")
_LENGTHS = (1, 3, 5, 7, 11, 15, 21, 31, 51, 71, 101, 151, 201, 301, 501, 701, 1001)


def ladder(matches: pd.DataFrame, title: str) -> Chart:
    """Each pairing's win rate with its interval, beside the `published` one if there is any."""
    names = [f"{first} v {second}" for first, second in matches.index]
    rates = matches["win_rate"]
    above, below = matches["high"] - rates, rates - matches["low"]
    traces = [
        dots(
            rates,
            names,
            "Measured here",
            "%{y}: %{x:.1%} of %{customdata:,} games",
            marker={"color": BLUE, "size": 9},
            error_x={"array": above.tolist(), "arrayminus": below.tolist()},
            customdata=matches["games"].tolist(),
        )
    ]
    if "published" in matches:
        mark = {"color": BRASS, "size": 13, "symbol": "diamond-open", "line_width": 2}
        hover = "%{y}: %{x:.1%} published"
        traces.append(dots(matches["published"], names, "Published", hover, marker=mark))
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
    figure.add_vline(0.5, line=EVEN)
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
        line(frame["win_rate"], "Won so far", "After %{x} games: %{y:.0%}", line_color=BLUE),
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
    figure.add_hline(0.5, line=EVEN)
    return figure


def match_lengths(win_rates: Mapping[str, float]) -> Chart:
    """How often the better player wins a match, by its length."""
    frame = pd.DataFrame(
        {name: [chance_ahead(rate, n) for n in _LENGTHS] for name, rate in win_rates.items()},
        index=pd.Index(_LENGTHS, name="games"),
    )
    traces = [
        line(frame[name], name, f"{name}, best of %{{x}}: %{{y:.0%}}", line_dash=dash)
        for name, dash in zip(win_rates, _DASHES, strict=False)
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
