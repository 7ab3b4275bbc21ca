"""The kinds of mistake. Their keys are saved with reviews and drills, so they never change."""

from typing import Literal, NamedTuple

Decision = Literal["discard", "play"]


class Mistake(NamedTuple):
    key: str
    phase: Decision
    name: str
    advice: str


MISTAKES = {
    mistake.key: mistake
    for mistake in (
        Mistake(
            "weak-hand",
            "discard",
            "keeping a weaker hand",
            "Count what each keep is worth, then ask which starters would add to it.",
        ),
        Mistake(
            "feeding-crib",
            "discard",
            "feeding the opponent's crib",
            "Keep fives, pairs and fifteens out of their crib. Give cards that are far apart.",
        ),
        Mistake(
            "starving-crib",
            "discard",
            "starving your own crib",
            "Your crib counts too. Fives, pairs and neighbouring cards do well there.",
        ),
        Mistake(
            "pegging-cards",
            "discard",
            "keeping poor cards for the play",
            "When two keeps are close, take the one with low cards: they peg better.",
        ),
        Mistake(
            "board-discard",
            "discard",
            "laying away without looking at the board",
            "Near the end, work out how many holes each side needs, and who counts first.",
        ),
        Mistake(
            "missed-points",
            "play",
            "missing points in the play",
            "Before each card, look for a fifteen, a thirty-one, a pair and a run.",
        ),
        Mistake(
            "risky-lead",
            "play",
            "making a risky lead",
            "Lead a card below five, or one of a pair. A five is the riskiest lead.",
        ),
        Mistake(
            "risky-count",
            "play",
            "leaving an easy fifteen or thirty-one",
            "Sixteen cards are worth ten, so avoid a count of 5 or 21, and get past fifteen.",
        ),
        Mistake(
            "risky-pair",
            "play",
            "pairing into three of a kind",
            "A pair is safest when a third card would pass 31, or when you have seen the others.",
        ),
        Mistake(
            "open-run",
            "play",
            "opening a run",
            "Play three or more ranks away from the last card, unless you can extend the run.",
        ),
        Mistake(
            "planning",
            "play",
            "not planning the rest of the play",
            "Ask what your other cards will do next: keep an answer ready, and a low card for 31.",
        ),
        Mistake(
            "board-play",
            "play",
            "pegging without looking at the board",
            "Take risks when you need the holes. Play safe when your opponent needs them.",
        ),
    )
}
