"""Questions of judgement. The coach grades them, and accepts whatever is too close to call."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cribbage.actions import Phase, Play
from cribbage.cards import Card, Hand
from cribbage.course.layout import NO_DEALER, PLAY_KEYS, Table
from cribbage.course.staging import YOU
from cribbage.course.state import Entry
from cribbage.course.steps.base import Answer, CardQuestion, Reply
from cribbage.errors import IllegalError, MalformedError
from cribbage.position import Position
from cribbage.rules import LAST_STREET, has_winning_chances
from cribbage.scene import Scene, Viewer, scene_of
from cribbage.view import View
from cribbage.wording import labels, percent, percents

if TYPE_CHECKING:
    from cribbage.coach import Grade


class _Judgement(CardQuestion):
    view: View
    size = 1
    _common = (*CardQuestion._common, "nudge")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._nudge = self._prose(table, "nudge")
        self.advice = self._nudge or self.advice  # the usual advice is not for an unusual position

    @property
    def position(self) -> str:
        position = Position.of(self.view)
        return str(position if self.layout.scores else position.changed(scores=None))

    def _choices(self) -> Hand:
        return self.view.legal or self.view.hand

    def read(self, answer: Any) -> frozenset[Card]:
        cards = super().read(answer)
        if len(cards) != self.size:
            raise IllegalError(f"Choose {self.size} of the cards, not {len(cards)}.")
        return cards

    def solution(self) -> frozenset[Card]:
        from cribbage.coach import ranked

        return frozenset(ranked(self.view)[0].cards)

    def accepts(self, answer: Answer) -> bool:
        if not isinstance(answer, frozenset):
            return False
        return self._grade(answer).too_close or (answer == self.expected and self._is_near_the_end)

    @property
    def _is_near_the_end(self) -> bool:
        """There the judge's opinion has changed between releases, so the writer's stands."""
        rules = self.view.rules
        is_late = rules.target - max(self.view.scores) <= LAST_STREET
        return has_winning_chances(rules) and (is_late or bool(rules.skunk_lines))

    def _is_surely_right(self, answer: Answer) -> bool:
        # An answer that the writer thought wrong may have become too close to call.
        if not self.accepts(answer) or self._is_near_the_end:
            return False
        return self._grade(self.read(answer)).verdict != "close"

    def judge(self, answer: frozenset[Card]) -> Reply:
        grade = self._grade(answer)
        chances = self._chances(grade)
        if grade.kind and self.accepts(answer):
            masters = labels(grade.best.cards)
            reason = f"That is this lesson’s answer, though Master prefers {masters}."
            return Reply(True, reason, self._scene_after(answer))
        if grade.kind:
            reason = f"{chances} {self._nudge or grade.warning}".strip()
            return Reply(False, reason, credit={grade.kind: 0.0}, mistake=grade.kind)
        reason = chances or grade.reason
        if grade.verdict == "close":
            reason = f"It is too close to call between that and {labels(grade.best.cards)}."
        return Reply(True, reason, self._scene_after(answer))

    def _chances(self, grade: "Grade") -> str:
        """When the step is about the board, the measure is winning and not points."""
        on_the_board = any(self.layout.scores or ()) and not self.layout.rules.skunk_lines
        if not on_the_board or grade.chosen.win is None or grade.best.win is None:
            return ""
        if grade.too_close:
            return f"That wins {percent(grade.chosen.win)} of games, and no choice does better."
        chosen, best = percents(grade.chosen.win, grade.best.win)
        return f"That wins {chosen} of games from here, but another choice wins {best}."

    def _scene_after(self, answer: frozenset[Card]) -> Scene:
        raise NotImplementedError

    def _grade(self, cards: frozenset[Card]) -> "Grade":
        from cribbage.coach import grade  # brings NumPy, which the first lessons do without

        return grade(self.view, sorted(cards))


class LayAway(_Judgement):
    keys = ("cards", "dealer", "scores")

    def _set_up(self, table: Table) -> None:
        layout, rules = self.layout, self.layout.rules
        if len(layout.cards) != rules.cards_dealt:
            raise IllegalError(f"cards is the {rules.cards_dealt} dealt, not {len(layout.cards)}.")
        if layout.dealer is None:
            raise MalformedError(NO_DEALER)
        scores = layout.scores or (0,) * rules.sides
        if max(scores) >= rules.target:
            raise IllegalError(f"scores must be under {rules.target}, or the game is over.")
        self.view = View(YOU, layout.dealer, scores, rules, tuple(sorted(layout.cards)))
        self.size = rules.cards_laid_away
        seen = scene_of(Position.of(self.view), Viewer(rules=rules))
        self.scene = replace(seen, board=self.scene.board)
        side = "for" if self.view.owns_crib else "against"
        self.advice = f"Weigh what you keep against what you lay away: this crib scores {side} you."

    def entry(self) -> Entry:
        return Entry("cards", "Send to crib", size=self.size)

    def _scene_after(self, answer: frozenset[Card]) -> Scene:
        return replace(self.scene, lifted=tuple(answer))


class BestCard(_Judgement):
    keys = PLAY_KEYS
    advice = "Take each card in turn. What does it peg now, and what could be played after it?"

    def _set_up(self, table: Table) -> None:
        position = self._deal()
        game = position.game()
        if game.phase is not Phase.PLAY or game.turn != YOU or not game.view(YOU).legal:
            raise IllegalError("After the cards in played, it must be your turn to lay a card.")
        # With no discard in view the coach goes by points, which suits a step with no board.
        self.view = game.view(YOU) if position.scores else replace(game.view(YOU), laid_away=())

    def entry(self) -> Entry:
        return Entry("card", dimmed=tuple(c for c in self.view.hand if c not in self.view.legal))

    def _scene_after(self, answer: frozenset[Card]) -> Scene:
        return self._deal().tell(self._deal().game(), Play(YOU, *answer))[1]
