"""Which lessons there are: the course's own, and any in the user's lessons folder."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cribbage.course.progress import read_progress
from cribbage.errors import CribbageError
from cribbage.paths import DATA, user_home
from cribbage.storage import Profile
from cribbage.trainer.attempts import horizon

FOLDER = DATA / "lessons"
OWN_STREET = "Your own lessons"
_STEP_HEADING = "\n[[step]]"


class Listing(NamedTuple):
    id: str
    title: str
    street: str
    steps: int
    summary: str
    path: Path


class Street(NamedTuple):
    name: str
    about: str
    on_board: bool
    lessons: tuple[Listing, ...]


def own_folder() -> Path:
    return user_home() / "lessons"


@cache
def streets() -> tuple[Street, ...]:
    """The course. Only each file's heading is parsed, so that the map comes up at once."""
    return tuple(
        Street(
            street["name"],
            street["about"],
            street.get("on_board", True),
            tuple(_listing(lesson, street["name"]) for lesson in street["lessons"]),
        )
        for street in _shipped("course")["street"]
    )


def course_lessons(on_board: bool | None = None) -> list[Listing]:
    """All of the course's own, or only those on the board or off it."""
    chosen = [street for street in streets() if on_board in (None, street.on_board)]
    return [lesson for street in chosen for lesson in street.lessons]


def own_lessons() -> tuple[list[Listing], list[str]]:
    """The lessons in the user's folder, and what is wrong with any that cannot be read."""
    try:
        paths = sorted(path for path in own_folder().iterdir() if _is_lesson(path))
    except FileNotFoundError:
        return [], []
    except OSError as error:
        return [], [f"Cannot read the folder {own_folder()}: {error.strerror}."]
    listings, problems = [], []
    for path in paths:
        try:
            listings.append(own_listing(path))
        except CribbageError as error:
            problems.append(str(error))
    return listings, problems


def own_listing(path: Path) -> Listing:
    from cribbage.course.reader import read_lesson

    lesson = read_lesson(path)
    name = path.name.removesuffix(".txt").rpartition(".")[0] or path.name
    return Listing(f"own-{name}", lesson.title, OWN_STREET, len(lesson.steps), lesson.summary, path)


def lessons() -> list[Listing]:
    """Every lesson that can be taken, in the course's order and then the user's own."""
    return course_lessons() + own_lessons()[0]


def next_lesson(profile: Profile) -> Listing | None:
    """The first unfinished lesson from where this person last was, the board's before the rest."""
    rows = read_progress(profile.database, profile.id)
    finished = {row.lesson for row in rows if row.finished is not None}
    dated = [row for row in rows if row.updated <= horizon()] or rows
    latest = max(dated, key=lambda row: row.updated).lesson if rows else None
    board = course_lessons(on_board=True)
    at = next((place for place, lesson in enumerate(board) if lesson.id == latest), 0)
    order = board[at:] + course_lessons()
    return next((lesson for lesson in order if lesson.id not in finished), None)


@cache
def glossary() -> dict[str, dict[str, str]]:
    """For each lesson, the words that it explains and their meanings."""
    return _shipped("glossary")


def _is_lesson(path: Path) -> bool:
    # Notepad adds ".txt" unasked. Names that start with "." or "~" are editors' scratch files.
    return path.name.lower().endswith((".toml", ".toml.txt")) and path.name[0] not in ".~"


def _shipped(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _listing(lesson: str, street: str) -> Listing:
    path = FOLDER / f"{lesson}.toml"
    heading, *steps = path.read_text(encoding="utf-8").split(_STEP_HEADING)
    table = tomllib.loads(heading)
    return Listing(lesson, table["title"], street, len(steps), table["summary"], path)
