"""The Learn page: the map, and whichever lesson is open."""

import os
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cribbage.course import catalog
from cribbage.course.catalog import Listing
from cribbage.course.progress import read_progress
from cribbage.course.state import LessonState
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.pages.page import Page, PersonalPage, Query, action, question
from cribbage.storage import Profile

if TYPE_CHECKING:
    from cribbage.course.runner import LessonRun


class Stop(NamedTuple):
    id: str
    title: str
    summary: str
    steps: int
    done: int = 0
    finished: bool = False


class Street(NamedTuple):
    name: str
    about: str
    on_board: bool
    lessons: list[Stop]


class CourseMap(NamedTuple):
    streets: list[Street]
    next: str | None
    problems: list[str]


class LessonSnapshot(NamedTuple):
    only: bool
    map: CourseMap | None = None
    lesson: LessonState | None = None
    following: Stop | None = None


class LessonPage(PersonalPage):
    """`lesson` is a lesson's id or a file's path. With `only`, no other can be reached."""

    script = "lesson/view.js"

    def __init__(
        self,
        profile: Profile | None = None,
        lesson: str | os.PathLike[str] | None = None,
        only: bool = False,
        slot: str | None = None,
    ) -> None:
        if only and lesson is None:
            raise MalformedError('only=True needs a lesson, like Lesson("fifteens", only=True).')
        if slot is not None and not (only and isinstance(slot, str)):
            raise MalformedError("A slot is a name, for a lesson that has only=True.")
        super().__init__(profile)
        self._only, self._slot = only, slot
        self._own: tuple[list[Listing], list[str]] | None = None
        self._given: list[Listing] = []
        self.run: LessonRun | None = None
        self._table_step: object = None
        if lesson is not None and _is_path(lesson):
            self._given = [catalog.own_listing(Path(lesson))]
            self._read(self._given[0].id)
        elif lesson is not None:
            self._read(lesson)

    def snapshot(self) -> LessonSnapshot:
        run, state = self.run, self.run.snapshot() if self.run else None
        step = run.step if run and state and state.stage == "table" else None
        if step is not self._table_step:
            self.inner, self._table_step = self._table(run) if run and step else None, step
        if run is None:
            return LessonSnapshot(self._only, self._map())
        following = None if self._only else self._following(run.lesson_id)
        return LessonSnapshot(self._only, None, state, following and _stop(following))

    def address(self) -> Query:
        return {"lesson": self.run.lesson_id} if self.run and not self._only else {}

    def go_to(self, query: Query) -> None:
        if "lesson" in query and not self._only:
            self._read(query["lesson"])

    def start_again(self) -> None:
        self.run = self.run and self.run.reopened()

    @action
    def open(self, lesson: str) -> None:
        self._check_free()
        if (run := self._read(lesson)).ended:
            run.restart()

    @action
    def map(self) -> None:
        self._check_free()
        self.run = self._own = None

    @action
    def next(self) -> None:
        self._running().next()

    @action
    def back(self) -> None:
        self._running().back()

    @action
    def restart(self) -> None:
        self._running().restart()

    @action
    def answer(self, answer: int | str | list[str]) -> None:
        self._running().answer(answer)

    @action
    def hint(self) -> None:
        self._running().hint()

    @action
    def reveal(self) -> None:
        self._running().reveal()

    @question
    def words(self) -> list[tuple[str, str]]:
        """The words explained up to the open lesson, or all of them from the map."""
        met: dict[str, str] = {}
        for lesson in catalog.course_lessons():
            met |= catalog.glossary().get(lesson.id, {})
            if self.run and lesson.id == self.run.lesson_id:
                break
        return sorted(met.items())

    def _running(self) -> "LessonRun":
        if self.run is None:
            raise IllegalError("Choose a lesson first.")
        return self.run

    def _check_free(self) -> None:
        if self._only:
            raise IllegalError("This page has just the one lesson.")

    def _read(self, lesson_id: object) -> "LessonRun":
        from cribbage.course.reader import parse_lesson, read_lesson  # the map does without these
        from cribbage.course.runner import LessonRun

        listing = self._find(lesson_id)
        if listing.street == catalog.OWN_STREET:
            plan = read_lesson(listing.path, verify=False)
        else:  # ours are UTF-8, which spares each kernel the 5 MB of the encoding detector
            plan = parse_lesson(listing.path.read_text(encoding="utf-8"))
        self.run = LessonRun(plan, listing.id, self.profile, self._slot)
        return self.run

    def _table(self, run: "LessonRun") -> Page:
        """A game in a lesson is the real table, with a slot of its own."""
        from cribbage.course.steps.examples import PlayAGame, WatchMaster
        from cribbage.pages.table import TablePage
        from cribbage.table.settings import Arguments

        if isinstance(step := run.step, WatchMaster):
            asked = Arguments(None, step.seed, step.layout.rules, watch=True)
        else:
            assert isinstance(step, PlayAGame)
            slot = f"lesson {run.slot} {run.index}"
            asked = Arguments(step.level, None, step.layout.rules, slot, coach=True)
        return TablePage(self.profile, asked, lambda _: run.complete_step())

    def _own_lessons(self) -> tuple[list[Listing], list[str]]:
        self._own = self._own or catalog.own_lessons()
        listings, problems = self._own
        given = {listing.id for listing in self._given}
        return self._given + [one for one in listings if one.id not in given], problems

    def _find(self, lesson_id: object) -> Listing:
        known = [*self._given, *catalog.course_lessons()]
        if not any(listing.id == lesson_id for listing in known):
            known += self._own_lessons()[0]
        for listing in known:
            if listing.id == lesson_id:
                return listing
        ids = [listing.id for listing in known]
        close = get_close_matches(lesson_id[:40], ids, n=1) if isinstance(lesson_id, str) else []
        advice = f"Did you mean {close[0]}?" if close else f"The lessons are {', '.join(ids)}."
        raise MalformedError(f"There is no lesson {quoted(lesson_id)}. {advice}")

    def _following(self, lesson_id: str) -> Listing | None:
        """After the board's last lesson comes the map, and not the other games."""
        pairs = [*pairwise(catalog.course_lessons(True)), *pairwise(catalog.course_lessons(False))]
        return next((after for lesson, after in pairs if lesson.id == lesson_id), None)

    def _map(self) -> CourseMap:
        rows = {row.lesson: row for row in read_progress(self.profile.database, self.profile.id)}

        def stop(listing: Listing) -> Stop:
            row = rows.get(listing.id)
            return _stop(listing, row.done, bool(row.finished)) if row else _stop(listing)

        own, problems = self._own_lessons()
        streets = [Street(*each[:3], [*map(stop, each.lessons)]) for each in catalog.streets()]
        if own:
            about = "Written by you or your teacher."
            streets.append(Street(catalog.OWN_STREET, about, False, [*map(stop, own)]))
        upcoming = catalog.next_lesson(self.profile)
        return CourseMap(streets, upcoming.id if upcoming else None, problems)


def _stop(listing: Listing, done: int = 0, finished: bool = False) -> Stop:
    return Stop(listing.id, listing.title, listing.summary, listing.steps, done, finished)


def _is_path(lesson: object) -> bool:
    """An id has no dot or slash, unless it is one of the user's own."""
    if isinstance(lesson, str):
        named = not lesson.startswith("own-") or lesson.lower().endswith(".toml")
        return named and any(mark in lesson for mark in "./\\")
    return isinstance(lesson, os.PathLike)
