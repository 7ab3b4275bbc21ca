"""The teacher's page. Without the teacher's key it shows nothing and does nothing."""

import time
from typing import NamedTuple

from cribbage.classroom import activities, address, dashboard, enrolling, planning
from cribbage.classroom.exports import export
from cribbage.classroom.live import Json
from cribbage.classroom.school import School
from cribbage.classroom.school_class import SchoolClass
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.support.fields import required

TABS = ("class", "projector", "assignments", "skills", "pupils", "worksheets")

_HEAT_MAP_SECONDS = 5  # it reads every answer ever given, so it is not redone at each poll


class Place(NamedTuple):
    """Where the teacher is looking. A snapshot holds only what is needed there."""

    class_code: str = ""
    tab: str = TABS[0]
    pupil: str = ""
    assignment: str = ""
    days: int = 0
    """How far back the heat map looks. 0 is all the way."""
    board: str = ""
    """What the projector shows between activities: "mistakes", or an assignment by its id."""

    @property
    def since(self) -> float:
        return time.time() - self.days * 24 * 3600 if self.days else 0


class TeacherPage:
    def __init__(self, school: School, key: str, host: str, port: int) -> None:
        self._school = school
        self._key = key
        self._host, self._port = host, port
        self._place = Place()
        self._heat_map: tuple[object, Json] = (None, {})

    def go(self, where: Json) -> None:
        """Change whichever parts of the place are named."""
        named = {
            name: required(where, name, type(usual))
            for name, usual in Place._field_defaults.items()
            if name in where
        }
        place = self._place._replace(**named)
        if place.tab not in TABS or not 0 <= place.days <= 9999:
            raise MalformedError("The teacher's page has no such part.")
        self._place = place

    def snapshot(self) -> Json:
        if not self._school.is_teacher(self._key):
            return {"locked": True}
        classes, faults = self._school.classes()
        shown: Json = {
            "classes": [{"code": each.code, "name": each.name} for each in classes],
            "faults": faults,
        }
        chosen = [each for each in classes if each.code == self._place.class_code] or classes
        if not chosen:
            return shown
        self._place = self._place._replace(class_code=chosen[0].code)
        return shown | self._header(chosen[0]) | self._tab(chosen[0]) | self._detail(chosen[0])

    def act(self, action: Json) -> object:
        self._check_key()
        kind = required(action, "type", str)
        if kind == "go":
            self.go(action)
        elif kind == "create_class":
            self._place = Place(self._school.create_class(required(action, "name", str)).code)
        elif "pupil" in action:
            _act_on_pupil(self._class(action), kind, action)
            self._heat_map = (None, {})
        elif kind.endswith("_activity"):
            _run_activity(self._class(action), kind, action)
        else:
            return self._manage(self._class(action), kind, action)
        return None

    def answer(self, question: Json) -> object:
        self._check_key()
        match required(question, "type", str):
            case "choices":
                return planning.choices()
            case "worksheet":
                return planning.worksheet(question)
            case "export":
                return export(
                    self._class(question), required(question, "what", str), self._place.since
                )
            case "read_roster":
                return enrolling.preview(self._class(question), question)
            case other:
                raise MalformedError(f"This page has no answer to {quoted(other)}.")

    def _check_key(self) -> None:
        if not self._school.is_teacher(self._key):
            raise IllegalError("This page is the teacher's.")

    def _class(self, request: Json) -> SchoolClass:
        """Named in each request, so that a click can never fall on another class."""
        school_class = self._school.find_class(required(request, "class_code", str))
        if school_class is None:
            raise IllegalError("That class has been deleted.")
        return school_class

    def _manage(self, school_class: SchoolClass, kind: str, action: Json) -> object:
        match kind:
            case "rename_class":
                school_class.set_name(required(action, "name", str))
            case "delete_class":
                self._school.delete_class(school_class)
                self._place = Place()
            case "allow_joining":
                school_class.let_newcomers_join(required(action, "allowed", bool))
            case "forgive_guesses":
                self._school.guesses.forgive()
            case "add_pupils":
                return enrolling.enrol(school_class, action)
            case "assign":
                planning.assign(school_class.assignments, action)
            case "open_assignment":
                is_open = required(action, "open", bool)
                school_class.assignments.set_open(required(action, "assignment", str), is_open)
            case "remove_assignment":
                school_class.assignments.remove(required(action, "assignment", str))
            case _:
                raise MalformedError(f"This page cannot {quoted(kind)}.")
        return None

    def _header(self, school_class: SchoolClass) -> Json:
        hosts = address.join_hosts(self._host)
        first, *others = [address.page_address(host, self._port) for host in hosts]
        pupils, running = school_class.pupils.all(), school_class.live.running()
        return {
            "place": self._place._asdict(),
            "name": school_class.name,
            "joining": school_class.takes_newcomers,
            "join": {
                "address": first,
                "others": others,
                "local_only": address.is_local_only(hosts[0]),
                "code": school_class.code,
                "qr": address.qr_drawing(address.invitation(first, school_class.code)),
            },
            "here": sum(pupil.is_here for pupil in pupils),
            "enrolled": len(pupils),
            "running": running and {"title": activities.KINDS[running.kind].title},
            "guessing": self._school.guesses.anyone_waiting(),
        }

    def _tab(self, school_class: SchoolClass) -> Json:
        match self._place.tab:
            case "class":
                work = school_class.assignments.open_ones().values()
                summaries = [dashboard.assignment_summary(school_class, each) for each in work]
                return {"room": dashboard.room(school_class), "assignments": summaries}
            case "projector":
                return self._projector(school_class)
            case "assignments":
                newest = reversed(school_class.assignments.all())
                summaries = [dashboard.assignment_summary(school_class, each) for each in newest]
                return {"assignments": summaries}
            case "skills":
                return {"skills": self._skills(school_class)}
            case "pupils":
                pupils = school_class.pupils.all()
                return {
                    "pupils": [
                        {"id": p.id, "name": p.nickname, "code": p.code, **p.whereabouts()}
                        for p in pupils
                    ]
                }
        return {}

    def _projector(self, school_class: SchoolClass) -> Json:
        """The whole room sees this, so nothing in it names a pupil."""
        if running := school_class.live.running():
            return {"live": activities.for_projector(school_class.live, running)}
        work = {each.id: each for each in reversed(school_class.assignments.all())}
        shown: Json = {"live": None, "titles": [[each.id, each.title] for each in work.values()]}
        if self._place.board == "mistakes":
            shown["mistakes"] = dashboard.mistakes(school_class, self._place.since)
        elif self._place.board in work:
            shown["spread"] = dashboard.spread(school_class, work[self._place.board])
        return shown

    def _skills(self, school_class: SchoolClass) -> Json:
        moment = (school_class.code, self._place.days, time.time() // _HEAT_MAP_SECONDS)
        if self._heat_map[0] != moment:
            self._heat_map = (moment, dashboard.skills(school_class, self._place.since))
        return self._heat_map[1]

    def _detail(self, school_class: SchoolClass) -> Json:
        if self._place.tab == "projector":
            return {}
        if pupil := school_class.pupils.find(self._place.pupil):
            return {"pupil": dashboard.one_pupil(school_class, pupil)}
        for assignment in school_class.assignments.all():
            if assignment.id == self._place.assignment:
                return {"assignment": dashboard.assignment_detail(school_class, assignment)}
        return {}


def _act_on_pupil(school_class: SchoolClass, kind: str, action: Json) -> None:
    pupils, pupil_id = school_class.pupils, required(action, "pupil", str)
    match kind:
        case "rename_pupil":
            pupils.rename(pupil_id, required(action, "name", str))
        case "change_code":
            pupils.change_code(pupil_id)
        case "lower_hand":
            pupils.set_hand(pupil_id, False)
        case "remove_pupil":
            pupils.remove(pupil_id)
        case _:
            raise MalformedError(f"This page cannot {quoted(kind)}.")


def _run_activity(school_class: SchoolClass, kind: str, action: Json) -> None:
    live = school_class.live
    match kind:
        case "start_activity":
            activities.start(live, required(action, "kind", str), action)
        case "show_activity":
            live.while_running(required(action, "activity", str), live.show)
        case "reveal_activity":
            activities.reveal(live, required(action, "activity", str))
        case "end_activity":
            live.end()
        case _:
            raise MalformedError(f"This page cannot {quoted(kind)}.")
