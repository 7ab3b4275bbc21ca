"""The course, as a widget."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from cribbage.pages.lesson import Course
from cribbage.storage import Profile
from cribbage.support import checks
from cribbage_widgets.kit import Json, Page

if TYPE_CHECKING:
    from cribbage.course.runner import LessonRun


class Lesson(Page):
    """The course's map, or one lesson: `Lesson("fifteens")`, or `Lesson("mine.toml")`.

    With `only=True` that lesson stands alone, with no map and no links. A `slot` then names a
    place of its own for the progress, so that one lesson can be set twice.
    """

    script = "lesson/view.js"

    def __init__(
        self,
        lesson: str | os.PathLike[str] | None = None,
        *,
        profile: Profile | None = None,
        only: bool = False,
        slot: str | None = None,
    ) -> None:
        self._profile = checks.optional("profile", profile, Profile) or Profile.local()
        self._course = Course(self._profile, lesson, only, slot)
        self._lesson = lesson
        self._table: Page | None = None
        self._table_step: object = None
        super().__init__(self._profile)

    def __repr__(self) -> str:
        return "Lesson()" if self._lesson is None else f"Lesson({os.fspath(self._lesson)!r})"

    def snapshot(self) -> Json:
        state = self._course.snapshot()
        run = self._course.run
        step = run.step if run and state["lesson"]["stage"] == "table" else None
        if step is not self._table_step:
            self._close_table()
            self._table = self._open_table(run) if run and step else None
            self._table_step = step
        return state | {"table": self._table and self._table.reference}

    def act(self, action: Json) -> None:
        self._course.act(action)

    def answer(self, question: Json) -> object:
        return self._course.words()

    def opened(self, query: dict[str, str]) -> None:
        if "lesson" in query and not self._course.only:
            self._course.open(query["lesson"])

    def start_again(self) -> None:
        self._course.start_again()

    def close(self) -> None:
        self._close_table()
        super().close()

    def _open_table(self, run: LessonRun) -> Page:
        from cribbage.course.steps.examples import PlayAGame, WatchMaster
        from cribbage_widgets.table import Table

        step = run.step

        def on_finish(_game: object) -> None:
            if run is self._course.run and run.step is step:
                run.complete_step()
                self.refresh()

        if isinstance(step, WatchMaster):
            rules, seed = step.setting.rules, step.seed
            return Table(None, seed, rules, profile=self._profile, watch=True, on_finish=on_finish)
        assert isinstance(step, PlayAGame)
        return Table(
            step.level,
            rules=step.setting.rules,
            profile=self._profile,
            slot=f"lesson {run.slot} {run.index}",
            coach=True,
            on_finish=on_finish,
        )

    def _close_table(self) -> None:
        # ipywidgets also closes a widget whose constructor failed.
        if table := getattr(self, "_table", None):
            table.close()
        self._table = None
