"""How a choice compares with Master's, on what the seat could know."""

from dataclasses import dataclass
from typing import Literal

from cribbage.cards import Card, cards_text
from cribbage.coach import discards, plays
from cribbage.coach.choices import Choice, holes_needed, is_discard, ranked
from cribbage.coach.mistakes import Decision, Fault
from cribbage.coach.words import percents, sentences, the_cards
from cribbage.errors import IllegalError
from cribbage.notation import Cards, real_cards
from cribbage.players.judge import POINTS_MARGIN, too_close
from cribbage.protocol import View

Verdict = Literal["best", "close", "slip", "costly"]

COSTLY_POINTS = 1.5
COSTLY_WIN = 0.04
_SAME = 1e-9
_BEYOND_THIS_DEAL = 30


@dataclass(frozen=True)
class Grade:
    phase: Decision
    chosen: Choice
    best: Choice
    verdict: Verdict
    forced: bool
    """Whether there was really only one thing to do."""
    kind: str | None
    """A key of `MISTAKES`, or None when the choice was too close to call."""
    reason: str
    """Why the better move is better or, when there is none, why this one is good."""
    warning: str = ""
    """What is wrong with the choice, without giving the better one away."""

    @property
    def points_lost(self) -> float:
        """Never below zero: a choice can make more points than Master's and still win less."""
        return max(0.0, self.best.points - self.chosen.points)

    @property
    def win_lost(self) -> float | None:
        return _win_lost(self.chosen, self.best)

    @property
    def too_close(self) -> bool:
        """Whether the choice is Master's, or within the model's error of it."""
        return self.verdict in ("best", "close")

    @property
    def costly(self) -> bool:
        return self.verdict == "costly"


def grade(view: View, cards: Cards) -> Grade:
    """Grade the cards that a seat lays away, or the card that it plays, from this view."""
    choices = ranked(view)
    chosen, best = _find(view, real_cards(cards), choices), choices[0]
    phase: Decision = "discard" if is_discard(view) else "play"
    forced = phase == "play" and len({card.rank for card in view.legal}) == 1
    verdict = _verdict(view, chosen, best)
    if verdict == "best":
        praise = (discards.praise if is_discard(view) else plays.praise)(view, chosen, choices)
        return Grade(phase, chosen, chosen, verdict, forced, None, praise)
    if verdict == "close":
        gain = best.points - chosen.points
        reason = f"Master would {move(view, best)}" + (
            f" for {gain:.1f} more points, but at this score it barely changes who wins."
            if gain >= 1
            else ", but it is too close to call."
        )
        return Grade(phase, chosen, best, verdict, forced, None, reason)
    kind, warning, comparison = _fault(view, chosen, best)
    reason = f"Better to {move(view, best)}. {comparison}"
    return Grade(phase, chosen, best, verdict, forced, kind, reason, warning)


def mistake_kinds(view: View) -> set[str]:
    """The kinds of mistake that can be made here."""
    best, *others = ranked(view)
    wrong = [other for other in others if _verdict(view, other, best) in ("slip", "costly")]
    return {_fault(view, other, best).kind for other in wrong}


def move(view: View, choice: Choice) -> str:
    """ "lay away the 9 and the king", "lead the 4" or "play the 4"."""
    if is_discard(view):
        return f"lay away {the_cards(choice.cards, view.hand)}"
    return f"{'play' if view.pile else 'lead'} {the_cards(choice.cards, view.hand)}"


def board_comparison(view: View, best: Choice, other: Choice) -> str:
    """Why the score favours `best`, and by how much."""
    assert best.win is not None and other.win is not None
    why = (discards.board_reason if is_discard(view) else plays.board_reason)(view, best, other)
    better, worse = percents(best.win, other.win)
    return sentences(why, f"Your chance of winning is {better} rather than {worse}.")


def _find(view: View, cards: tuple[Card, ...], choices: tuple[Choice, ...]) -> Choice:
    for choice in choices:
        if len(cards) == len(choice.cards) and set(cards) == set(choice.cards):
            return choice
    given = cards_text(cards) or "Nothing"
    if is_discard(view):
        raise IllegalError(
            f"{given} is not a discard: choose {view.rules.cards_laid_away} "
            f"of {cards_text(view.hand)}."
        )
    raise IllegalError(f"{given} cannot be played: choose one of {cards_text(view.legal)}.")


def _win_lost(chosen: Choice, best: Choice) -> float | None:
    return None if best.win is None or chosen.win is None else max(0.0, best.win - chosen.win)


def _verdict(view: View, chosen: Choice, best: Choice) -> Verdict:
    points, win = best.points - chosen.points, _win_lost(chosen, best) or 0.0
    if abs(points) < _SAME and win < _SAME:
        return "best"
    if too_close(best, chosen):
        # In a one-sided game nothing changes who wins, yet points thrown away are still a lesson.
        wasted = points >= COSTLY_POINTS and holes_needed(view)[0] > _BEYOND_THIS_DEAL
        return "slip" if wasted else "close"
    return "costly" if points >= COSTLY_POINTS or win >= COSTLY_WIN else "slip"


def _fault(view: View, chosen: Choice, best: Choice) -> Fault:
    if best.win is None or best.points - chosen.points > POINTS_MARGIN:
        return (discards.fault if is_discard(view) else plays.fault)(view, chosen, best)
    return Fault(
        "board-discard" if is_discard(view) else "board-play",
        "That is fine for points, but look at the board: another choice wins more often.",
        sentences("The board decides this one.", board_comparison(view, best, chosen)),
    )
