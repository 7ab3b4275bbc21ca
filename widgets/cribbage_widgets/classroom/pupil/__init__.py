"""A pupil's widget: joining, the assignments, and the teacher's live activities."""

from cribbage.classroom.environment import Admission
from cribbage.classroom.guesses import Visitor
from cribbage.classroom.school import School
from cribbage.pages.pupil import PupilPage
from cribbage_widgets.kit import PageWidget


class Pupil(PageWidget[PupilPage]):
    def __init__(self) -> None:
        given = Admission.of_this_kernel()
        super().__init__(PupilPage(School(), Visitor(given.device, given.address)))
