"""Points in the play: what a card pegs, and which card pegs most."""

from dataclasses import replace
from typing import Any

from cribbage.actions import Phase, Play
from cribbage.cards import Card, Hand
from cribbage.count import Count
from cribbage.counting.play import judge_pegging, lookalike, peg_skill, pegged
from cribbage.course.layout import PLAY_KEYS, Table
from cribbage.course.staging import YOU
from cribbage.course.state import Entry
from cribbage.course.steps.base import Answer, CardQuestion, NumberQuestion, Reply
from cribbage.errors import IllegalError, MalformedError
from cribbage.rules import MAX_COUNT
from cribbage.support.checks import optional
from cribbage.wording import sentence


class Peg(NumberQuestion):
    """What the top card of the pile pegs."""

    keys = ("pile", "last")
    advice = "Look at the count first, and then at the last few cards."

    def _set_up(self, table: Table) -> None:
        if not self.layout.pile:
            raise MalformedError("pile is missing: give the cards in the order they were laid.")
        self._last = bool(optional(table, "last", bool))
        self._count = pegged(self.layout.pile, self._last)
        self.answer = self._count.total
        if self._last:
            self.scene = replace(self.scene, note="Nobody can play after this card")

    def judge(self, answer: int) -> Reply:
        verdict = judge_pegging(self.layout.pile, answer, self._last)
        scoring = tuple(card for item in self._count.items for card in item.cards)
        scene = replace(self.scene, lifted=scoring if verdict.right else verdict.cards)
        return Reply(verdict.right, verdict.reason, scene, True, verdict.credit, verdict.mistake)


class ScoreNow(CardQuestion):
    """The card that pegs most at once or, when none fits, "Go"."""

    keys = (*PLAY_KEYS, "offer_go")
    advice = "Add each of your cards to the count in turn, and see what it would make."

    def _set_up(self, table: Table) -> None:
        game = self._deal().game()
        if game.phase is not Phase.PLAY or game.turn != YOU:
            raise IllegalError("After the cards in played, it must be your turn.")
        self._view = game.view(YOU)
        self._offers_go = optional(table, "offer_go", bool) or not self._view.legal

    def _choices(self) -> Hand:
        return self._view.hand

    def entry(self) -> Entry:
        return Entry("card", none="Go" if self._offers_go else "")

    def read(self, answer: Any) -> frozenset[Card]:
        cards = super().read(answer)
        if len(cards) > 1:
            raise IllegalError("Play one card at a time.")
        return cards

    def solution(self) -> frozenset[Card]:
        return frozenset(sorted(self._view.legal, key=lambda card: -self._pegs(card).total)[:1])

    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, frozenset) and self.judge(answer).right

    def judge(self, answer: frozenset[Card]) -> Reply:
        view = self._view
        if not answer:
            return self._judge_go()
        (card,) = answer
        makes = f"{card.label} would make the count {view.count + card.value}"
        if card not in view.legal:
            return Reply(False, f"{makes}, and the count can never pass {MAX_COUNT}.")
        mine, best = self._pegs(card), self._pegs(*self.solution())
        skills = [peg_skill(item) for item in best.items]
        if mine.total == best.total:
            told, scene = self._deal().tell(self._deal().game(), Play(YOU, card))
            return Reply(True, told, scene, credit=dict.fromkeys(skills, 1.0))
        trap = lookalike((*view.pile, card))
        reason = f"{makes} and peg {mine.total or 'nothing'}" + (f": {trap[1]}" if trap else "")
        better = f"Another of your cards pegs {best.total}."
        missed = dict.fromkeys(skills, 0.0)
        return Reply(False, f"{sentence(reason)} {better}", credit=missed, mistake=skills[0])

    def _judge_go(self) -> Reply:
        view = self._view
        if view.legal:
            room = MAX_COUNT - view.count
            return Reply(False, f"There is room for {room} more. If a card fits, you must play it.")
        lowest = min(view.hand)
        makes = view.count + lowest.value
        return Reply(True, f"Even {lowest.label} would make {makes}, so you say go.")

    def _pegs(self, card: Card) -> Count:
        return pegged((*self._view.pile, card))
