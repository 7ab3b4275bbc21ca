"""What the teacher sees of a class: who is here, who is stuck, and how the skills stand."""

import time
from collections import Counter
from collections.abc import Mapping
from statistics import median
from typing import NamedTuple

from cribbage.classroom import activities
from cribbage.classroom.assignments import GAME, Assignment
from cribbage.classroom.pupils import Pupil
from cribbage.classroom.results import (
    MEASURES,
    Result,
    Standing,
    ranked,
    results,
    standing_of,
)
from cribbage.classroom.school_class import SchoolClass
from cribbage.classroom.tournament import boards
from cribbage.trainer.attempts import (
    CommonMistake,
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

Cell = tuple[int, int]
"""Right answers, and tries."""
Named = tuple[str, str]
"""A pupil's id and nickname."""


class Member(NamedTuple):
    id: str
    name: str
    code: str
    here: bool
    seen: float | None
    """Left out while they are here, as it changes at every beat."""

    @staticmethod
    def of(pupil: Pupil) -> "Member":
        seen = None if pupil.is_here else pupil.seen
        return Member(pupil.id, pupil.nickname, pupil.code, pupil.is_here, seen)


class InRoom(NamedTuple):
    id: str
    name: str
    here: bool
    doing: str | None = None
    result: Standing | None = None
    stuck: str | None = None


class WorkSummary(NamedTuple):
    id: str
    kind: str
    title: str
    open: bool
    begun: int
    finished: int
    median: str | None


class Spread(NamedTuple):
    summary: WorkSummary
    measure: str
    tally: list[tuple[str, int]]
    """How many pupils finished on each figure."""


class WorkDetail(NamedTuple):
    summary: WorkSummary
    rows: list[tuple[Named, Standing]]
    waiting: list[str]


Mistakes = list[tuple[CommonMistake, str | None]]
"""The commonest first, each with its tip."""


class HeatMap(NamedTuple):
    columns: list[tuple[str, str, Cell]]
    """The skill, its group, and the whole class's figures."""
    rows: list[tuple[Named, list[Cell | None]]]
    mistakes: Mistakes


class PupilReport(NamedTuple):
    pupil: Member
    hand_up: bool
    work: list[tuple[str, Standing | None]]
    skills: list[tuple[str, Cell | None]]
    mistakes: list[CommonMistake]
    live: Cell


def room(school_class: SchoolClass) -> list[InRoom]:
    """Every pupil: whether they are here, what they are at, and why they may need help."""
    database, pupils = school_class.database, school_class.pupils.all()
    here = {pupil.id: pupil for pupil in pupils if pupil.is_here}
    set_work = school_class.assignments.open_ones()
    in_hand = {p.assignment for p in here.values() if p.assignment and p.assignment in set_work}
    progress = {each: results(database, set_work[each]) for each in in_hand}
    streaks = wrong_streaks(database, here)
    break_ended, playing = school_class.live.last_busy(), boards.at_tables(school_class)

    def row(pupil: Pupil) -> InRoom:
        if pupil.id not in here:
            return InRoom(pupil.id, pupil.nickname, False)
        if game := playing.get(pupil.id):
            stuck = "Hand up" if pupil.hand_up else game.stalled
            return InRoom(
                pupil.id,
                pupil.nickname,
                True,
                f"Round {game.round}, table {game.board}",
                None,
                stuck,
            )
        work = set_work.get(pupil.assignment or "")
        result = progress[work.id].get(pupil.id) if work else None
        stuck = _trouble(pupil, work, result, streaks.get(pupil.id), break_ended)
        doing, standing = work.title if work else None, result.standing if result else None
        return InRoom(pupil.id, pupil.nickname, True, doing, standing, stuck)

    return list(map(row, pupils))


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
    if work is None or (result and result.standing.finished):
        return None
    if streak and streak.length >= WRONG_IN_A_ROW and now - streak.updated < _RECENT_SECONDS:
        cause = f". Likely cause: {mistake_label(streak.mistake).lower()}" if streak.mistake else ""
        return f"{streak.length} wrong in a row{cause}"
    if result and result.tries_here >= WRONG_IN_A_ROW:
        return f"{result.tries_here} wrong tries at one step"
    quiet = now - max(pupil.since or 0, result.updated if result else 0, break_ended)
    return f"Nothing done for {quiet // 60:.0f} minutes" if quiet >= QUIET_SECONDS else None


def assignment_summary(school_class: SchoolClass, work: Assignment) -> WorkSummary:
    begun, measure = results(school_class.database, work).values(), MEASURES[work.kind]
    figures = [result.figure for result in begun if result.standing.finished]
    middle = f"Median {measure}: {_figure_text(work, median(figures))}" if figures else None
    about = work.id, work.kind, work.title, work.is_open
    return WorkSummary(*about, len(begun), len(figures), middle)


def spread(school_class: SchoolClass, work: Assignment) -> Spread:
    """It names nobody, so the whole room may see it."""
    begun = results(school_class.database, work).values()
    pupils = Counter(result.figure for result in begun if result.standing.finished)
    tally = [(_figure_text(work, figure), pupils[figure]) for figure in sorted(pupils)]
    return Spread(assignment_summary(school_class, work), MEASURES[work.kind], tally)


def _figure_text(assignment: Assignment, figure: float) -> str:
    signed = assignment.kind == GAME and figure != 0
    return format(figure, "+g" if signed else "g").replace("-", "−")


def assignment_detail(school_class: SchoolClass, assignment: Assignment) -> WorkDetail:
    names = {pupil.id: pupil.nickname for pupil in school_class.pupils.all()}
    begun = results(school_class.database, assignment)
    order = [each for each in ranked(assignment.kind, begun) if each in names]
    rows = [((each, names[each]), begun[each].standing) for each in order]
    waiting = [name for each, name in names.items() if each not in begun]
    return WorkDetail(assignment_summary(school_class, assignment), rows, waiting)


def skills(school_class: SchoolClass, since: float) -> HeatMap:
    summaries = skill_summaries(school_class.database, since)
    pupils = [pupil for pupil in school_class.pupils.all() if pupil.id in summaries]
    tried = [key for key in SKILLS if any(key in summaries[pupil.id] for pupil in pupils)]
    columns = []
    for key in tried:
        each = [summaries[pupil.id][key] for pupil in pupils if key in summaries[pupil.id]]
        everyone = sum(one.right for one in each), sum(one.tries for one in each)
        columns.append((SKILLS[key].label, GROUPS[SKILLS[key].group], everyone))
    rows = [((it.id, it.nickname), [_cell(summaries[it.id], k) for k in tried]) for it in pupils]
    return HeatMap(columns, rows, mistakes(school_class, since))


def mistakes(school_class: SchoolClass, since: float) -> Mistakes:
    """It names nobody, so the whole room may see it."""
    common = common_mistakes(school_class.database, since)
    return [(each, SKILLS[each.key].tip if each.key in SKILLS else None) for each in common]


def _cell(summaries: Mapping[str, Summary], skill: str) -> Cell | None:
    summary = summaries.get(skill)
    return (summary.right, summary.tries) if summary else None


def one_pupil(school_class: SchoolClass, pupil: Pupil) -> PupilReport:
    database, live = school_class.database, school_class.live
    summaries = skill_summaries(database, profile=pupil.id).get(pupil.id, {})
    set_work = school_class.assignments.all()
    work = [(each.title, standing_of(database, each, pupil.id)) for each in set_work]
    marks = [
        given in activity.solution["right"]
        for activity in live.all()
        if activity.solution and activity.kind != activities.EXPERIMENT
        if (given := live.answers(activity).get(pupil.id)) is not None
    ]
    tried = [(SKILLS[key].label, _cell(summaries, key)) for key in SKILLS if key in summaries]
    common = common_mistakes(database, limit=3, profile=pupil.id)
    right = sum(marks), len(marks)
    return PupilReport(Member.of(pupil), bool(pupil.hand_up), work, tried, common, right)
