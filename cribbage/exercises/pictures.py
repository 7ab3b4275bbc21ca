"""Charts of pupils' own numbers."""

from collections.abc import Sequence

import pandas as pd
import plotly.graph_objects as go

from cribbage.analysis.distribution import hand_distribution
from cribbage.charts.theme import BLUE, BRASS, GREY, Chart, bars, chart
from cribbage.exercises.marking import Feedback

_WAITING = Feedback("Nothing to draw yet.", "Finish the exercises above, then run this again.")


def score_chart(scores: Sequence[int] | None, title: str, exact: bool = False) -> Chart | Feedback:
    """The share of each score. `exact` adds the shares among all hands."""
    if not isinstance(scores, Sequence) or not scores:
        return _WAITING
    shares = pd.Series(scores).value_counts(normalize=True).sort_index().rename_axis("score")
    frame = shares.to_frame("share")
    traces = [bars(shares, "These hands", "%{x} points: %{y:.1%}")]
    if exact:
        counts = hand_distribution()
        every = counts / counts.sum()
        frame = frame.reindex(every.index, fill_value=0).assign(exact=every)
        traces.append(
            go.Scatter(
                x=every.index.tolist(),
                y=every.tolist(),
                name="All hands",
                mode="markers",
                marker={"symbol": "diamond", "size": 8},
                hovertemplate="%{x} points: exactly %{y:.2%}<extra></extra>",
            )
        )
    return chart(traces, title, "Score", "Share", frame, yaxis_tickformat=".0%", showlegend=exact)


def interval_chart(
    intervals: Sequence[tuple[float, float]] | None, truth: float
) -> Chart | Feedback:
    """Each interval as a line, with those that miss the truth marked."""
    if not intervals:
        return _WAITING
    frame = pd.DataFrame(list(intervals), columns=["low", "high"])
    frame.index = pd.RangeIndex(1, len(frame) + 1, name="sample")
    holds = (frame.low <= truth) & (truth <= frame.high)
    traces = [
        go.Scatter(
            x=rows.index.tolist(),
            y=((rows.low + rows.high) / 2).tolist(),
            error_y={"array": ((rows.high - rows.low) / 2).tolist(), "width": 0},
            name=name,
            mode="markers",
            marker={"color": colour, "symbol": symbol, "size": 8},
            hovertemplate="Sample %{x}: average %{y:.2f}<extra></extra>",
        )
        for rows, name, colour, symbol in [
            (frame[holds], "Holds the truth", BLUE, "circle"),
            (frame[~holds], "Misses", BRASS, "x"),
        ]
    ]
    figure = chart(traces, "Intervals and the true average", "Sample", "Average score", frame)
    figure.add_hline(truth, line={"color": GREY, "dash": "dash"})
    return figure
