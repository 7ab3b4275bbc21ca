"""A reviewed game as a list of moments to step through, each with its words and figures."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from cribbage.cards import Card, codes
from cribbage.coach import MISTAKES
from cribbage.reviewing import summary
from cribbage.reviewing.decisions import Decision, Miscount
from cribbage.reviewing.ledger import lead
from cribbage.reviewing.report import Report
from cribbage.wording import percent

Json = dict[str, Any]
Scenes = Mapping[int, Json]
"""How the table looks and what is said, for each action that is worth a step."""


def steps(report: Report, scenes: Scenes) -> list[Json]:
    """`place` is where a step falls on the chart: deal 3 runs from 3 to 4."""
    found = list(_steps(report, scenes))
    for deal, group in groupby(found, lambda step: step["deal"]):
        in_deal = list(group)
        for number, step in enumerate(in_deal):
            step["place"] = round(deal + number / len(in_deal), 3)
    return found


def _steps(report: Report, scenes: Scenes) -> Iterator[Json]:
    game, seat = report.game, report.seat
    grades = {each.action: _grade(each) for each in report.decisions}
    grades |= {each.action: _miscount(report, each) for each in report.miscounts}
    position = game.replayed(0)
    for index, action in enumerate(game.actions):
        position.apply(action)
        if index not in scenes:
            continue
        ahead = lead(game, seat, position.scores)
        chance = report.chances[index + 1] if report.chances else None
        yield {
            **scenes[index],
            "action": index,
            "deal": len(position.deals),
            "chance": chance and round(chance, 4),
            "lead": ahead,
            "standing": _ahead(ahead) if chance is None else percent(chance),
            "grade": grades.get(index),
        }


def _ahead(points: float) -> str:
    return f"{abs(points):g} {'ahead' if points > 0 else 'behind'}" if points else "Level"


def _grade(decision: Decision) -> Json | None:
    grade = decision.grade
    if grade.forced:
        return None
    return {
        "phase": grade.phase,
        "verdict": grade.verdict,
        "label": summary.VERDICTS[grade.verdict],
        "kind": grade.kind and MISTAKES[grade.kind].name.capitalize(),
        "reason": grade.reason,
        "chosen": codes(sorted(grade.chosen.cards)),
        "best": codes(sorted(grade.best.cards)),
        "points": grade.points_lost,
        "win": grade.win_lost,
        "cost": summary.cost(grade.points_lost, grade.win_lost),
    }


def _miscount(report: Report, miscount: Miscount) -> Json:
    lost, win = miscount.points_lost, report.win_lost_by(miscount)
    return {
        "phase": "count",
        "verdict": "costly" if lost else "slip",
        "label": "Miscount",
        "kind": f"Counted {miscount.said} instead of {miscount.due.count.total}",
        "reason": summary.miscounted(report.game, miscount),
        "chosen": codes(_counted(report, miscount)),
        "best": [],
        "points": lost,
        "win": win,
        "cost": summary.cost(lost, win) if lost else "nothing",
    }


def _counted(report: Report, miscount: Miscount) -> list[Card]:
    """The hand or crib, or the card just played."""
    deal, due = report.game.replayed(miscount.action).deals[-1], miscount.due
    if due.count.in_play:
        return [deal.played[-1][1]]
    return sorted(deal.crib if due.source == "crib" else deal.kept(due.seat))
