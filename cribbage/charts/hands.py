"""Charts of every hand there is."""

import pandas as pd

from cribbage.analysis.distribution import hand_distribution, kept_distribution, point_sources
from cribbage.charts.theme import Chart, bars, chart, percent_chart, side_by_side

_KINDS = {"fifteen": "Fifteens", "pair": "Pairs", "run": "Runs", "flush": "Flush", "nobs": "Nobs"}
_PATTERNS = ("", "/", ".", "x", "")
_SCORE_AXIS = {"dtick": 5, "tickangle": 0, "range": [-0.7, 29.7]}


def distribution(log: bool = False) -> Chart:
    """How many hands, and how many cribs, make each score."""
    frame = pd.DataFrame({"Hands": hand_distribution(), "Cribs": hand_distribution(crib=True)})
    traces = [
        bars(frame[name], name, f"%{{y:,}} {name.lower()} score %{{x}}") for name in frame.columns
    ]
    title = "Every hand, on a log scale" if log else "Every hand, by score"
    figure = chart(traces, title, "Score", "Number of hands", frame, xaxis=_SCORE_AXIS)
    if log:
        figure.update_yaxes(type="log", dtick=1, range=[0, 6.7])
        for score in frame.index[frame["Hands"] == 0]:
            figure.add_annotation(
                x=score, y=0.15, text="×", showarrow=False, hovertext="Impossible"
            )
    return figure


def sources(crib: bool = False) -> Chart:
    """Each kind of point's share of the hands that make each score."""
    points = point_sources(crib).rename(columns=_KINDS)
    shares = points.div(points.sum(axis=1), axis=0).dropna()
    traces = [
        bars(
            shares[kind],
            kind,
            f"{kind}: %{{y:.0%}} of the points in hands of %{{x}}",
            marker_pattern={"shape": pattern, "fillmode": "overlay", "size": 5, "solidity": 0.2},
        )
        for kind, pattern in zip(shares.columns, _PATTERNS, strict=True)
    ]
    return percent_chart(
        traces,
        "Where the points come from",
        "Score",
        "Share of the points",
        shares,
        barmode="stack",
        barcornerradius=0,
        xaxis=_SCORE_AXIS,
    )


def dealt_and_kept(dealer: bool = False) -> Chart:
    """Four random cards against the four that a skilled player keeps from six."""
    dealt = hand_distribution()
    frame = pd.DataFrame(
        {"Dealt at random": dealt / dealt.sum(), "Kept with care": kept_distribution(dealer)}
    )
    return percent_chart(
        side_by_side(frame, "%{x} points: %{y:.2%}"),
        "What choosing is worth",
        "Score",
        "Chance",
        frame,
        xaxis=_SCORE_AXIS | {"range": [-0.7, 24.7]},
    )
