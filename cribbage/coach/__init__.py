"""Hints and grades, in Quincy's words. They see a `View` and nothing else."""

from cribbage.coach.choices import Choice, ranked
from cribbage.coach.grading import Grade, grade, mistake_kinds
from cribbage.coach.hints import Hint, hint_count, hint_discard, hint_play
from cribbage.coach.mistakes import MISTAKES, Mistake

__all__ = [
    "MISTAKES",
    "Choice",
    "Grade",
    "Hint",
    "Mistake",
    "grade",
    "hint_count",
    "hint_discard",
    "hint_play",
    "mistake_kinds",
    "ranked",
]
