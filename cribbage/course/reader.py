"""Reads a lesson's file. Every error names the step and the key that it is about."""

import os
from dataclasses import dataclass
from pathlib import Path

from cribbage.course.claims import render
from cribbage.course.layout import read_choice, read_kinds
from cribbage.course.steps import read_step
from cribbage.course.steps.base import Question, Step
from cribbage.errors import MalformedError
from cribbage.support.checks import check_keys, located, optional, required, tables
from cribbage.support.files import decode, parse_toml, read_text

FORMAT = 1
MAX_STEPS = 200
MAX_HEADING = 300
DRILLS = ("count", "catch", "peg", "play", "discard")


@dataclass(frozen=True)
class LessonPlan:
    title: str
    summary: str
    recap: tuple[str, ...]
    """What to remember, shown at the end."""
    practise: str | None
    """The trainer's drill that the end of the lesson points to."""
    steps: tuple[Step, ...]

    def verify(self) -> None:
        """Check the answers that the writer expects. This can need the coach, so it is slower."""
        for number, step in enumerate(self.steps, 1):
            if isinstance(step, Question):
                with located(f"Step {number}"):
                    step.verify()


def read_lesson(path: str | os.PathLike[str], verify: bool = True) -> LessonPlan:
    """Read a lesson's file, or raise a `CribbageError` that says what to mend."""
    text = read_text(path, "lesson")
    with located(Path(path).name):
        lesson = parse_lesson(text)
        if verify:
            lesson.verify()
    return lesson


def parse_lesson(content: str | bytes) -> LessonPlan:
    table = parse_toml(decode(content, "lesson"), "lesson")
    check_keys(table, ("format", "title", "summary", "recap", "practise", "topic", "step"))
    if optional(table, "format", int) not in (None, FORMAT):
        raise MalformedError(f"This version reads lessons of format {FORMAT} only.")
    title, summary = required(table, "title", str).strip(), optional(table, "summary", str) or ""
    if not title or max(len(title), len(summary)) > MAX_HEADING:
        raise MalformedError(f"title and summary take from 1 to {MAX_HEADING} letters.")
    entries = tables(table, "step")
    if not 0 < len(entries) <= MAX_STEPS:
        raise MalformedError(f"A lesson has from 1 to {MAX_STEPS} steps, each headed [[step]].")
    topic, steps = read_kinds(table, "topic"), []
    for number, entry in enumerate(entries, 1):
        with located(f"Step {number}"):
            steps.append(read_step(entry))
        steps[-1].topic = topic
    recap = optional(table, "recap", str) or ""
    with located("recap"):
        lines = render(recap.replace("\n", "\n\n"), steps[0].layout).splitlines()
    practise = read_choice(table, "practise", DRILLS) if "practise" in table else None
    return LessonPlan(title, summary.strip(), tuple(lines), practise, tuple(steps))
