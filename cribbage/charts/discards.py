"""Charts of one deal's discards."""

from collections.abc import Sequence

import pandas as pd

from cribbage.analysis.discards import DiscardAnalysis
from cribbage.analysis.options import DiscardOption
from cribbage.cards import RANKS, Card
from cribbage.charts.theme import (
    BLUE,
    BRASS,
    EVERY_LABEL,
    Chart,
    bars,
    chart,
    dots,
    percent_chart,
    rank_labels,
    side_by_side,
)
from cribbage.wording import labels


def label(cards: Sequence[Card]) -> str:
    """The cards as printed, held together on one line."""
    return labels(cards).replace(" ", "\N{NO-BREAK SPACE}")


def by_seat(dealer: DiscardAnalysis, pone: DiscardAnalysis) -> Chart:
    """Every discard's net points in your own crib and in your opponent's."""
    frame = pd.DataFrame(
        {
            "Your crib": {label(option.discard): option.net for option in dealer},
            "Their crib": {label(option.discard): option.net for option in pone},
        }
    ).rename_axis("discard")
    traces = []
    for seat, colour, symbol in (("Your crib", BLUE, "circle"), ("Their crib", BRASS, "diamond")):
        hover = f"Lay away %{{y}}<br>{seat}: %{{x:.2f}} points net"
        mark = {"size": 11, "color": colour, "symbol": symbol}
        traces.append(dots(frame[seat], frame.index, seat, hover, marker=mark))
    return chart(
        traces,
        f"From {label(dealer.dealt)}",
        "Average net points",
        "Cards laid away",
        frame,
        height=160 + 22 * len(frame),
        yaxis={"autorange": "reversed", "type": "category", "dtick": 1},
        xaxis={"zeroline": True, "showgrid": True},
    )


def hand_scores(*options: DiscardOption) -> Chart:
    """How often each keep makes each score."""
    frame = pd.DataFrame({f"Keep {label(o.keep)}": o.hand_distribution for o in options})
    frame = frame.loc[: max(option.hand_range[1] for option in options)].rename_axis("score")
    return percent_chart(
        side_by_side(frame, "%{x} points: %{y:.1%}"),
        "What the hand will score",
        "Points in the hand",
        "Chance",
        frame,
        xaxis_dtick=2,
        showlegend=True,
    )


def _by_rank(option: DiscardOption) -> "pd.Series[float]":
    cuts = option.to_frame()
    return cuts.groupby(cuts["starter"].str[0])["net"].mean().reindex(list(RANKS))


def advantage_by_starter(first: DiscardOption, second: DiscardOption) -> Chart:
    """How much more the first option nets than the second, for each rank that may be cut."""
    lead = (_by_rank(first) - _by_rank(second)).dropna().rename("advantage")
    lead.index = pd.Index(rank_labels(list(lead.index)), name="starter")
    hover = "Cut %{x}: %{y:+.2f} points"
    traces = [
        bars(lead.where(side), f"Better to lay away {label(option.discard)}", hover)
        for option, side in ((first, lead >= 0), (second, lead < 0))
    ]
    return chart(
        traces,
        "Which starters favour which",
        "Starter",
        "Difference in net points",
        lead,
        barmode="relative",
        xaxis=EVERY_LABEL,
    )
