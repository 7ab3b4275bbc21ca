"""Making assignments and worksheets from what the teacher chose."""

import secrets

from cribbage.cards import codes
from cribbage.classroom.assignments import DRILLS, GAME, LESSON, Assignment, Assignments
from cribbage.classroom.live import Json
from cribbage.classroom.names import checked_name
from cribbage.course import lessons
from cribbage.errors import MalformedError, quoted
from cribbage.players import TABLE_LEVELS
from cribbage.rules import LONG_GAME, SHORT_GAME, Rules
from cribbage.support.fields import optional, required
from cribbage.trainer.dealing import DIFFICULTIES, DrillSet
from cribbage.trainer.skills import GROUPS, SKILLS, skills_in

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
    "peg": {
        "Nothing else": [],
        "Fifteen, 31 and the go": ["peg-totals"],
        "Anything": None,
    },
}
"""What may score besides the chosen skills, in the order that the course teaches it."""


def choices() -> Json:
    """What the teacher's forms offer."""
    return {
        "lessons": [
            {"id": each.id, "title": each.title, "street": each.street, "summary": each.summary}
            for each in lessons()
        ],
        "groups": [
            {
                "label": label,
                "skills": [[key, SKILLS[key].label] for key in skills_in(group)],
                "taught": list(_TAUGHT.get(group, {}).items()),
            }
            for group, label in GROUPS.items()
        ],
        "difficulties": DIFFICULTIES,
        "levels": TABLE_LEVELS,
        "targets": [SHORT_GAME, LONG_GAME],
    }


def assign(assignments: Assignments, order: Json) -> Assignment:
    kind = required(order, "kind", str)
    planners = {LESSON: _lesson, DRILLS: _drills, GAME: _game}
    if kind not in planners:
        raise MalformedError(f"There is no kind of assignment called {quoted(kind)}.")
    title, settings = planners[kind](order)
    if typed := (optional(order, "title", str) or "").strip():
        title = checked_name(typed, "title")
    # Titles head the columns of the export, so no two are alike.
    taken = {assignment.title for assignment in assignments.all()}
    numbered = (title if n == 1 else f"{title} ({n})" for n in range(1, len(taken) + 2))
    return assignments.add(kind, next(each for each in numbered if each not in taken), settings)


def worksheet(order: Json) -> Json:
    """The same order always gives the same sheet, so a lost key can be printed again."""
    number = required(order, "number", int)
    drills = _drill_set(order, seed=f"worksheet {number}")
    if not 1 <= number <= 9999 or drills.length > LONGEST_WORKSHEET:
        raise MalformedError(
            f"Sheets are numbered from 1 to 9999, and have at most {LONGEST_WORKSHEET} questions."
        )
    questions = [drills.question(n).printed() for n in range(drills.length)]
    return {
        "title": _topic(drills),
        "difficulty": drills.difficulty,
        "number": number,
        "scope": _scope(drills),
        "questions": [
            question._asdict() | {"rows": [[label, codes(cards)] for label, cards in question.rows]}
            for question in questions
        ],
    }


def _lesson(order: Json) -> tuple[str, Json]:
    wanted = required(order, "lesson", str)
    for lesson in lessons():
        if lesson.id == wanted:
            return lesson.title, {"lesson": lesson.id}
    raise MalformedError(f"There is no lesson {quoted(wanted)}.")


def _drills(order: Json) -> tuple[str, Json]:
    drills = _drill_set(order, _secret_seed())
    names = ("skills", "difficulty", "length", "seed", "taught")
    settings = {name: getattr(drills, name) for name in names}
    return f"{_topic(drills)}, {drills.difficulty}", settings


def _game(order: Json) -> tuple[str, Json]:
    level, target = (
        required(order, "level", str),
        Rules(target=required(order, "target", int)).target,
    )
    if level not in TABLE_LEVELS:
        raise MalformedError(f"Quincy has no level {quoted(level)}.")
    settings = {"level": level, "target": target, "seed": _secret_seed()}
    return f"Game to {target} against {level.capitalize()}", settings


def _drill_set(order: Json, seed: int | str) -> DrillSet:
    skills = required(order, "skills", list)
    if not skills:
        raise MalformedError("Choose at least one skill.")
    difficulty, length = required(order, "difficulty", str), required(order, "length", int)
    return DrillSet("", skills, difficulty, length, seed, optional(order, "taught", list))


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
