"""How a choice compares with Master's, on what the seat could know."""

from collections.abc import Collection
from dataclasses import dataclass

from cribbage.analysis.hands import has_suits
from cribbage.cards import Hand, cards_text, without_suits
from cribbage.coach import reasons
from cribbage.coach.choices import Choice, Verdict, mistakes, ranked, verdict, win_lost, worth_lost
from cribbage.coach.facts import Fact, said, warned
from cribbage.coach.mistakes import Decision
from cribbage.coach.words import move
from cribbage.errors import IllegalError
from cribbage.notation import Cards, parse_cards, real_cards
from cribbage.view import View, is_discard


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
        return win_lost(self.chosen, self.best)

    @property
    def worth_lost(self) -> float | None:
        """What the verdict goes by: `win_lost`, with skunks allowed for where they count."""
        return worth_lost(self.chosen, self.best)

    @property
    def too_close(self) -> bool:
        """Whether the choice is Master's, or within the model's error of it."""
        return self.verdict in ("best", "close")

    @property
    def costly(self) -> bool:
        return self.verdict == "costly"


def grade(view: View, cards: Cards) -> Grade:
    """Grade the cards that a seat lays away, or the card that it plays, from this view."""
    return grade_besides(view, cards, ())


def grade_besides(view: View, cards: Cards, told: Collection[Fact]) -> Grade:
    """The same, with a reason that leaves out what has been told already."""

    def news(facts: list[Fact]) -> str:
        return said(fact for fact in facts if fact not in told)

    choices = ranked(view)
    given = real_cards(cards) if has_suits(view.hand) else without_suits(parse_cards(cards))
    chosen, best = _find(view, given, choices), choices[0]
    phase: Decision = "discard" if is_discard(view) else "play"
    forced = phase == "play" and len({card.rank for card in view.legal}) == 1
    found = verdict(view, chosen, best)
    if found == "best":
        return Grade(phase, chosen, chosen, found, forced, None, news(reasons.praise(view, chosen)))
    if found == "close":
        return Grade(phase, chosen, best, found, forced, None, news(reasons.close(view, chosen)))
    kind, facts = reasons.fault(view, chosen)
    reason = f"Better to {move(view, best.cards)}. {news(facts)}"
    return Grade(phase, chosen, best, found, forced, kind, reason, warned(facts))


def mistake_kinds(view: View) -> set[str]:
    """The kinds of mistake that can be made here."""
    return {reasons.fault(view, choice).kind for choice in mistakes(view)}


def _find(view: View, cards: Hand, choices: tuple[Choice, ...]) -> Choice:
    for choice in choices:
        if sorted(cards) == sorted(choice.cards):
            return choice
    given = cards_text(cards) or "Nothing"
    if is_discard(view):
        raise IllegalError(
            f"{given} is not a discard: choose {view.rules.cards_laid_away} "
            f"of {cards_text(view.hand)}."
        )
    raise IllegalError(f"{given} cannot be played: choose one of {cards_text(view.legal)}.")
