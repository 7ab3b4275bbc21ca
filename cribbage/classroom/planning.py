"""Making assignments and worksheets from what the teacher chose."""

import secrets
from dataclasses import asdict, replace
from typing import NamedTuple

from cribbage.classroom.assignments import DRILLS, GAME, LESSON, PUZZLES, Assignment
from cribbage.classroom.names import checked_name
from cribbage.classroom.school_class import SchoolClass
from cribbage.course import lessons
from cribbage.errors import MalformedError, quoted
from cribbage.players import TABLE_LEVELS
from cribbage.puzzles.collection import HARDEST, THEMES, theme_sizes
from cribbage.puzzles.sets import draw_set
from cribbage.rules import LONG_GAME, SHORT_GAME, Rules
from cribbage.support.checks import Json
from cribbage.trainer.dealing import DIFFICULTIES, DrillSet
from cribbage.trainer.questions import Printed
from cribbage.trainer.skills import GROUPS, SKILLS, skills_by_group, skills_in

LONGEST_WORKSHEET = 40

_FIFTEENS = ["fifteen-2", "fifteen-3", "fifteen-4"]
_TAUGHT: dict[str, dict[str, list[str] | None]] = {
    "count": {
        "Nothing else": [],
        "Fifteens": _FIFTEENS,
        "Fifteens and pairs": [*_FIFTEENS, "pairs"],
        "Fifteens, pairs and runs": [*_FIFTEENS, "pairs", "runs", "multiple-runs"],
        "Anything": None,
    },
    "peg": {"Nothing else": [], "Fifteen, 31 and the go": ["peg-totals"], "Anything": None},
}
"""What may score besides the chosen skills, in the order that the course teaches it."""


class Choices(NamedTuple):
    """What the teacher's forms offer."""

    lessons: list[tuple[str, str, str]]
    """The id, the street and title, and the summary."""
    groups: list[tuple[str, list[tuple[str, str]]]]
    taught: list[dict[str, list[str] | None]]
    """For each group."""
    themes: list[tuple[str, str]]
    """Of the puzzles."""
    hardest: int = HARDEST
    levels: tuple[str, ...] = TABLE_LEVELS
    difficulties: tuple[str, ...] = DIFFICULTIES
    targets: tuple[int, ...] = (SHORT_GAME, LONG_GAME)


class Worksheet(NamedTuple):
    title: str
    difficulty: str
    number: int
    scope: str | None
    questions: list[Printed]


class Plan(NamedTuple):
    kind: str
    title: str
    settings: Json


def choices() -> Choices:
    listed = [(each.id, f"{each.street}: {each.title}", each.summary) for each in lessons()]
    themes = [(key, f"{THEMES[key]} ({size:,})") for key, size in theme_sizes().items()]
    return Choices(listed, skills_by_group(), [_TAUGHT.get(group, {}) for group in GROUPS], themes)


def assign(school_class: SchoolClass, plan: Plan, typed: str = "") -> Assignment:
    title = checked_name(typed, "title") if typed.strip() else plan.title
    # Titles head the columns of the export, so no two are alike.
    taken = {assignment.title for assignment in school_class.assignments.all()}
    numbered = (title if n == 1 else f"{title} ({n})" for n in range(1, len(taken) + 2))
    title = next(it for it in numbered if it not in taken)
    return school_class.assignments.add(plan.kind, title, plan.settings)


def worksheet(drills: DrillSet, number: int) -> Worksheet:
    """The same order always gives the same sheet, so a lost key can be printed again."""
    if not 1 <= number <= 9999 or drills.length > LONGEST_WORKSHEET:
        raise MalformedError(
            f"Sheets are numbered from 1 to 9999, and have at most {LONGEST_WORKSHEET} questions."
        )
    drills = replace(drills, seed=f"worksheet {number}")
    questions = [drills.question(n).printed() for n in range(drills.length)]
    return Worksheet(_topic(drills), drills.difficulty, number, _scope(drills), questions)


def lesson_plan(wanted: str) -> Plan:
    for lesson in lessons():
        if lesson.id == wanted:
            return Plan(LESSON, lesson.title, {"lesson": lesson.id})
    raise MalformedError(f"There is no lesson {quoted(wanted)}.")


def drills_plan(drills: DrillSet) -> Plan:
    settings = {name: value for name, value in asdict(drills).items() if name != "id"}
    return Plan(DRILLS, f"{_topic(drills)}, {drills.difficulty}", settings)


def puzzles_plan(theme: str | None, difficulty: int, length: int) -> Plan:
    """The puzzles are stored whole, so the assignment outlasts any change in the shipped set."""
    drawn = draw_set(theme, difficulty, length, _secret_seed())
    easiest, hardest = drawn[0].difficulty, drawn[-1].difficulty
    span = f"{easiest}" if easiest == hardest else f"{easiest} to {hardest}"
    title = f"{THEMES[theme] if theme else 'Puzzles'}, difficulty {span}"
    return Plan(PUZZLES, title, {"length": length, "puzzles": drawn})


def game_plan(level: str, target: int) -> Plan:
    if level not in TABLE_LEVELS:
        raise MalformedError(f"Quincy has no level {quoted(level)}.")
    settings = {"level": level, "target": Rules(target=target).target, "seed": _secret_seed()}
    return Plan(GAME, f"Game to {settings['target']} against {level.capitalize()}", settings)


def drill_set(
    skills: list[str], difficulty: str, length: int, taught: list[str] | None
) -> DrillSet:
    if not skills:
        raise MalformedError("Choose at least one skill.")
    return DrillSet("", skills, difficulty, length, _secret_seed(), taught)


def _topic(drills: DrillSet) -> str:
    skills = [SKILLS[key] for key in dict.fromkeys(drills.skills)]
    if len(skills) == 1:
        return skills[0].label
    if all(skill.key in _FIFTEENS for skill in skills):
        return "Fifteens"
    groups = {skill.group for skill in skills}
    return GROUPS[groups.pop()] if len(groups) == 1 else "Mixed practice"


def _scope(drills: DrillSet) -> str | None:
    """What else may score, as the form put it, so that a sheet can be ordered again."""
    group = SKILLS[drills.skills[0]].group
    if drills.taught is None or set(skills_in(group)) <= set(drills.known):
        return None
    offered = _TAUGHT.get(group, {}).items()
    return next((label for label, keys in offered if keys == list(drills.taught)), None)


def _secret_seed() -> int:
    return secrets.randbits(62)
