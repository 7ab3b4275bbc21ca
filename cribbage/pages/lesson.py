"""The Learn page: the map, and whichever lesson is open."""

from __future__ import annotations

import os
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cribbage.course import catalog
from cribbage.course.catalog import Listing
from cribbage.course.progress import read_progress
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.storage import Profile

if TYPE_CHECKING:
    from cribbage.course.runner import LessonRun

Json = dict[str, Any]


class Course:
    """`lesson` is a lesson's id or a file's path. With `only`, no other can be reached."""

    def __init__(
        self,
        profile: Profile,
        lesson: str | os.PathLike[str] | None = None,
        only: bool = False,
        slot: str | None = None,
    ) -> None:
        if only and lesson is None:
            raise MalformedError('only=True needs a lesson, like Lesson("fifteens", only=True).')
        if slot is not None and not (only and isinstance(slot, str)):
            raise MalformedError("A slot is a name, for a lesson that has only=True.")
        self._profile, self.only, self._slot = profile, only, slot
        self._own: tuple[list[Listing], list[str]] | None = None
        self._given: list[Listing] = []
        self.run: LessonRun | None = None
        self._street = ""
        if _is_path(lesson):
            assert lesson is not None
            self._given = [catalog.own_listing(Path(lesson))]
            self.open(self._given[0].id)
        elif lesson is not None:
            self.open(lesson)

    def open(self, lesson_id: object) -> LessonRun:
        from cribbage.course.reader import read_lesson  # the map does without these
        from cribbage.course.runner import LessonRun

        listing = self._find(lesson_id)
        plan = read_lesson(listing.path, verify=False)
        self.run = LessonRun(plan, listing.id, self._profile, self._slot)
        self._street = listing.street
        return self.run

    def start_again(self) -> None:
        """Forget the place in the open lesson, and take it from what is stored."""
        self.run = self.run and self.run.reopened()

    def snapshot(self) -> Json:
        if self.run is None:
            return {"map": self._map()}
        following = None if self.only else self._following(self.run.lesson_id)
        lesson = self.run.snapshot() | {
            "street": self._street,
            "following": following and {"id": following.id, "title": following.title},
        }
        return {"lesson": lesson, "only": self.only}

    def act(self, action: Json) -> None:
        kind = action.get("type")
        if kind in ("open", "map") and self.only:
            raise IllegalError("This page has just the one lesson.")
        if kind == "open":
            run = self.open(action.get("lesson"))
            if run.ended:
                run.act({"type": "restart"})
        elif kind == "map":
            self.run = self._own = None
        elif self.run is None:
            raise IllegalError("Choose a lesson first.")
        else:
            self.run.act(action)

    def words(self) -> list[tuple[str, str]]:
        """The words explained up to the open lesson, or all of them from the map."""
        met: dict[str, str] = {}
        for lesson in catalog.course_lessons():
            met |= catalog.glossary().get(lesson.id, {})
            if self.run and lesson.id == self.run.lesson_id:
                break
        return sorted(met.items())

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

    def _map(self) -> Json:
        rows = {row.lesson: row for row in read_progress(self._profile.database, self._profile.id)}

        def stop(listing: Listing) -> Json:
            row = rows.get(listing.id)
            return {
                "id": listing.id,
                "title": listing.title,
                "summary": listing.summary,
                "steps": listing.steps,
                "done": row.done if row else 0,
                "finished": bool(row and row.finished),
            }

        own, problems = self._own_lessons()
        streets = list(catalog.streets())
        if own:
            about = "Written by you or your teacher."
            streets.append(catalog.Street(catalog.OWN_STREET, about, False, tuple(own)))
        upcoming = catalog.next_lesson(self._profile)
        return {
            "streets": [
                {"name": name, "about": about, "onBoard": on, "lessons": list(map(stop, lessons))}
                for name, about, on, lessons in streets
            ],
            "next": upcoming and upcoming.id,
            "problems": problems,
        }


def _is_path(lesson: object) -> bool:
    """An id has no dot or slash, unless it is one of the user's own."""
    if isinstance(lesson, str):
        named = not lesson.startswith("own-") or lesson.lower().endswith(".toml")
        return named and any(mark in lesson for mark in "./\\")
    return isinstance(lesson, os.PathLike)
