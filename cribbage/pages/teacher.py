"""The teacher's page. Without the teacher's key it shows nothing and does nothing."""

import time
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from cribbage.classroom import activities, address, dashboard, enrolling, exports, planning
from cribbage.classroom.school import School
from cribbage.classroom.school_class import SchoolClass
from cribbage.classroom.tournament import boards
from cribbage.errors import IllegalError, MalformedError
from cribbage.pages.page import Query, action, question
from cribbage.pages.teacher_games import GamesActions
from cribbage.support import checks
from cribbage.support.checks import Json
from cribbage.support.files import MAX_BYTES

Tab = Literal["class", "projector", "games", "assignments", "skills", "pupils", "worksheets"]

_HEAT_MAP_SECONDS = 5  # it reads every answer ever given, so it is not redone at each poll


class Place(NamedTuple):
    """Where the teacher is looking. A snapshot holds only what is needed there."""

    class_code: str = ""
    tab: Tab = "class"
    pupil: str = ""
    assignment: str = ""
    days: int = 0
    """How far back the heat map looks. 0 is all the way."""
    board: str = ""
    """What the projector shows between activities: "mistakes", "standings", or an assignment or a
    table by its id."""
    tournament: str = ""

    @property
    def since(self) -> float:
        return time.time() - self.days * 24 * 3600 if self.days else 0


class Invitation(NamedTuple):
    address: str
    others: list[str]
    local_only: bool
    code: str
    qr: address.Drawing


