"""A pupil's page: joining, the assignments, and the teacher's live activities."""

from importlib import import_module

from cribbage.classroom.assignments import DRILLS, LESSON, Assignment
from cribbage.classroom.environment import Admission
from cribbage.classroom.guesses import Visitor
from cribbage.classroom.school import School
from cribbage.errors import CribbageError, StorageError
from cribbage.pages.pupil import PupilPage
from cribbage.rules import Rules
from cribbage.storage import Profile
from cribbage_widgets.kit import Json, Page

# Loaded one to a beat once the pupil is in. At the start they would hold up the page, and at the
# first click they would hold up a whole class that clicks together.
_NEEDED_LATER = (
    "numpy",
    "cribbage_widgets.trainer",
    "cribbage_widgets.lesson",
    "cribbage_widgets.table",
    "cribbage.players",
)


class Pupil(Page):
    script = "classroom/pupil/view.js"
    poll_seconds = 1

    def __init__(self) -> None:
        admission = Admission.of_this_kernel()
        self._pupil = PupilPage(School(), Visitor(admission.device, admission.address))
        self._work: tuple[str, str] | None = None
        self._child: Page | None = None
        self._to_load = list(_NEEDED_LATER)
        super().__init__()

    def snapshot(self) -> Json:
        self._follow_assignment()
        return self._pupil.snapshot() | {"work": self._child and self._child.reference}

    def act(self, action: Json) -> None:
        self._pupil.act(action)

    def opened(self, query: dict[str, str]) -> None:
        self._pupil.invite(query.get("class", ""))

    def heartbeat(self) -> None:
        if self._pupil.heartbeat() and self._to_load:
            import_module(self._to_load.pop(0))

    def _follow_assignment(self) -> None:
        """Close the widget of work that is no longer this page's, so it takes no more actions."""
        work = self._pupil.open_work()
        wanted = (work[0].id, work[1].id) if work else None
        if wanted == self._work:
            return
        if self._child:
            self._child.close()
        self._child, self._work = None, wanted
        if work:
            try:
                self._child = _widget_for(*work)
            except StorageError:
                self._work = None  # so that the next poll tries again
                raise
            except CribbageError:
                self._work = None
                self._pupil.put_away(work[0])


def _widget_for(assignment: Assignment, profile: Profile) -> Page:
    settings = assignment.settings
    if assignment.kind == LESSON:
        from cribbage_widgets.lesson import Lesson

        return Lesson(settings["lesson"], profile=profile, only=True, slot=assignment.id)
    if assignment.kind == DRILLS:
        from cribbage.trainer.dealing import DrillSet
        from cribbage_widgets.trainer import Trainer

        return Trainer(profile=profile, drill_set=DrillSet(assignment.id, **settings))
    from cribbage_widgets.table import Table

    level, seed, rules = settings["level"], settings["seed"], Rules(target=settings["target"])
    return Table(level, seed, rules, profile=profile, slot=assignment.id, duplicate=True)
