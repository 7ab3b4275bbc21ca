"""A pupil's widget: joining, the assignments, and the teacher's live activities."""

from cribbage.classroom.school import School
from cribbage.classroom.visitor import Visitor
from cribbage.pages.pupil import PupilPage
from cribbage_widgets.kit import PageWidget


class Pupil(PageWidget[PupilPage]):
    def __init__(self) -> None:
        super().__init__(PupilPage(School(), Visitor.of_this_kernel()))
