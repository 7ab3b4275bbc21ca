"""Hints and grades, in Quincy's words. They see a `View` and nothing else.

The table, drills, lessons and reviews all ask here, so they cannot disagree. `choices` has the
judge's options, `differences` takes the gap between two of them apart, and `reasons` picks the
facts that show it, from `discards`, `plays`, `board` and `outs`. Where skunks count, `skunks` first
finds the race that decides, and `goals` has its words. docs/hints.md has the method.
"""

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
