"""Leaks and the fairness of the cards, in the words and figures that the page shows."""

from typing import Any

from cribbage.cards import BARE_RANKS
from cribbage.reviewing import fairness
from cribbage.reviewing.fairness import Comparison
from cribbage.reviewing.leaks import leaks
from cribbage.reviewing.studies import Findings

Json = dict[str, Any]


def leaks_panel(found: Findings) -> Json:
    ranked = leaks(found)
    return {
        "games": len(found.by_game),
        "waiting": found.waiting,
        "total": sum(leak.points for leak in ranked),
        "leaks": [leak._asdict() for leak in ranked],
    }


def fairness_panel(found: Findings) -> Json:
    compared = fairness.comparisons(found)
    return {
        "games": len(found.by_game),
        "waiting": found.waiting,
        "deals": compared[0].deals if compared else 0,
        "verdict": _verdict(compared),
        "measures": [
            {"label": label, "sides": [_side(each) for each in compared if each.measure == measure]}
            for measure, label in fairness.MEASURES.items()
        ],
        "ranks": [card.label for card in BARE_RANKS],
        "starters": fairness.starter_counts(found),
    }


def _verdict(compared: list[Comparison]) -> str:
    if not any(each.enough for each in compared):
        return "It is too soon to tell. Play a few more games, and look again."
    if fairness.is_suspect(compared):
        return "Something here is further from the odds than a fair shuffle usually strays."
    return "Yes, as far as these games can show. Nothing here is beyond ordinary luck."


def _side(each: Comparison) -> Json:
    if not each.enough:
        remark = "too few to tell"
    elif abs(each.deviations) < 2:
        remark = "ordinary"
    else:
        odds = f"1 in {min(1 / max(each.chance, 1e-9), 1e6):,.0f}"
        remark = f"{'high' if each.deviations > 0 else 'low'}: {odds} strays this far"
    return {
        "who": "You" if each.side == "you" else "Opponent",
        "observed": each.observed,
        "expected": each.expected,
        "deviations": each.deviations,
        "remark": remark,
    }
