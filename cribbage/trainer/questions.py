"""Questions about points: counting a hand, checking Quincy's count, and pegging."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

from cribbage.cards import Card
from cribbage.count import NINETEEN, Count, Item
from cribbage.counting import reasons
from cribbage.counting.hands import Hand
from cribbage.counting.miscounts import OVERCOUNT
from cribbage.counting.play import judge_pegging, pegged
from cribbage.counting.reasons import Verdict
from cribbage.counting.show import judge_found, judge_total
from cribbage.errors import MalformedError, quoted
from cribbage.notation import real_cards
from cribbage.scene import Pile, Row, Scene
from cribbage.support.checks import Json
from cribbage.trainer.diagnosis import seen_evidence, total_evidence
from cribbage.wording import points, sentence

Fact = tuple[str, str | tuple[Card, ...]]


class Asked(NamedTuple):
    """A question for the page, with nothing of its answer."""

    prompt: str
    scene: Scene
    said: Count | None = None
    """Quincy's count, to be checked."""
    picks: int = 0
    """How many cards make an answer."""
    too_high: tuple[Card, ...] = ()
    known: tuple[Fact, ...] = ()


class Option(NamedTuple):
    cards: tuple[Card, ...]
    points: float
    win: float | None
    hand: float | None
    pegging: float
    now: int | None
    expected: str | None = None
    """Games or game points, where skunks count."""


class Comparison(NamedTuple):
    """Some of the choices, best first, and the place of the one that was made."""

    choices: list[Option]
    chosen: int
    ranking: str
    position: str
    """For the analysis board."""
    unit: str = ""
    """Of each choice's `expected`."""


class Printed(NamedTuple):
    """A question for paper."""

    prompt: str
    rows: tuple[tuple[str, tuple[Card, ...]], ...]
    answer: str
    explanation: str


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    headline: str
    revealed: Count | Comparison
    """What the page may show now that the question is answered."""
    cost: float = 0
    evidence: str | None = None
    stated: int | None = None
    """The total that was claimed for a hand."""
    near_miss: bool = False


class Question(ABC):
    drill: ClassVar[str]

    @abstractmethod
    def shown(self) -> Asked: ...

    @abstractmethod
    def judge(self, answer: Json, doubts: Mapping[str, float]) -> Outcome:
        """Judge an answer as the page sent it. `doubts` is the learner's diagnosis."""


class PaperQuestion(Question):
    @abstractmethod
    def printed(self) -> Printed: ...


@dataclass(frozen=True)
class CountQuestion(PaperQuestion):
    drill = "count"
    hand: Hand
    topic: tuple[str, ...] = field(default=(), compare=False)
    """The skills that it was dealt for, which are suspected first when a total is wrong."""

    @property
    def prompt(self) -> str:
        return f"How many points are in this {self.hand.noun}?"

    def shown(self) -> Asked:
        return Asked(self.prompt, _spread(self.hand, "Your"))

    def judge(self, answer: Json, doubts: Mapping[str, float]) -> Outcome:
        stated = stated_in(answer)
        verdict = judge_total(self.hand, stated, doubts=doubts, topic=self.topic)
        return self._outcome(verdict, stated, total_evidence(self.hand, stated))

    def judge_taps(self, found: Sequence[Item], false_calls: Mapping[str, float]) -> Outcome:
        """Judge the combinations that were tapped. A false call still counts against its skill."""
        verdict = judge_found(self.hand, found)
        verdict = replace(verdict, credit={**verdict.credit, **false_calls})
        return self._outcome(verdict, Count(tuple(found)).total, seen_evidence(verdict.credit))

    def printed(self) -> Printed:
        hand, count = self.hand, self.hand.count
        rows = (hand.noun.title(), hand.cards), ("Starter", hand.all_cards[len(hand.cards) :])
        note = f" {sentence(reasons.CRIB_FLUSH)}" if hand.false_flush else ""
        return Printed(self.prompt, rows, str(count.total), sentence(count.spoken) + note)

    def _outcome(self, verdict: Verdict, stated: int, evidence: str) -> Outcome:
        total = self.hand.count.total
        if verdict.right and stated == NINETEEN:
            headline = f"Yes. You said 19: {reasons.NINETEEN_IS_NOTHING}."
        elif verdict.right:
            headline = f"Yes, {points(total) if total else 'nothing'}."
        else:
            headline = f"You counted {stated}, and it is {total or 'nothing'}."
        cost = max(0, total - self.hand.count.meant_by(stated))
        return Outcome(verdict, headline, self.hand.count, cost, evidence, stated)


