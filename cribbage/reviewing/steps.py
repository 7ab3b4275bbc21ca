"""A reviewed game as a list of moments to step through, each with its words and figures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from cribbage.cards import Card
from cribbage.coach import MISTAKES
from cribbage.coach.words import listed, percent, points, scored, signed
from cribbage.engine import Game
from cribbage.protocol import Action, Claim, Cut, Deal, Discard, Due, Event, Go, Play
from cribbage.reviewing import summary
from cribbage.reviewing.decisions import Decision, Miscount
from cribbage.reviewing.ledger import lead
from cribbage.reviewing.report import Report

Json = dict[str, Any]
Draw = Callable[[Game, int], Json]
"""Describes the table for a game in which a seat is at the front."""


def steps(report: Report, draw: Draw) -> list[Json]:
    """`place` is where a step falls on the chart: deal 3 runs from 3 to 4."""
    found = list(_steps(report, draw))
    for deal, group in groupby(found, lambda step: step["deal"]):
        in_deal = list(group)
        for number, step in enumerate(in_deal):
            step["place"] = round(deal + number / len(in_deal), 3)
    return found


def _steps(report: Report, draw: Draw) -> Iterator[Json]:
    game, seat = report.game, report.seat
    decisions = {decision.action: decision for decision in report.all_decisions}
    miscounts = {miscount.action: miscount for miscount in report.all_miscounts}
    position = game.replayed(0)
    for index, action in enumerate(game.actions):
        due = position.due
        # A discard is shown among the cards that it came from, and a count before it is cleared.
        before = draw(position, seat) if isinstance(action, Discard | Claim) else None
        events = position.apply(action)
        line = _line(position, action, events, due, miscounts.get(index))
        if not line:
            continue
        after = draw(position, seat)
        decision = decisions.get(index)
        chance = report.chances[index + 1] if report.chances else None
        yield {
            "action": index,
            "deal": len(position.deals),
            "position": before or after,
            "lanes": after["lanes"],
            "line": line,
            "chance": chance and round(chance, 4),
            "lead": lead(game, seat, position.scores),
            "standing": signed(lead(game, seat, position.scores))
            if chance is None
            else percent(chance),
            "lifted": _codes(decision.grade.chosen.cards) if decision else [],
            "grade": _grade(decision) if decision and decision.seat == seat else None,
        }


def _codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in sorted(cards)]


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
        "chosen": _codes(grade.chosen.cards),
        "best": _codes(grade.best.cards),
        "points": grade.points_lost,
        "win": grade.win_lost,
        "cost": summary.cost(grade),
    }


def _line(
    game: Game, action: Action, events: Sequence[Event], due: Due | None, miscount: Miscount | None
) -> str:
    """What happened. Empty for an action that is not worth a step."""
    match action:
        case Deal():
            opening = f"{game.players[game.deals[-1].dealer]} dealt."
        case Discard(seat, cards):
            named = listed([f"the {card.name}" for card in sorted(cards)])
            opening = f"{game.players[seat]} laid away {named}."
        case Cut(starter):
            opening = f"The starter was the {starter.name}."
        case Play(seat, card):
            deal = game.deals[-1]
            count = sum(laid.value for laid in deal.pile or deal.finished_piles[-1])
            opening = f"{game.players[seat]} played the {card.name}, making {count}."
        case Go(seat):
            opening = f"{game.players[seat]} said go."
        case Claim(seat) if due and miscount:
            opening = f"{game.players[seat]} counted {miscount.stated} for {due.count.total}."
        case _:
            opening = ""
    scores = [_score(game, event) for event in events]
    if game.winner is not None:
        scores.append(f"{summary.side_name(game, game.winner)} won.")
    return " ".join(filter(None, [opening, *scores]))


def _score(game: Game, event: Event) -> str:
    name = game.players[event.seat]
    if event.source in ("hand", "crib") and event.count:
        return f"{summary.whose(name)} {event.source} scored {points(event.worth)}" + (
            f": {event.count.spoken}." if event.worth == event.count.total > 0 else "."
        )
    reasons = {
        "head-start": "for not dealing",
        "heels": "for his heels",
        "muggins": "by muggins",
        "overcount": "for the overcount",
        "go": "for the last card",
    }
    made = [scored(item) for item in event.count.items] if event.count else []
    why = reasons.get(event.source) or (f"for {listed(made)}" if made else "")
    return f"{name} pegged {event.worth} {why}".rstrip() + "."
