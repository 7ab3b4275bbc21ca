"""The teacher's page: the dashboard, the projector, assignments, pupils and worksheets."""

from cribbage.classroom.environment import Admission
from cribbage.classroom.school import School
from cribbage.pages.teacher import TeacherPage
from cribbage_widgets.kit import Json, Page


class Teacher(Page):
    script = "classroom/teacher/view.js"
    poll_seconds = 1

    def __init__(self) -> None:
        given = Admission.of_this_kernel()
        self._teacher = TeacherPage(School(), given.teacher_key, given.host, int(given.port or 0))
        super().__init__()

    def snapshot(self) -> Json:
        return self._teacher.snapshot()

    def act(self, action: Json) -> object:
        return self._teacher.act(action)

    def answer(self, question: Json) -> object:
        return self._teacher.answer(question)

    def opened(self, query: dict[str, str]) -> None:
        place = {"class_code": query.get("class", ""), "board": query.get("board", "")}
        self._teacher.go(place | {"tab": query.get("tab", "class")})
