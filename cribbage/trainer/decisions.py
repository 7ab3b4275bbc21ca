"""Questions with a choice in them, and positions for them from deals played out from a seed."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter

from cribbage.actions import Phase
from cribbage.arena.seating import take_turn
from cribbage.cards import Card, Hand
from cribbage.coach import Choice, Grade, grade, mistake_kinds, ranked
from cribbage.coach.choices import told_apart
from cribbage.coach.measures import Loss, expected_after, measure_of, ranking
from cribbage.counting.reasons import Verdict
from cribbage.engine import Game
from cribbage.players import quincy
from cribbage.position import Position
from cribbage.rules import STANDARD, Rules
from cribbage.scene import Viewer, scene_of
from cribbage.scoring import count_play
from cribbage.support.checks import Json
from cribbage.trainer.questions import (
    Asked,
    Comparison,
    Fact,
    Option,
    Outcome,
    PaperQuestion,
    Printed,
    picked_in,
)
from cribbage.trainer.skills import SKILLS
from cribbage.view import View
from cribbage.wording import listed

_OPTIONS_SHOWN = 4
NEAR_THE_END = 20
_STAKES = {"skunks": "Skunks count", "tournament": "Tournament scoring"}


@dataclass(frozen=True)
class _Decision(PaperQuestion):
    view: View
    tempting: Hand = ()
    """A move that the comparison shows, however far down it comes."""

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    def shown(self) -> Asked:
        view, rules = self.view, self.view.rules
        scene = scene_of(Position.of(view), Viewer(rules=rules))
        game = rules.variant if rules.variant != STANDARD.variant else ""
        crib = "Yours" if view.owns_crib else "Theirs"
        score = f"Score, to {rules.target}", self._standing()
        facts: list[Fact] = [("Game", game), score, ("Crib", crib), *self._known()]
        facts.append(("Stakes", _STAKES[rules.stakes] if rules.skunk_lines else ""))
        known = tuple(fact for fact in facts if fact[1])
        picks = 1 if view.starter else rules.cards_laid_away
        too_high = tuple(card for card in view.hand if view.starter and card not in view.legal)
        return Asked(self._needs() + self.prompt, scene, None, picks, too_high, known)

    def judge(self, answer: Json, doubts: Mapping[str, float]) -> Outcome:
        graded = grade(self.view, picked_in(answer["cards"], self.view.hand))
        skills = [graded.kind] if graded.kind else sorted(mistake_kinds(self.view))
        credit = dict.fromkeys(skills, float(not graded.kind))
        right = graded.too_close
        verdict = Verdict(right, graded.reason, graded.best.cards, (), graded.kind, credit)
        choices = ranked(self.view)
        richest = max(choices, key=attrgetter("points"))
        tempting = grade(self.view, self.tempting).chosen if self.tempting else None
        shown = [
            choice
            for place, choice in enumerate(choices)
            if place < _OPTIONS_SHOWN or choice in (graded.chosen, richest, tempting)
        ]
        rules = self.view.rules
        options = [_option(choice, rules) for choice in shown]
        by_chance = f"{self._needs()}{ranking(rules)}"
        order = "Ranked by points." if graded.best.win is None else by_chance
        words = f"{self._standing()}. {order}", str(Position.of(self.view))
        revealed = Comparison(options, shown.index(graded.chosen), *words, measure_of(rules).unit)
        cost = 0 if right else graded.points_lost
        near_miss = graded.verdict == "slip"
        headline = _headline(graded, rules, near_the_end=bool(self._needs()))
        return Outcome(verdict, headline, revealed, cost, near_miss=near_miss)

    def printed(self) -> Printed:
        view, (best, *others) = self.view, ranked(self.view)
        good = [best, *(other for other in others if grade(view, other.cards).too_close)]
        answer = ", or ".join(listed(card.label for card in choice.cards) for choice in good)
        mine, *theirs = self._scores()
        standing = f"You have {mine} and your opponent has {max(theirs)}."
        standing += f" {_STAKES[view.rules.stakes]}." if view.rules.skunk_lines else ""
        rows = tuple((label, cards) for label, cards in self._rows() if cards)
        return Printed(f"{standing} {self.prompt}", rows, answer, grade(view, best.cards).reason)

    def _rows(self) -> list[tuple[str, tuple[Card, ...]]]:
        return [("Your hand", tuple(sorted(self.view.hand)))]

    def _known(self) -> list[tuple[str, tuple[Card, ...]]]:
        return []

    def _standing(self) -> str:
        mine, *theirs = self._scores()
        return f"You {mine}, them {' and '.join(map(str, theirs))}"

    def _needs(self) -> str:
        """Near the end the score is part of the question, so it is said and not only shown."""
        mine, *theirs = (self.view.rules.target - score for score in self._scores())
        near = min(mine, *theirs) <= NEAR_THE_END
        return f"You need {mine} to win, and they need {min(theirs)}. " if near else ""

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


def decision(view: View, tempting: Hand = ()) -> PaperQuestion:
    return (PlayQuestion if view.starter else DiscardQuestion)(view, tempting)


def _option(choice: Choice, rules: Rules) -> Option:
    expected = expected_after(choice, rules)
    figures = choice.cards, choice.points, choice.win, choice.hand, choice.pegging, choice.now
    return Option(*figures, None if expected is None else measure_of(rules).text(expected, 1))


def _headline(graded: Grade, rules: Rules, near_the_end: bool) -> str:
    if graded.too_close:
        return "That is the best choice." if graded.verdict == "best" else "That is a good choice."
    score_decides = near_the_end or graded.kind in ("board-discard", "board-play")
    # Points decide again once the game is so one-sided that no choice changes who wins.
    loss = Loss.of(graded.best, graded.chosen)
    if score_decides and loss and graded.worth_lost and told_apart(graded.best, graded.chosen):
        if rules.skunk_lines:
            return f"That gives up {loss.said(rules)}."
        return f"That wins {100 * graded.worth_lost:.1f} fewer games in 100."
    opening = "That costs" if graded.costly else "Not far off. That costs"
    return f"{opening} {graded.points_lost:.1f} points on average."


_PATIENCE = 400
"""Positions to try for a kind of mistake before settling for one with any mistake in it."""


def _gaps(view: View) -> set[int]:
    return {abs(card.rank - view.pile[-1].rank) for card in view.legal} if view.pile else set()


def _scoring(view: View) -> list[bool]:
    return [bool(count_play((*view.pile, card)).items) for card in view.legal]


# Quick signs that a position could hold the mistake, to spare Master most of the looking.
_PROMISING: dict[str, Callable[[View], bool]] = {
    "feeding-crib": lambda view: not view.owns_crib,
    "starving-crib": lambda view: view.owns_crib,
    "missed-points": lambda view: any(_scoring(view)),
    "risky-lead": lambda view: not view.pile,
    "risky-count": lambda view: any(view.count + card.value in (5, 21) for card in view.legal),
    "risky-pair": lambda view: 0 in _gaps(view),
    "open-run": lambda view: bool({1, 2} & _gaps(view)),
    "planning": lambda view: bool(view.pile) and not any(_scoring(view)),
}


def position_for(skill: str, rng: random.Random) -> View:
    """A position in which this kind of mistake can be made."""
    views = filter(_PROMISING.get(skill, bool), _views(skill, rng))
    for view in islice(views, _PATIENCE):
        if skill in mistake_kinds(view):
            return view
    return next(view for view in views if mistake_kinds(view))


def closeness(view: View) -> float:
    """Higher when the best of the wrong choices is nearer to being right."""
    grades = (grade(view, choice.cards) for choice in ranked(view))
    nearest = next(graded for graded in grades if not graded.too_close)
    return -(nearest.worth_lost or 0)


def _views(skill: str, rng: random.Random) -> Iterator[View]:
    phase = Phase.DISCARD if SKILLS[skill].group == "discard" else Phase.PLAY
    while True:
        seed = rng.getrandbits(32)
        game = Game(start=_scores(skill, rng), first_dealer=rng.randrange(2))
        players = [quincy("steady", seed)] * 2
        views = []
        while game.phase not in (Phase.SHOW, Phase.OVER):
            if game.phase is phase and game.turn is not None:
                view = game.view(game.turn)
                if phase is Phase.DISCARD:
                    views = [game.view(rng.randrange(2))]
                    break
                if len({card.rank for card in view.legal}) > 1:
                    views.append(view)
            take_turn(game, players, seed)
        rng.shuffle(views)
        yield from views


def _scores(skill: str, rng: random.Random) -> tuple[int, int]:
    """Near the game hole when the board is the lesson. Otherwise level and far from it."""
    if skill.startswith("board-"):
        return rng.randint(108, 119), rng.randint(108, 119)
    level = rng.randint(8, 60)
    return level, level + rng.randint(-4, 4)
