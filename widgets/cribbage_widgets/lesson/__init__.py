"""The course's widget."""

import os

from cribbage.pages.lesson import LessonPage
from cribbage.storage import Profile
from cribbage_widgets.kit import PageWidget


class Lesson(PageWidget[LessonPage]):
    """The course's map, or one lesson: `Lesson("fifteens")`, or `Lesson("mine.toml")`.

    With `only=True` that lesson stands alone, with no map and no links. A `slot` then names a
    place of its own for the progress, so that one lesson can be set twice.
    """

    def __init__(
        self,
        lesson: str | os.PathLike[str] | None = None,
        *,
        profile: Profile | None = None,
        only: bool = False,
        slot: str | None = None,
    ) -> None:
        super().__init__(LessonPage(profile, lesson, only, slot))
        self._lesson = lesson

    def __repr__(self) -> str:
        return "Lesson()" if self._lesson is None else f"Lesson({os.fspath(self._lesson)!r})"