@dataclass(frozen=True)
class CatchQuestion(Question):
    """Quincy counts a hand aloud, and may leave one combination out."""

    drill = "catch"
    hand: Hand
    slip: Item | None

    @property
    def said(self) -> Count:
        return Count(tuple(item for item in self.hand.count.items if item != self.slip))

    def shown(self) -> Asked:
        prompt = f"I make my {self.hand.noun} {self.said.total}. Did I miss anything?"
        return Asked(prompt, _spread(self.hand, "Quincy’s"), self.said)

    def judge(self, answer: Json, doubts: Mapping[str, float]) -> Outcome:
        """The answer is the points called as muggins. 0 lets the count stand."""
        called, hand, slip = stated_in(answer), self.hand, self.slip
        if slip is None:
            verdict = judge_total(hand, hand.count.total)
            if not called:
                return Outcome(verdict, "Yes, I had them all.", hand.count)
            reason = f"This {hand.noun} has {reasons.inventory(hand.count.items)}, and no more."
            if hand.false_flush:
                reason += " " + sentence(reasons.CRIB_FLUSH)
            verdict = Verdict(False, reason, mistake=OVERCOUNT)
            return Outcome(verdict, "Not this time: my count was right.", hand.count)
        skill, caught = judge_found(hand, self.said.items).mistake, called == slip.points
        credit = {str(skill): float(caught)}
        reason = f"I forgot that {reasons.fact(slip, hand)}."
        verdict = Verdict(caught, reason, slip.cards, (slip,), None if caught else skill, credit)
        if caught:
            headline = f"You caught me! That is {points(called)} to you."
        elif called:
            headline = f"I did slip, but by {slip.points}, not {called}."
        else:
            headline = f"I got away with one: it is {hand.count.total}."
        cost = 0 if caught else slip.points
        return Outcome(verdict, headline, hand.count, cost, seen_evidence(credit))


@dataclass(frozen=True)
class PegQuestion(PaperQuestion):
    drill = "peg"
    pile: tuple[Card, ...]
    last: bool

    @property
    def prompt(self) -> str:
        before = sum(card.value for card in self.pile[:-1])
        ending = ", and nobody can play after it" if self.last else ""
        top = self.pile[-1].rank_name
        return f"The count is {before}. You lay the {top}{ending}. What do you peg?"

    def shown(self) -> Asked:
        return Asked(self.prompt, Scene(pile=Pile(self.pile, None)))

    def judge(self, answer: Json, doubts: Mapping[str, float]) -> Outcome:
        stated, count = stated_in(answer), pegged(self.pile, self.last)
        verdict = judge_pegging(self.pile, stated, self.last)
        worth = points(count.total) if count.total else "nothing"
        headline = f"Yes, {worth}." if verdict.right else f"You said {stated}, and it pegs {worth}."
        return Outcome(verdict, headline, count, max(0, count.total - stated))

    def printed(self) -> Printed:
        total = pegged(self.pile, self.last).total
        rows = ("Played", self.pile[:-1]), ("You lay", self.pile[-1:])
        reason = judge_pegging(self.pile, total, self.last).reason
        return Printed(self.prompt, rows, str(total), reason)


def _spread(hand: Hand, whose: str) -> Scene:
    return Scene(rows=(Row(f"{whose} {hand.noun}", hand.cards, hand.starter, hand.crib),))


def stated_in(answer: Json) -> int:
    points = answer.get("points")
    if type(points) is not int or not 0 <= points < 100:
        raise MalformedError(f"Points are a whole number from 0 to 99, not {quoted(points)}.")
    return points


def picked_in(cards: list[str], held: Sequence[Card]) -> tuple[Card, ...]:
    picked = real_cards(cards)
    if strays := [card for card in picked if card not in held]:
        raise MalformedError(f"{strays[0]} is not one of the cards here.")
    return picked
