"""Charts of the play, drawn from the tables in `cribbage.analysis.advice`."""

import pandas as pd

from cribbage.charts.theme import EVERY_LABEL, Chart, bars, chart, dots, percent_chart, rank_labels

_PAIRING_CASES = {
    "any lead": ("Pone leads any card", "circle"),
    "leads from pairs": ("Pone leads from pairs", "diamond"),
    "you hold two": ("The same, but you hold two", "square"),
}


def _by_rank(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.set_axis(pd.Index(rank_labels(list(frame.index)), name=frame.index.name))


def leads(costs: pd.DataFrame) -> Chart:
    """How often the dealer can score from each opening lead."""
    shown = _by_rank(costs)
    traces = [
        bars(shown["pair"], "Can pair it", "Lead %{x}: paired %{y:.0%} of the time"),
        bars(
            shown["either"] - shown["pair"],
            "Can only make fifteen",
            "Lead %{x}: a fifteen but no pair %{y:.0%} of the time",
        ),
    ]
    return percent_chart(
        traces,
        "What each lead gives away",
        "Your lead",
        "Chance the dealer scores 2",
        costs,
        barmode="stack",
        xaxis=EVERY_LABEL,
    )


def counts(risks: pd.DataFrame, cards_left: int = 3) -> Chart:
    """How often the opponent can turn each count into 15 or 31."""
    risk = risks[cards_left]
    traces = [
        bars(part, f"They can make {target}", f"Leave %{{x}}: %{{y:.0%}} chance of {target}")
        for target, part in ((15, risk.loc[:14]), (31, risk.loc[15:]))
    ]
    return percent_chart(
        traces,
        f"Each count, against {cards_left} cards",
        "The count you leave",
        "Chance they score 2",
        risks,
        barmode="relative",
        xaxis={"tickvals": [1, 5, 10, 15, 21, 25, 30], "tickangle": 0},
    )


def pairing(values: pd.DataFrame) -> Chart:
    """What pairing the opening lead nets, for each rank and each of pone's habits."""
    shown = _by_rank(values)
    traces = [
        dots(
            shown.index,
            shown["net", case],
            name,
            f"{name}<br>Pair the %{{x}}: %{{y:+.2f}} points net"
            "<br>Pone has a third %{customdata:.0%} of the time",
            customdata=shown["risk", case].tolist(),
            marker={"size": 10, "symbol": symbol},
        )
        for case, (name, symbol) in _PAIRING_CASES.items()
    ]
    flat = values.set_axis([", ".join(column) for column in values.columns], axis=1)
    return chart(
        traces,
        "When pairing the lead pays",
        "The card led",
        "Your net points",
        flat,
        height=420,
        xaxis=EVERY_LABEL | {"showgrid": True},
    )


def pegging_cards(by_rank: pd.DataFrame) -> Chart:
    """How much better or worse than usual a keep pegs for holding each rank."""
    shown = _by_rank(by_rank)
    traces = [
        bars(shown[seat], f"As {seat}", f"Holding %{{x}} as {seat}: %{{y:+.2f}} points")
        for seat in shown
    ]
    return chart(
        traces,
        "Which cards peg (an estimate)",
        "A rank in your hand",
        "Net pegging, against the average",
        by_rank,
        xaxis=EVERY_LABEL,
    )
