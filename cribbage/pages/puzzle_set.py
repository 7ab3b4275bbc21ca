"""The puzzles that a teacher has set, inside a pupil's page."""

from typing import NamedTuple

from cribbage.errors import IllegalError
from cribbage.pages.page import action
from cribbage.pages.puzzle_table import PuzzleTable, ShownPuzzle
from cribbage.puzzles.sets import PuzzleSet
from cribbage.puzzles.solver import Sitting
from cribbage.storage import Profile
from cribbage.storage.profile import Draft


class PuzzleSetSnapshot(NamedTuple):
    marks: list[bool]
    length: int
    number: int
    """The puzzle's, from 1."""
    puzzle: ShownPuzzle | None
    """None at the end."""


class PuzzleSetPage(PuzzleTable):
    """A pupil's address is the class's, so a draft keeps an explanation open across a reload."""

    script = "puzzles/set.js"

    def __init__(self, profile: Profile, puzzle_set: PuzzleSet) -> None:
        self._set, self.set_id = puzzle_set, puzzle_set.id
        self._draft = Draft(profile, f"puzzles {puzzle_set.id}")
        super().__init__(profile)

    def start_again(self) -> None:
        super().start_again()
        reached, kept = len(self._marks()), (self._draft.read() or {}).get("place")
        self._show(kept if type(kept) is int and 0 <= kept <= reached else reached)

    def snapshot(self) -> PuzzleSetSnapshot:
        puzzle = self.shown_puzzle() if self.sitting else None
        return PuzzleSetSnapshot(self._marks(), len(self._set.puzzles), self._place + 1, puzzle)

    @action
    def answer(self, cards: list[str]) -> None:
        self._draft.save({"place": self._place})
        super().answer(cards)

    @action
    def next(self) -> None:
        self.given()
        self._draft.save(None)
        self._show(len(self._marks()))

    @action
    def look_again(self, number: int) -> None:
        if not 1 <= number <= len(self._marks()):
            raise IllegalError("Only a puzzle that you have answered can be looked at again.")
        self._show(number - 1)

    def _show(self, place: int) -> None:
        self._place, self.sitting = place, None
        if place < len(self._set.puzzles):
            self.sit(Sitting(self._set.puzzles[place], self._set.occasion))

    def _marks(self) -> list[bool]:
        given = {it.puzzle.position: it.right for it in self.solver.answers.on(self._set.occasion)}
        return [given[it.position] for it in self._set.puzzles if it.position in given]
