"""What every page of puzzles does: show one, take one answer, and explain it."""

from typing import NamedTuple

from cribbage.errors import IllegalError
from cribbage.pages.page import PersonalPage, action
from cribbage.puzzles.answers import FIRST_TRY, Answer
from cribbage.puzzles.collection import HARDEST, THEMES
from cribbage.puzzles.solver import Sitting, Solver
from cribbage.storage import Profile
from cribbage.trainer.turn import ShownTurn, Turn


class ShownPuzzle(NamedTuple):
    key: str
    """Differs from one puzzle or occasion to the next."""
    turn: ShownTurn
    difficulty: int
    theme: str | None
    """Held back until the answer, which it would hint at."""
    again: bool
    hardest: int = HARDEST


class PuzzleTable(PersonalPage):
    set_id: str | None = None
    """The assignment that answers are marked under."""

    def __init__(self, profile: Profile | None = None) -> None:
        super().__init__(profile)
        self.start_again()

    def start_again(self) -> None:
        self.solver = Solver(self.profile)
        self.sitting: Sitting | None = None
        self._turn: Turn | None = None

    @property
    def is_answered(self) -> bool:
        return bool(self._turn and self._turn.outcome)

    def sit(self, sitting: Sitting) -> None:
        """Show the puzzle, with its answer if it has had one on this occasion."""
        from cribbage.puzzles.explaining import turn_for  # loads NumPy

        given = self.solver.answer_at(sitting)
        self._turn = turn_for(sitting.puzzle, given.cards.split() if given else None)
        self.sitting = sitting

    def given(self) -> Answer:
        answer = self.solver.answer_at(self.sitting) if self.sitting else None
        if answer is None:
            raise IllegalError("Answer this puzzle first.")
        return answer

    def shown_puzzle(self) -> ShownPuzzle:
        assert self.sitting and self._turn
        puzzle, occasion = self.sitting
        theme = THEMES.get(puzzle.theme) if self.is_answered else None
        again = occasion.startswith("try ") and occasion != FIRST_TRY
        key = f"{puzzle.position}, {occasion}"
        return ShownPuzzle(key, self._turn.shown(), puzzle.difficulty, theme, again)

    @action
    def answer(self, cards: list[str]) -> None:
        sitting, turn = self.sitting, self._turn
        if sitting is None or turn is None or turn.outcome:
            raise IllegalError("No puzzle is waiting for an answer.")
        outcome, drill = turn.judge({"cards": cards}, {}), turn.question.drill
        is_new = self.solver.record(sitting, cards, drill, outcome, turn.seconds, self.set_id)
        self.sit(sitting)
        if not is_new:
            raise IllegalError("This puzzle was answered in another tab, and that answer stands.")
