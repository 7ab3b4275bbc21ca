"""One question, from being dealt to being answered."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from time import monotonic, time
from typing import NamedTuple

from cribbage.cards import DECK, Card
from cribbage.count import Count, Item
from cribbage.counting import reasons
from cribbage.counting.hands import KINDS, Hand
from cribbage.counting.reasons import Verdict
from cribbage.counting.show import judge_tap
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.notation import parse_hand, ten_readings
from cribbage.scoring import score_hand
from cribbage.support.checks import Json
from cribbage.trainer.questions import (
    Asked,
    Comparison,
    CountQuestion,
    Outcome,
    Question,
    picked_in,
)
from cribbage.trainer.schedule import Revisit
from cribbage.trainer.skills import SKILLS
from cribbage.trainer.stored import question_data, read_amount, read_question
from cribbage.wording import points, sentence


class Call(NamedTuple):
    """What was said of the last cards to be tapped."""

    right: bool
    reason: str


@dataclass(frozen=True)
class Judged:
    right: bool
    headline: str
    reason: str
    asides: list[str]
    cards: tuple[Card, ...]
    count: Count | None
    missed: list[int]
    comparison: Comparison | None


class ShownTurn(NamedTuple):
    drill: str
    question: Asked
    from_game: bool
    found: Count
    call: Call | None
    outcome: Judged | None


class Turn:
    def __init__(self, question: Question, revisit: Revisit | None = None) -> None:
        self.question = question
        self.revisit = revisit
        self.outcome: Outcome | None = None
        self.asides: list[str] = []
        """What Quincy adds to the verdict."""
        self._dealt_at = monotonic()
        self._found: list[Item] = []
        self._last_call: Call | None = None
        self._false_calls: dict[str, float] = {}
        self._judged: Json | None = None

    @staticmethod
    def resumed(data: Json) -> "Turn":
        """The turn that gave this `data()`. Its clock has run on meanwhile."""
        revisit = Revisit(*data["revisit"]) if data["revisit"] else None
        turn = Turn(read_question(data["question"]), revisit)
        turn._dealt_at -= read_amount(data["seconds"]) + read_amount(time() - data["at"])
        turn._found = [turn._counting().hand.count.items[place] for place in data["found"]]
        turn._false_calls = dict.fromkeys(SKILLS.keys() & data["false_calls"], 0.0)
        if call := data["call"]:
            turn._last_call = Call(bool(call[0]), str(call[1]))
        if data["judged"]:
            turn.outcome = turn.judge(**data["judged"])
        turn.asides = list(map(str, data["asides"]))
        return turn

    def data(self) -> Json:
        return {
            "question": question_data(self.question),
            "revisit": self.revisit,
            "seconds": self.seconds,
            "at": time(),
            "found": [self._counting().hand.count.items.index(item) for item in self._found],
            "false_calls": list(self._false_calls),
            "call": self._last_call,
            "judged": self._judged if self.outcome else None,
            "asides": self.asides,
        }

    @property
    def can_be_tapped(self) -> bool:
        """Cards without suits cannot be told apart."""
        question = self.question
        return isinstance(question, CountQuestion) and all(c.suit for c in question.hand.all_cards)

    @property
    def seconds(self) -> float:
        return monotonic() - self._dealt_at

    def call(self, kind: str, cards: list[str]) -> None:
        """Offer some cards as one combination."""
        hand = self._counting().hand
        if kind not in KINDS:
            raise MalformedError(f"A combination is one of {', '.join(KINDS)}, not {quoted(kind)}.")
        call = judge_tap(hand, picked_in(cards, hand.all_cards), self._found, kind)
        self._last_call = Call(call.right, call.reason)
        self._found += call.items
        self._false_calls |= call.credit

    def judge(self, action: Json, doubts: Mapping[str, float]) -> Outcome:
        self._judged = {"action": action, "doubts": dict(doubts)}
        if action.get("tapped"):
            return self._counting().judge_taps(self._found, self._false_calls)
        return self.question.judge(action, doubts)

    def shown(self) -> ShownTurn:
        judged, outcome = None, self.outcome
        if outcome:
            verdict, revealed = outcome.verdict, outcome.revealed
            count = revealed if isinstance(revealed, Count) else None
            comparison = revealed if isinstance(revealed, Comparison) else None
            missed = [n for n, it in enumerate(count.items if count else ()) if it in verdict.items]
            words = outcome.headline, verdict.reason, self.asides
            judged = Judged(verdict.right, *words, verdict.cards, count, missed, comparison)
        question, from_game = self.question, bool(self.revisit and self.revisit.question)
        found, call = Count(tuple(self._found)), self._last_call
        return ShownTurn(question.drill, question.shown(), from_game, found, call, judged)

    def _counting(self) -> CountQuestion:
        if not isinstance(self.question, CountQuestion):
            raise IllegalError("There are no combinations to tap in this question.")
        return self.question


def own_turn(text: str, starter: str, crib: bool, tell: bool, tapping: bool) -> Turn:
    """A typed hand as a question, which is not recorded. With `tell`, it is answered already."""
    count = score_hand(text, starter.strip() or None, crib)
    cards, turned = parse_hand(text, starter.strip() or None)
    read = next(ten_readings((*cards, turned) if turned else cards))
    hand = Hand(read[: len(cards)], read[-1] if turned else None, crib)
    notes = [count.note]
    if tapping and not tell and not all(card.suit for card in read):
        hand = _with_suits(hand)
        notes.append("I chose the missing suits, so that each card could be tapped.")
    turn = Turn(CountQuestion(hand))
    turn.asides += filter(None, notes)
    if tell:
        headline = f"That {hand.noun} has {points(count.total)}."
        if hand.false_flush:
            turn.asides.append(sentence(reasons.CRIB_FLUSH))
        verdict = Verdict(True, sentence(count.spoken))
        turn.outcome = Outcome(verdict, headline, hand.count)
    return turn


def _with_suits(hand: Hand) -> Hand:
    """The same hand in suits that add no flush and no nobs."""
    size = len(hand.cards)
    choices = [
        [card] if card.suit else [other for other in DECK if other.rank == card.rank]
        for card in hand.all_cards
    ]
    hands = (
        Hand(cards[:size], cards[size] if hand.starter else None, hand.crib)
        for cards in product(*choices)
        if len(set(cards)) == len(cards)
    )
    return min(hands, key=lambda each: (each.count.total, each.one_suit))
