"""Charts of pupils' own numbers."""

from collections.abc import Sequence

import pandas as pd

from cribbage.analysis.distribution import hand_distribution
from cribbage.charts.theme import BLUE, BRASS, GREY, Chart, bars, chart, dots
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
        hover, mark = "%{x} points: exactly %{y:.2%}", {"symbol": "diamond", "size": 8}
        traces.append(dots(every.index, every, "All hands", hover, marker=mark))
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
        dots(
            rows.index,
            (rows.low + rows.high) / 2,
            name,
            "Sample %{x}: average %{y:.2f}",
            error_y={"array": ((rows.high - rows.low) / 2).tolist(), "width": 0},
            marker={"color": colour, "symbol": symbol, "size": 8},
        )
        for rows, name, colour, symbol in [
            (frame[holds], "Holds the truth", BLUE, "circle"),
            (frame[~holds], "Misses", BRASS, "x"),
        ]
    ]
    figure = chart(traces, "Intervals and the true average", "Sample", "Average score", frame)
    figure.add_hline(truth, line={"color": GREY, "dash": "dash"})
    return figure
