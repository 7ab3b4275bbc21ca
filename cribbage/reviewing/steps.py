"""A reviewed game as a list of moments to step through, each with its words and figures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from cribbage.actions import Play
from cribbage.cards import Hand
from cribbage.coach import MISTAKES
from cribbage.coach.choices import VERDICTS
from cribbage.coach.measures import Odds, measure_of
from cribbage.position import Position
from cribbage.reviewing import summary
from cribbage.reviewing.decisions import Decision, Miscount
from cribbage.reviewing.graded import Choices, GradedGame
from cribbage.reviewing.ledger import lead
from cribbage.rules import Rules
from cribbage.scene import Narrator, Scene, Viewer


class Mark(NamedTuple):
    """What is said of a choice or a count."""

    phase: str
    verdict: str
    label: str
    kind: str | None
    reason: str
    chosen: Hand
    best: Hand
    points: float
    worth: float | None
    """The loss that it is ranked by."""
    cost: str
    brief: str
    """The cost again, for a narrow list."""


@dataclass
class Step:
    action: int
    deal: int
    scene: Scene
    line: str
    expected: float | None
    """The chance of winning or, where skunks count, games or game points."""
    lead: float
    standing: str
    grade: Mark | None
    position: str | None
    """For the analysis board: where this choice, or else the deal's next, was made."""
    remarks: tuple[str, ...] = ()
    doubted: bool = False
    """Whether something written down here does not add up."""
    place: float = 0
    """Where it falls on the chart: deal 3 runs from 3 to 4."""


def steps(report: GradedGame) -> list[Step]:
    return placed(_steps(report))


def placed(found: Iterable[Step]) -> list[Step]:
    """With each one's place on the chart, and a position for those that are not choices."""
    in_order = list(found)
    for deal, group in groupby(in_order, lambda step: step.deal):
        in_deal, following = list(group), None
        for number, step in reversed(list(enumerate(in_deal))):
            step.place = round(deal + number / len(in_deal), 3)
            step.position = following = step.position or following
    return in_order


def figures(odds: Odds | None, ahead: float, rules: Rules) -> tuple[float | None, float, str]:
    """A step's `expected`, `lead` and `standing`."""
    if odds is None:
        words = f"{abs(ahead):g} {'ahead' if ahead > 0 else 'behind'}" if ahead else "Level"
        return None, ahead, words
    expected = odds.expected(rules)
    return round(expected, 4), ahead, measure_of(rules).text(expected)


def _steps(report: GradedGame) -> Iterator[Step]:
    """Every card is face up."""
    game, seat = report.game.replayed(0), report.seat
    views = {each.action: each.view for each in report.all_decisions}
    marks = choice_marks(report)
    marks |= {each.action: _miscount(report, each) for each in report.miscounts}
    narrator = Narrator(game, Viewer.of(game, seat, range(game.rules.seats)))
    for index, action in enumerate(report.game.actions):
        told, scene = narrator.show(action)
        outcome = narrator.outcome() and f"{narrator.outcome()}."
        line = " ".join(filter(None, [*told.said, *told.scored, outcome]))
        if not game.deals or not line:
            continue  # the cut for deal, or a call of nothing
        mark, ahead = marks.get(index), lead(game, seat, game.scores)
        lifted = (action.card,) if isinstance(action, Play) else scene.lifted
        better = mark.best if mark and mark.kind else ()
        scene = replace(scene, lifted=lifted, marked=better, counted=None)
        standing = figures(report.odds[index + 1] if report.odds else None, ahead, game.rules)
        line = line.removeprefix(f"Deal {len(game.deals)}. ")
        position = str(Position.of(views[index])) if index in views else None
        yield Step(index, len(game.deals), scene, line, *standing, mark, position)


def choice_marks(report: Choices) -> dict[int, Mark]:
    return {each.action: _choice(each) for each in report.decisions if not each.grade.forced}


def _choice(decision: Decision) -> Mark:
    grade = decision.grade
    kind = grade.kind and MISTAKES[grade.kind].name.capitalize()
    words = grade.phase, grade.verdict, VERDICTS[grade.verdict], kind, grade.reason
    chosen, best = (tuple(sorted(choice.cards)) for choice in (grade.chosen, grade.best))
    costs = summary.choice_cost(decision), summary.choice_cost(decision, briefly=True)
    return Mark(*words, chosen, best, grade.points_lost, grade.worth_lost, *costs)


def _miscount(report: GradedGame, miscount: Miscount) -> Mark:
    deal, due = report.game.replayed(miscount.action).deals[-1], miscount.due
    cards = (deal.played[-1][1],) if due.count.in_play else deal.counted(due)
    lost, loss = miscount.points_lost, report.losses.get(miscount.action)
    kind = f"Counted {miscount.said} instead of {due.count.total}"
    words = "Miscount", kind, summary.miscounted(report.game, miscount)
    cost = summary.count_cost(report, miscount) if lost else "nothing"
    worth = loss and loss.right.worth - loss.made.worth
    costs = cost, summary.count_cost(report, miscount, briefly=True)
    return Mark("count", "costly" if lost else "slip", *words, cards, (), lost, worth, *costs)
