"""One person at the puzzles: their level, what they get next, and what is kept of an answer."""

from datetime import date
from typing import NamedTuple

from cribbage.puzzles import daily
from cribbage.puzzles.answers import FIRST_TRY, Answer, Answers, first_tries
from cribbage.puzzles.collection import HARDEST, Puzzle, puzzles
from cribbage.storage import Profile
from cribbage.trainer.learner import Learner
from cribbage.trainer.questions import Outcome
from cribbage.trainer.schedule import PUZZLE, Revisit

STEPS_A_LEVEL = 4
_STEPS_LOST = 2
"""For a miss, against one gained for a solution, so that people settle at two right in three."""
_DAYS_SAVED = 30
"""The hands of so many coming days are not dealt early."""


class Level(NamedTuple):
    number: int
    """The difficulty of the puzzles that are dealt."""
    steps: int
    """Towards the next."""


class Sitting(NamedTuple):
    """A puzzle, on one occasion."""

    puzzle: Puzzle
    occasion: str = FIRST_TRY


def level_after(answers: list[Answer]) -> Level:
    """Only first tries count. An easier puzzle cannot raise it, nor a harder one lower it."""
    steps = 0
    for answer in first_tries(answers):
        harder = answer.puzzle.difficulty - (1 + steps // STEPS_A_LEVEL)
        steps += (harder >= 0) if answer.right else -_STEPS_LOST * (harder <= 0)
        steps = min(max(steps, 0), HARDEST * STEPS_A_LEVEL - 1)
    return Level(1 + steps // STEPS_A_LEVEL, steps % STEPS_A_LEVEL)


class Solver:
    def __init__(self, profile: Profile) -> None:
        self.answers = Answers(profile)
        self._profile, self._learner = profile, Learner(profile)

    def find(self, position: str) -> Puzzle | None:
        """In the set or, if it has left the set, among those that this person has answered."""
        shipped = next((it for it in puzzles() if it.position == position), None)
        return shipped or next((answer.puzzle for answer in self.answers.to(position)), None)

    def answer_at(self, sitting: Sitting) -> Answer | None:
        """A puzzle's first try is the first, on whatever occasion that was."""
        given = self.answers.to(sitting.puzzle.position)
        if sitting.occasion == FIRST_TRY:
            return next(iter(first_tries(given)), None)
        return next((answer for answer in given if answer.occasion == sitting.occasion), None)

    def fresh(self, theme: str | None, today: date) -> Sitting | None:
        """The first that is unseen and nearest the level, so leaving one does not skip it."""
        given = self.answers.all()
        level = level_after(given).number
        passed = {answer.puzzle.position for answer in given}
        passed |= {puzzle.position for puzzle in daily.hands_from(today, _DAYS_SAVED)}
        left = (it for it in puzzles() if it.is_about(theme) and it.position not in passed)
        nearest = min(left, key=lambda it: abs(it.difficulty - level), default=None)
        return Sitting(nearest) if nearest else None

    def due(self, theme: str | None = None) -> list[str]:
        """The positions of the misses whose time has come, the longest overdue first."""
        met = {answer.puzzle.position: answer.puzzle for answer in self.answers.all()}
        positions = self._learner.schedule.puzzles_due()
        return [it for it in positions if it in met and met[it].is_about(theme)]

    def again(self, position: str) -> Sitting:
        """The next try at a puzzle that has been answered."""
        given = self.answers.to(position)
        number = 2 + sum(answer.is_repeat for answer in given)
        return Sitting(self.find(position) or given[0].puzzle, f"try {number}")

    def forget(self, position: str) -> None:
        """Take a miss off the schedule."""
        self._learner.schedule.drop(PUZZLE + position)

    def record(
        self,
        sitting: Sitting,
        cards: list[str],
        drill: str,
        outcome: Outcome,
        seconds: float,
        set_id: str | None = None,
    ) -> bool:
        """All or nothing. False, with nothing changed, if it has been answered meanwhile."""
        puzzle = sitting.puzzle
        answer = Answer(sitting.occasion, puzzle, " ".join(cards), outcome.verdict.right)
        key = PUZZLE + puzzle.position
        comes_back = answer.is_repeat or not answer.right
        revisit = Revisit(key, puzzle.theme, puzzle.position) if comes_back else None

        def write(_connection: object) -> bool:
            if self.answer_at(sitting) or not self.answers.add(answer):
                return False
            attempt = f"{key}/{sitting.occasion}"
            self._learner.record(drill, outcome, seconds, revisit, set_id, attempt)
            return True

        return self._profile.database.write(write)
