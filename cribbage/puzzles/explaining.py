"""A puzzle as one of the trainer's questions, judged and explained by the coach."""

from dataclasses import replace

from cribbage.coach import grade
from cribbage.coach.words import move
from cribbage.notation import real_cards
from cribbage.puzzles.collection import Puzzle
from cribbage.trainer.decisions import decision
from cribbage.trainer.turn import Turn
from cribbage.view import View, is_discard

_FOR_A_DISCARD = {
    "greed": "keeps the most points before the cut",
    "steady": "keeps the hand with the best average",
    "caution": "gives their crib no 5, pair or fifteen",
    "sharp": "is what Quincy would do at his Sharp level",
}
_FOR_A_CARD = {
    "greed": "pegs the most at once",
    "steady": "is what Quincy would do at his Steady level",
    "sharp": "is what Quincy would do at his Sharp level",
}


def turn_for(puzzle: Puzzle, cards: list[str] | None = None) -> Turn:
    """The question or, with the `cards` that were chosen, its outcome too."""
    view = puzzle.view()
    turn = Turn(decision(view, real_cards(puzzle.tempting)))
    if cards is None:
        return turn
    outcome = turn.outcome = turn.judge({"cards": cards}, {})
    if not puzzle.tempting or (trap := grade(view, puzzle.tempting)).too_close:
        return turn
    appeal = _appeal(view, puzzle.lure)
    if outcome.verdict.right:
        # What makes the answer right is what makes the natural move wrong.
        reason = f"It is tempting to {move(view, trap.chosen.cards)}, which {appeal}. {trap.reason}"
        verdict = replace(outcome.verdict, reason=reason)
        turn.outcome = replace(outcome, headline="Solved!", verdict=verdict)
    elif outcome.verdict.reason == trap.reason:
        turn.asides.append(f"Yours is the natural move: it {appeal}.")
    return turn


def _appeal(view: View, lure: str) -> str:
    return (_FOR_A_DISCARD if is_discard(view) else _FOR_A_CARD)[lure]
