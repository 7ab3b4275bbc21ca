"""How far each pupil has come with an assignment, whatever its kind.

Work is stored under the assignment's id, so setting the same thing again starts it afresh.
"""

from typing import NamedTuple

from cribbage.classroom.assignments import DRILLS, GAME, LESSON, PUZZLES, Assignment
from cribbage.course import read_progress
from cribbage.storage import Database, Profile
from cribbage.storage.games import GameStore, games_in_slot
from cribbage.trainer.attempts import set_results

MEASURES = {
    LESSON: "wrong tries",
    DRILLS: "right answers",
    PUZZLES: "puzzles solved",
    GAME: "margin",
}
"""What a result's `figure` counts."""


class Standing(NamedTuple):
    """As much of a result as a page shows."""

    done: float
    """From 0 to 1."""
    finished: bool
    text: str


class Result(NamedTuple):
    standing: Standing
    figure: int
    updated: float
    tries_here: int = 0
    """Wrong tries at the step they are on."""


def results(
    database: Database, assignment: Assignment, pupil_id: str | None = None
) -> dict[str, Result]:
    """By pupil id, for those who have begun: everyone, or only the one asked for."""
    read = {LESSON: _lesson, DRILLS: _questions, PUZZLES: _questions, GAME: _game}[assignment.kind]
    return read(database, assignment, pupil_id)


def standing_of(database: Database, assignment: Assignment, pupil_id: str) -> Standing | None:
    result = results(database, assignment, pupil_id).get(pupil_id)
    return result.standing if result else None


def ranked(kind: str, by_pupil: dict[str, Result]) -> list[str]:
    """Pupil ids: those who have finished, best first, and then the rest by how far they are."""

    def rank(pupil_id: str) -> tuple[bool, float]:
        (done, finished, _), figure, *_ = by_pupil[pupil_id]
        merit = -figure if kind == LESSON else figure
        return finished, merit if finished else done

    return sorted(by_pupil, key=rank, reverse=True)


def _lesson(database: Database, assignment: Assignment, only: str | None) -> dict[str, Result]:
    found = {}
    for row in read_progress(database, only, assignment.id):
        finished = row.finished is not None
        text = "Finished" if finished else f"{row.done} of {row.steps} step{'s' * (row.steps != 1)}"
        if finished and row.wrong_tries:
            text += f", {row.wrong_tries} wrong {'try' if row.wrong_tries == 1 else 'tries'}"
        standing = Standing(1 if finished else row.done / row.steps, finished, text)
        found[row.profile] = Result(standing, row.wrong_tries, row.updated, row.tries_here)
    return found


def _questions(database: Database, assignment: Assignment, only: str | None) -> dict[str, Result]:
    length = assignment.settings["length"]
    right = "solved" if assignment.kind == PUZZLES else "right"
    found = {}
    for pupil_id, row in set_results(database, assignment.id, only).items():
        finished = row.answered >= length
        text = f"{row.right} of {row.answered} {right}"
        if not finished:
            text += f", {length - row.answered} to go"
        standing = Standing(row.answered / length, finished, text)
        found[pupil_id] = Result(standing, row.right, row.updated)
    return found


def _game(database: Database, assignment: Assignment, only: str | None) -> dict[str, Result]:
    found = {}
    games = (
        [GameStore(Profile(database, only)).latest(assignment.id)]
        if only
        else games_in_slot(database, assignment.id)
    )
    for game in filter(None, games):
        finished = game.finished is not None
        outcome = ("Won" if game.won else "Lost") if finished else "Playing,"
        mine, theirs = game.my_score, game.their_score
        text = f"{outcome} {mine} to {theirs}"
        standing = Standing(max(mine, theirs) / game.target, finished, text)
        found[game.profile] = Result(standing, mine - theirs, game.updated)
    return found
