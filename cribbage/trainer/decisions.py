"""Questions with a choice in them: which cards to lay away, and which card to play."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import attrgetter

from cribbage.cards import Card, codes
from cribbage.coach import Choice, Grade, grade, mistake_kinds, ranked
from cribbage.counting.verdict import Verdict
from cribbage.players.judge import too_close
from cribbage.rules import STANDARD
from cribbage.trainer.questions import Json, Outcome, PaperQuestion, Printed, picked_in
from cribbage.view import View
from cribbage.wording import listed

_OPTIONS_SHOWN = 4
_NEAR_THE_END = 20
_FIGURES = ("points", "win", "hand", "crib", "pegging", "now")


@dataclass(frozen=True)
class _Decision(PaperQuestion):
    view: View

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    def shown(self) -> Json:
        view = self.view
        return {
            "prompt": self._needs() + self.prompt,
            "cards": codes(sorted(view.hand)),
            "scores": self._scores(),
            "target": view.rules.target,
            "game": None if view.rules.variant == STANDARD.variant else view.rules.variant,
            "ownCrib": view.owns_crib,
        }

    def judge(self, answer: Json, doubts: Mapping[str, float]) -> Outcome:
        graded = grade(self.view, picked_in(answer, self.view.hand))
        if graded.kind:
            credit = {graded.kind: 0.0}
        else:
            credit = dict.fromkeys(sorted(mistake_kinds(self.view)), 1.0)
        right = graded.too_close
        verdict = Verdict(right, graded.reason, graded.best.cards, (), graded.kind, credit)
        choices = ranked(self.view)
        richest = max(choices, key=attrgetter("points"))
        options = [
            _option_shown(choice, graded)
            for place, choice in enumerate(choices)
            if place < _OPTIONS_SHOWN or choice in (graded.chosen, richest)
        ]
        revealed = {"options": options, "ranking": self._ranking(graded)}
        cost = 0 if right else graded.points_lost
        near_miss = graded.verdict == "slip"
        headline = _headline(graded, near_the_end=bool(self._needs()))
        return Outcome(verdict, headline, revealed, cost, near_miss=near_miss)

    def printed(self) -> Printed:
        view, (best, *others) = self.view, ranked(self.view)
        good = [best, *(other for other in others if grade(view, other.cards).too_close)]
        answer = ", or ".join(listed(card.label for card in choice.cards) for choice in good)
        mine, *theirs = self._scores()
        standing = f"You have {mine} and your opponent has {max(theirs)}."
        rows = tuple((label, cards) for label, cards in self._rows() if cards)
        return Printed(f"{standing} {self.prompt}", rows, answer, grade(view, best.cards).reason)

    def _rows(self) -> list[tuple[str, tuple[Card, ...]]]:
        return [("Your hand", tuple(sorted(self.view.hand)))]

    def _needs(self) -> str:
        """Near the end the score is part of the question, so it is said and not only shown."""
        mine, *theirs = (self.view.rules.target - score for score in self._scores())
        near = min(mine, *theirs) <= _NEAR_THE_END
        return f"You need {mine} to win, and they need {min(theirs)}. " if near else ""

    def _ranking(self, graded: Grade) -> str:
        if graded.best.win is None:
            return "Ranked by points."
        return f"{self._needs()}Ranked by the chance of winning."

    def _scores(self) -> list[int]:
        """This side's score first."""
        scores, side = self.view.scores, self.view.side
        return [*scores[side:], *scores[:side]]


class DiscardQuestion(_Decision):
    drill = "discard"

    @property
    def prompt(self) -> str:
        whose = "your" if self.view.owns_crib else "your opponent's"
        which = "two cards do" if self.view.rules.cards_laid_away == 2 else "card do"
        return f"It is {whose} crib. Which {which} you lay away?"

    def shown(self) -> Json:
        return super().shown() | {"picks": self.view.rules.cards_laid_away}


class PlayQuestion(_Decision):
    drill = "play"

    @property
    def prompt(self) -> str:
        view = self.view
        goes = [f"Your opponent said go at {go.count}." for go in view.goes if go.seat != view.seat]
        if view.rules.seats > 2:
            goes = []  # the table does not say who, so it would mislead
        if not view.pile:
            return " ".join([*goes, "Which card do you lead?"])
        return " ".join([*goes, f"The count is {view.count}. Which card do you play?"])

    def shown(self) -> Json:
        view = self.view
        return super().shown() | {
            "legal": codes(view.legal),
            "pile": codes(view.pile),
            "mine": codes(card for seat, card in view.played if seat == view.seat),
            "count": view.count,
            "known": [[label, codes(cards)] for label, cards in self._known() if cards],
        }

    def _rows(self) -> list[tuple[str, tuple[Card, ...]]]:
        return [*self._known(), ("On the table", self.view.pile), *super()._rows()]

    def _known(self) -> list[tuple[str, tuple[Card, ...]]]:
        view = self.view
        earlier = view.played[: len(view.played) - len(view.pile)]
        return [
            ("Starter", (view.starter,) if view.starter else ()),
            ("You laid away", view.laid_away),
            ("You played", tuple(card for seat, card in earlier if seat == view.seat)),
            ("They played", tuple(card for seat, card in earlier if seat != view.seat)),
        ]


def decision(view: View) -> PaperQuestion:
    return PlayQuestion(view) if view.starter else DiscardQuestion(view)


def _headline(graded: Grade, near_the_end: bool) -> str:
    if graded.too_close:
        return "That is the best choice." if graded.verdict == "best" else "That is a good choice."
    score_decides = near_the_end or graded.kind in ("board-discard", "board-play")
    # Points decide again once the game is so one-sided that no choice changes who wins.
    if score_decides and graded.win_lost and not too_close(graded.best, graded.chosen):
        return f"That wins {100 * graded.win_lost:.1f} fewer games in 100."
    opening = "That costs" if graded.costly else "Not far off. That costs"
    return f"{opening} {graded.points_lost:.1f} points on average."


def _option_shown(choice: Choice, graded: Grade) -> Json:
    figures = {name: getattr(choice, name) for name in _FIGURES}
    return figures | {
        "cards": codes(choice.cards),
        "chosen": choice == graded.chosen,
        "best": choice == graded.best,
    }