@dataclass
class TeacherSnapshot:
    locked: bool = False
    classes: list[tuple[str, str]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    place: Place | None = None
    name: str = ""
    joining: bool = False
    join: Invitation | None = None
    here: int = 0
    enrolled: int = 0
    running: str | None = None
    guessing: bool = False
    room: list[dashboard.InRoom] | None = None
    assignments: list[dashboard.WorkSummary] | None = None
    live: activities.Shown | None = None
    titles: list[tuple[str, str]] | None = None
    spread: dashboard.Spread | None = None
    mistakes: dashboard.Mistakes | None = None
    games: boards.Overview | None = None
    followed: boards.Followed | None = None
    has_standings: bool = False
    skills: dashboard.HeatMap | None = None
    pupils: list[dashboard.Member] | None = None
    pupil: dashboard.PupilReport | None = None
    assignment: dashboard.WorkDetail | None = None


class TeacherPage(GamesActions):
    """Each request names its class, so that a click can never fall on another."""

    script = "classroom/teacher/view.js"
    poll_seconds = 1

    def __init__(self, school: School, key: str, host: str, port: int, url: str = "") -> None:
        super().__init__()
        self._school, self._key, self._server = school, key, (host, port, url)
        self._place = Place()
        self._heat_map: tuple[object, dashboard.HeatMap | None] = (None, None)

    def snapshot(self) -> TeacherSnapshot:
        if not self._school.is_owner(self._key):
            return TeacherSnapshot(locked=True)
        classes, faults = self._school.classes()
        shown = TeacherSnapshot(False, [(each.code, each.name or "") for each in classes], faults)
        if chosen := [each for each in classes if each.code == self._place.class_code] or classes:
            shown.place = self._place = self._place._replace(class_code=chosen[0].code)
            self._add_header(shown, chosen[0])
            add = self._add_projector if self._place.tab == "projector" else self._add_tab
            add(shown, chosen[0])
        return shown

    def address(self) -> Query:
        code, tab, board = self._place.class_code, self._place.tab, self._place.board
        return {"class": code, "tab": tab} | ({"board": board} if board else {}) if code else {}

    def go_to(self, query: Query) -> None:
        place = {"class_code": query.get("class"), "board": query.get("board")}
        self.act({"type": "go", "tab": query.get("tab"), **place})

    def heartbeat(self) -> None:
        if self._place.tab in ("games", "projector") and (
            group := self._school.find_class(self._place.class_code)
        ):
            group.tournaments.judge_one_game()

    def _call(self, kind: str, request: Json) -> Any:
        if not self._school.is_owner(self._key):
            raise IllegalError("This page is the teacher's.")
        if "pupil" in request and request.get("type") != "go":
            self._heat_map = (None, None)
        return super()._call(kind, request)

    @action
    def go(
        self,
        class_code: str | None = None,
        tab: Tab | None = None,
        pupil: str | None = None,
        assignment: str | None = None,
        days: int | None = None,
        board: str | None = None,
        tournament: str | None = None,
    ) -> None:
        """Change whichever parts of the place are named."""
        checks.whole_number("days", days or 0, 0, 9999)
        named = zip(
            (class_code, tab, pupil, assignment, days, board, tournament), self._place, strict=True
        )
        self._place = Place._make(old if new is None else new for new, old in named)

    @action
    def create_class(self, name: str) -> None:
        self._place = Place(self._school.create_class(name).code)

    @action
    def rename_class(self, class_code: str, name: str) -> None:
        self._class(class_code).set_name(name)

    @action
    def delete_class(self, class_code: str) -> None:
        self._school.delete_class(self._class(class_code))
        self._place = Place()

    @action
    def allow_joining(self, class_code: str, allowed: bool) -> None:
        self._class(class_code).let_newcomers_join(allowed)

    @action
    def forgive_guesses(self) -> None:
        self._school.guesses.forgive()

    @action
    def add_pupils(
        self, class_code: str, names: list[str], in_full: list[str] | None = None
    ) -> int:
        return enrolling.enrol(self._class(class_code), names, in_full)

    @action
    def rename_pupil(self, class_code: str, pupil: str, name: str) -> None:
        self._class(class_code).rename_pupil(pupil, name)

    @action
    def change_code(self, class_code: str, pupil: str) -> None:
        self._class(class_code).pupils.change_code(pupil)

    @action
    def lower_hand(self, class_code: str, pupil: str) -> None:
        self._class(class_code).pupils.set_hand(pupil, False)

    @action
    def remove_pupil(self, class_code: str, pupil: str) -> None:
        self._class(class_code).remove_pupil(pupil)

    @action
    def assign_lesson(self, class_code: str, lesson: str, title: str = "") -> None:
        planning.assign(self._class(class_code), planning.lesson_plan(lesson), title)

    @action
    def assign_game(self, class_code: str, level: str, target: int, title: str = "") -> None:
        planning.assign(self._class(class_code), planning.game_plan(level, target), title)

    @action
    def assign_drills(
        self,
        class_code: str,
        skills: list[str],
        difficulty: str,
        length: int,
        taught: list[str] | None = None,
        title: str = "",
    ) -> None:
        plan = planning.drills_plan(planning.drill_set(skills, difficulty, length, taught))
        planning.assign(self._class(class_code), plan, title)

    @action
    def assign_puzzles(
        self, class_code: str, hardness: int, length: int, theme: str | None = None, title: str = ""
    ) -> None:
        plan = planning.puzzles_plan(theme, hardness, length)
        planning.assign(self._class(class_code), plan, title)

    @action
    def open_assignment(self, class_code: str, assignment: str, open: bool) -> None:
        self._class(class_code).assignments.set_open(assignment, open)

    @action
    def remove_assignment(self, class_code: str, assignment: str) -> None:
        self._class(class_code).assignments.remove(assignment)

    @action
    def start_activity(
        self, class_code: str, kind: str, cards: str = "", dealer: bool = True
    ) -> None:
        activities.start(self._class(class_code).live, kind, cards, dealer)

    @action
    def show_activity(self, class_code: str, activity: str) -> None:
        live = self._class(class_code).live
        live.while_running(activity, live.show)

    @action
    def reveal_activity(self, class_code: str, activity: str) -> None:
        activities.reveal(self._class(class_code).live, activity)

    @action
    def end_activity(self, class_code: str) -> None:
        self._class(class_code).live.end()

    @question
    def choices(self) -> planning.Choices:
        return planning.choices()

    @question
    def worksheet(
        self,
        number: int,
        skills: list[str],
        difficulty: str,
        length: int,
        taught: list[str] | None = None,
    ) -> planning.Worksheet:
        return planning.worksheet(planning.drill_set(skills, difficulty, length, taught), number)

    @question
    def export(self, class_code: str, what: str) -> str:
        return exports.export(
            self._class(class_code), what, self._place.since, self._place.tournament
        )

    @question
    def read_roster(
        self, class_code: str, told: Json, text: str | None = None, base64: bytes | None = None
    ) -> enrolling.Preview:
        if (content := base64 if text is None else text) is None:
            raise MalformedError(f"The roster is too large: the limit is {MAX_BYTES / 1e6:g} MB.")
        return enrolling.preview(self._class(class_code), content, told)

    def _class(self, code: str) -> SchoolClass:
        if (school_class := self._school.find_class(code)) is None:
            raise IllegalError("That class has been deleted.")
        return school_class

    def _add_header(self, shown: TeacherSnapshot, group: SchoolClass) -> None:
        first, *others = address.join_addresses(*self._server)
        qr = address.qr_drawing(address.invitation(first, group.code))
        shown.join = Invitation(first, others, address.is_local_address(first), group.code, qr)
        shown.name, shown.joining = group.name or "", group.takes_newcomers
        pupils, running = group.pupils.all(), group.live.running()
        shown.here, shown.enrolled = sum(pupil.is_here for pupil in pupils), len(pupils)
        shown.running = activities.KINDS[running.kind].title if running else None
        shown.guessing = self._school.guesses.anyone_waiting()

    def _add_projector(self, shown: TeacherSnapshot, group: SchoolClass) -> None:
        """The whole room sees this, so only a tournament names any pupil."""
        if running := group.live.running():
            shown.live = activities.for_projector(group.live, running)
            return
        work = {each.id: each for each in reversed(group.assignments.all())}
        shown.titles = [(each.id, each.title) for each in work.values()]
        shown.has_standings = bool(group.tournaments.dates())
        if self._place.board == "mistakes":
            shown.mistakes = dashboard.mistakes(group, self._place.since)
        elif self._place.board in work:
            shown.spread = dashboard.spread(group, work[self._place.board])
        elif self._place.board and shown.has_standings:
            shown.games = boards.overview(group, self._place.tournament)._replace(entrants=[])
            shown.followed = boards.followed(group, self._place.board)

    def _add_tab(self, shown: TeacherSnapshot, group: SchoolClass) -> None:
        place, work = self._place, group.assignments.all()
        if place.tab == "class":
            shown.room = dashboard.room(group)
            shown.assignments = [dashboard.assignment_summary(group, a) for a in work if a.is_open]
        elif place.tab == "assignments":
            shown.assignments = [dashboard.assignment_summary(group, a) for a in reversed(work)]
        elif place.tab == "games":
            shown.games = boards.overview(group, place.tournament)
        elif place.tab == "pupils":
            shown.pupils = list(map(dashboard.Member.of, group.pupils.all()))
        elif place.tab == "skills":
            moment = (group.code, place.days, time.time() // _HEAT_MAP_SECONDS)
            if self._heat_map[0] != moment:
                self._heat_map = (moment, dashboard.skills(group, place.since))
            shown.skills = self._heat_map[1]
        if pupil := group.pupils.find(place.pupil):
            shown.pupil = dashboard.one_pupil(group, pupil)
        elif chosen := [each for each in work if each.id == place.assignment]:
            shown.assignment = dashboard.assignment_detail(group, chosen[0])
