"""The teacher's widget: the dashboard, the projector, assignments, pupils and worksheets."""

from cribbage.classroom.school import School
from cribbage.classroom.visitor import Visitor
from cribbage.pages.teacher import TeacherPage
from cribbage_widgets.kit import PageWidget


class Teacher(PageWidget[TeacherPage]):
    def __init__(self) -> None:
        given = Visitor.of_this_kernel()
        super().__init__(
            TeacherPage(School(), given.key, given.host, int(given.port or 0), given.url)
        )
