"""The kinds of step that a lesson is made of."""

from cribbage.course.layout import Table, read_choice
from cribbage.course.steps import cards, choices, counts, examples, pegging, reading, rulings
from cribbage.course.steps.base import Step

KINDS: dict[str, type[Step]] = {
    "say": examples.Say,
    "count-example": examples.CountExample,
    "play-example": examples.PlayExample,
    "pegs-example": examples.PegsExample,
    "watch": examples.WatchMaster,
    "game": examples.PlayAGame,
    "pick": cards.Pick,
    "add": cards.Add,
    "find": counts.Find,
    "count": counts.CountHand,
    "peg": pegging.Peg,
    "score": pegging.ScoreNow,
    "discard": choices.LayAway,
    "play": choices.BestCard,
    "holds": reading.LikeliestCard,
    "who": rulings.Who,
    "hole": rulings.Hole,
    "games": rulings.Games,
    "muggins": rulings.Muggins,
    "choose": rulings.Choose,
}


def read_step(table: Table) -> Step:
    return KINDS[read_choice(table, "kind", KINDS) if "kind" in table else "say"](table)
