"""Counting a hand: by its total, or one combination at a time."""

from dataclasses import replace

from cribbage.cards import Card
from cribbage.count import NINETEEN, Count, Item
from cribbage.counting import reasons, show
from cribbage.counting.hands import KINDS, Hand
from cribbage.course.claims import count_cards
from cribbage.course.layout import HAND_KEYS, KIND_NAMES, Layout, Table, read_kinds
from cribbage.course.state import Entry
from cribbage.course.steps.base import Answer, CardQuestion, NumberQuestion, Reply
from cribbage.errors import MalformedError
from cribbage.wording import listed, points

_ABSENT = {
    "fifteen": "no cards here add up to 15",
    "pair": "no two share a rank",
    "run": "no three ranks are in a row",
}
_SMALLEST_HAND = 3
_LARGEST_HAND = 4


def whole_count(layout: Layout) -> Count:
    if len(layout.cards) < _SMALLEST_HAND:
        raise MalformedError(f"cards needs at least {_SMALLEST_HAND} cards to count.")
    if len(layout.cards) > _LARGEST_HAND:
        raise MalformedError(
            f"A hand is at most {_LARGEST_HAND} cards, not {len(layout.cards)}. "
            'Which of these is the starter? Give it as starter = "5D".'
        )
    return count_cards(layout.cards, layout.starter, layout.crib)


def read_hand(table: Table, layout: Layout) -> tuple[Hand, tuple[str, ...]]:
    """The step's hand, and the kinds of combination that it asks about."""
    whole_count(layout)
    kinds = read_kinds(table, "only") or KINDS
    return Hand(layout.cards, layout.starter, layout.crib), kinds


def _what_to_find(hand: Hand, kinds: tuple[str, ...]) -> str:
    if items := hand.items(kinds):
        return f"Look for {reasons.inventory(items)}."
    asked = listed(word for word, kind in KIND_NAMES.items() if kind in kinds)
    return f"Check for {asked}. Some hands have nothing at all."


class CountHand(NumberQuestion):
    keys = (*HAND_KEYS, "only")

    def _set_up(self, table: Table) -> None:
        self._hand, self._kinds = read_hand(table, self.layout)
        self._count = Count(self._hand.items(self._kinds))
        self.answer = self._count.total
        self.advice = _what_to_find(self._hand, self._kinds)

    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, int) and self.judge(answer).right

    def judge(self, answer: int) -> Reply:
        verdict = show.judge_total(self._hand, answer, self._kinds, topic=self.topic)
        counted = self._count if verdict.right else None
        reason = verdict.reason
        if not (verdict.right or verdict.cards or self._count.items):
            missing = [_ABSENT[kind] for kind in self._kinds if kind in _ABSENT]
            reason = f"That is too many: {listed(missing)}." if missing else reason
        if answer == NINETEEN:
            reason = f"You answered {answer}. {reason}"
        scene = replace(self.scene, lifted=verdict.cards, counted=counted)
        return Reply(verdict.right, reason, scene, True, verdict.credit, verdict.mistake)


class Find(CardQuestion):
    """Each combination is tapped in turn. No cards at all means "that's all"."""

    keys = (*HAND_KEYS, "only")
    _common = tuple(key for key in CardQuestion._common if key not in ("wrong", "expect"))

    def _set_up(self, table: Table) -> None:
        self._hand, self._kinds = read_hand(table, self.layout)
        self._found: tuple[Item, ...] = ()
        self.scene = replace(self.scene, counted=Count())
        self.advice = _what_to_find(self._hand, self._kinds)

    def entry(self) -> Entry:
        return Entry("cards", "Score these", none="That’s all")

    def solution(self) -> frozenset[Card]:
        """The next combination to tap."""
        left = (item for item in self._hand.items(self._kinds) if item not in self._found)
        return next((frozenset(item.cards) for item in left), frozenset())

    def judge(self, answer: frozenset[Card]) -> Reply:
        if answer:
            verdict = show.judge_tap(self._hand, sorted(answer), self._found, None, self._kinds)
            self._found += verdict.items if verdict.right else ()
        else:
            verdict = show.judge_found(self._hand, self._found, self._kinds)
        count = Count(self._found)
        reason, lifted = verdict.reason, () if answer else verdict.cards
        if verdict.right and not answer and count.items:
            reason = f"That is all there is: {points(count.total)}."
        elif not (verdict.right or answer or count.items):
            reason = f"There are points here. {reason}"
        scene = replace(self.scene, lifted=lifted, counted=count)
        return Reply(verdict.right, reason, scene, not answer, verdict.credit, verdict.mistake)

    def reveal(self) -> Reply:
        self._found = self._hand.items(self._kinds)
        return self.judge(frozenset())
