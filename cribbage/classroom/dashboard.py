"""What the teacher sees of a class: who is here, who is stuck, and how the skills stand."""

import time
from collections import Counter
from collections.abc import Mapping
from statistics import median

from cribbage.classroom import activities
from cribbage.classroom.assignments import GAME, Assignment
from cribbage.classroom.live import Json
from cribbage.classroom.pupils import Pupil
from cribbage.classroom.results import MEASURES, Result, ranked, results
from cribbage.classroom.school_class import SchoolClass
from cribbage.trainer.attempts import (
    Streak,
    Summary,
    common_mistakes,
    skill_summaries,
    wrong_streaks,
)
from cribbage.trainer.skills import GROUPS, SKILLS, mistake_label

WRONG_IN_A_ROW = 3
QUIET_SECONDS = 180
_RECENT_SECONDS = 15 * 60


def room(school_class: SchoolClass) -> list[Json]:
    """Every pupil: whether they are here, what they are at, and why they may need help."""
    database, pupils = school_class.database, school_class.pupils.all()
    here = {pupil.id: pupil for pupil in pupils if pupil.is_here}
    set_work = school_class.assignments.open_ones()
    in_hand = {p.assignment for p in here.values() if p.assignment and p.assignment in set_work}
    progress = {each: results(database, set_work[each]) for each in in_hand}
    streaks = wrong_streaks(database, here)
    break_ended = school_class.live.last_busy()
    rows = []
    for pupil in pupils:
        row: Json = {"id": pupil.id, "name": pupil.nickname, "here": pupil.id in here}
        if pupil.id in here:
            work = set_work.get(pupil.assignment or "")
            result = progress[work.id].get(pupil.id) if work else None
            row["doing"] = work and work.title
            row["result"] = result and result.shown()
            row["stuck"] = _trouble(pupil, work, result, streaks.get(pupil.id), break_ended)
        rows.append(row)
    return rows


def _trouble(
    pupil: Pupil,
    work: Assignment | None,
    result: Result | None,
    streak: Streak | None,
    break_ended: float,
) -> str | None:
    now = time.time()
    if pupil.hand_up:
        return "Hand up"
    if work is None or (result and result.finished):
        return None
    if streak and streak.length >= WRONG_IN_A_ROW and now - streak.updated < _RECENT_SECONDS:
        cause = f". Likely cause: {mistake_label(streak.mistake).lower()}" if streak.mistake else ""
        return f"{streak.length} wrong in a row{cause}"
    if result and result.tries_here >= WRONG_IN_A_ROW:
        return f"{result.tries_here} wrong tries at one step"
    quiet = now - max(pupil.since or 0, result.updated if result else 0, break_ended)
    return f"Nothing done for {quiet // 60:.0f} minutes" if quiet >= QUIET_SECONDS else None


def assignment_summary(school_class: SchoolClass, assignment: Assignment) -> Json:
    begun = results(school_class.database, assignment).values()
    figures = [result.figure for result in begun if result.finished]
    middle = figures and _figure_text(assignment, median(figures))
    return {
        "id": assignment.id,
        "kind": assignment.kind,
        "title": assignment.title,
        "open": assignment.is_open,
        "begun": len(begun),
        "finished": len(figures),
        "median": f"Median {MEASURES[assignment.kind]}: {middle}" if figures else None,
    }


def spread(school_class: SchoolClass, assignment: Assignment) -> Json:
    """How many pupils finished on each figure. It names nobody, so the whole room may see it."""
    begun = results(school_class.database, assignment).values()
    pupils = Counter(result.figure for result in begun if result.finished)
    return assignment_summary(school_class, assignment) | {
        "measure": MEASURES[assignment.kind],
        "tally": [[_figure_text(assignment, each), pupils[each]] for each in sorted(pupils)],
    }


def _figure_text(assignment: Assignment, figure: float) -> str:
    signed = assignment.kind == GAME and figure != 0
    return format(figure, "+g" if signed else "g").replace("-", "−")


def assignment_detail(school_class: SchoolClass, assignment: Assignment) -> Json:
    names = {pupil.id: pupil.nickname for pupil in school_class.pupils.all()}
    begun = results(school_class.database, assignment)
    order = [each for each in ranked(assignment.kind, begun) if each in names]
    return assignment_summary(school_class, assignment) | {
        "rows": [{"id": each, "name": names[each], **begun[each].shown()} for each in order],
        "waiting": [name for each, name in names.items() if each not in begun],
    }


def skills(school_class: SchoolClass, since: float) -> Json:
    """The heat map of pupils by skills, and the commonest mistakes."""
    summaries = skill_summaries(school_class.database, since)
    pupils = [pupil for pupil in school_class.pupils.all() if pupil.id in summaries]
    tried = [key for key in SKILLS if any(key in summaries[pupil.id] for pupil in pupils)]
    columns = []
    for key in tried:
        each = [summaries[pupil.id][key] for pupil in pupils if key in summaries[pupil.id]]
        everyone = [sum(one.right for one in each), sum(one.tries for one in each)]
        group = GROUPS[SKILLS[key].group]
        columns.append({"label": SKILLS[key].label, "group": group, "all": everyone})
    return {
        "columns": columns,
        "rows": [
            {"id": p.id, "name": p.nickname, "cells": [_cell(summaries[p.id], k) for k in tried]}
            for p in pupils
        ],
        "mistakes": mistakes(school_class, since),
    }


def mistakes(school_class: SchoolClass, since: float) -> list[Json]:
    """The commonest first. It names nobody, so the whole room may see it."""
    return [
        mistake._asdict() | {"tip": SKILLS[mistake.key].tip if mistake.key in SKILLS else None}
        for mistake in common_mistakes(school_class.database, since)
    ]


def _cell(summaries: Mapping[str, Summary], skill: str) -> list[int] | None:
    summary = summaries.get(skill)
    return [summary.right, summary.tries] if summary else None


def one_pupil(school_class: SchoolClass, pupil: Pupil) -> Json:
    database, live = school_class.database, school_class.live
    summaries = skill_summaries(database, profile=pupil.id).get(pupil.id, {})
    work = [
        (assignment, results(database, assignment, pupil.id).get(pupil.id))
        for assignment in school_class.assignments.all()
    ]
    marks = [
        given in activity.solution["right"]
        for activity in live.all()
        if activity.solution and activity.kind != activities.EXPERIMENT
        if (given := live.answers(activity).get(pupil.id)) is not None
    ]
    return {
        "id": pupil.id,
        "name": pupil.nickname,
        "code": pupil.code,
        **pupil.whereabouts(),
        "hand_up": bool(pupil.hand_up),
        "work": [{"title": each.title, "result": done and done.shown()} for each, done in work],
        "skills": [
            {"label": skill.label, "cell": _cell(summaries, key)}
            for key, skill in SKILLS.items()
            if key in summaries
        ],
        "mistakes": [m._asdict() for m in common_mistakes(database, limit=3, profile=pupil.id)],
        "live": {"right": sum(marks), "answered": len(marks)},
    }
