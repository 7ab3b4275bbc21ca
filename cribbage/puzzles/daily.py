"""The hand of the day, which depends on nothing but the calendar date, and the streak."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from cribbage.errors import MalformedError, quoted
from cribbage.puzzles.answers import Answer
from cribbage.puzzles.collection import Puzzle, puzzles

_DAY = "day "


class Streak(NamedTuple):
    """Days in a row on which that day's hand was answered, rightly or not."""

    days: int
    longest: int


def read_date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"[1-9]\d{3}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise MalformedError(f"A date is written like 2031-05-17, not {quoted(text)}.")


def occasion_of(day: date) -> str:
    return f"{_DAY}{day}"


def hands_from(day: date, days: int = 1) -> list[Puzzle]:
    """The discards take turns, so none comes twice until all have come."""
    hands = [puzzle for puzzle in puzzles() if " " in puzzle.answer]
    return [hands[(day.toordinal() + later) % len(hands)] for later in range(days)]


def results(answers: list[Answer], today: date) -> dict[int, bool]:
    """By the ordinal of each day that was played. Later days wait until they come."""
    found: dict[int, bool] = {}
    for answer in answers:
        if answer.occasion.startswith(_DAY):
            with suppress(MalformedError):
                day = read_date(answer.occasion.removeprefix(_DAY))
                found.setdefault(day.toordinal(), answer.right)
    return {day: right for day, right in found.items() if day <= today.toordinal()}


def streak(answers: list[Answer], today: date) -> Streak:
    """It is not broken until a whole day has gone by without an answer."""
    runs: dict[int, int] = {}
    for day in sorted(results(answers, today)):
        runs[day] = runs.get(day - 1, 0) + 1
    now = today.toordinal()
    return Streak(runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0))


def share_text(day: date, right: bool, days_running: int) -> str:
    """It names no card, so it gives nothing away."""
    lines = [f"Cribbage Tutor: hand of the day, {day}", "✓ Solved" if right else "✗ Missed"]
    return "\n".join(lines + [f"{days_running} days in a row"] * (days_running > 1))
