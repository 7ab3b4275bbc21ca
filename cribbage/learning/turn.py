"""One question, from being dealt to being answered."""

from collections.abc import Mapping
from time import monotonic

from cribbage.cards import codes
from cribbage.counts.hands import KINDS
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.learning.counting import judge_tap
from cribbage.learning.questions import (
    CountQuestion,
    Json,
    Outcome,
    Question,
    count_shown,
    picked_in,
)
from cribbage.learning.schedule import Revisit
from cribbage.learning.verdict import Verdict
from cribbage.scoring import Count, Item


class Turn:
    def __init__(self, question: Question, revisit: Revisit | None = None) -> None:
        self.question = question
        self.revisit = revisit
        self.outcome: Outcome | None = None
        self.asides: list[str] = []
        """What Quincy adds to the verdict."""
        self._dealt_at = monotonic()
        self._found: list[Item] = []
        self._last_call: Verdict | None = None
        self._false_calls: dict[str, float] = {}

    @property
    def seconds(self) -> float:
        return monotonic() - self._dealt_at

    def call(self, action: Json) -> None:
        """Offer some cards as one combination."""
        hand, kind = self._counting().hand, action.get("kind")
        if kind not in KINDS:
            raise MalformedError(f"A combination is one of {', '.join(KINDS)}, not {quoted(kind)}.")
        call = self._last_call = judge_tap(
            hand, picked_in(action, hand.all_cards), self._found, kind
        )
        self._found += call.items
        self._false_calls |= call.credit

    def judge(self, action: Json, doubts: Mapping[str, float]) -> Outcome:
        if action.get("tapped"):
            return self._counting().judge_taps(self._found, self._false_calls)
        return self.question.judge(action, doubts)

    def shown(self) -> Json:
        call, outcome = self._last_call, self.outcome
        return {
            "question": {
                "drill": self.question.drill,
                "fromGame": bool(self.revisit and self.revisit.question),
                "found": count_shown(Count(tuple(self._found))),
                "call": call and {"right": call.right, "reason": call.reason},
                **self.question.shown(),
            },
            "outcome": outcome
            and {
                "right": outcome.verdict.right,
                "headline": outcome.headline,
                "reason": outcome.verdict.reason,
                "cards": codes(outcome.verdict.cards),
                "asides": self.asides,
                **outcome.revealed,
            },
        }

    def _counting(self) -> CountQuestion:
        if not isinstance(self.question, CountQuestion):
            raise IllegalError("There are no combinations to tap in this question.")
        return self.question
