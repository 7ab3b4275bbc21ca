"""A pupil's page. Whose it is comes from the server's record of the device, never the page."""

import time

from cribbage.classroom import activities
from cribbage.classroom.assignments import LESSON, Assignment
from cribbage.classroom.codes import CLASS_CODE_LENGTH, read_code
from cribbage.classroom.guesses import Visitor
from cribbage.classroom.live import Json
from cribbage.classroom.names import tidy
from cribbage.classroom.pupils import SEEN_EVERY_SECONDS, Pupil
from cribbage.classroom.results import results
from cribbage.classroom.school import School
from cribbage.classroom.school_class import SchoolClass
from cribbage.errors import IllegalError, MalformedError, quoted
from cribbage.storage import Profile
from cribbage.support.fields import optional, required

_LONGEST_TAB_NAME = 64


class PupilPage:
    def __init__(self, school: School, visitor: Visitor) -> None:
        self._school = school
        self._visitor = visitor
        self._tab = ""
        self._invited: str | None = None
        self._trouble: str | None = None
        self._marked = 0.0
        self._last_hand: tuple[str, Json] | None = None

    def invite(self, class_code: str) -> None:
        """The page was opened by this class's link. A pupil of another class has to choose."""
        self._invited = read_code(class_code, CLASS_CODE_LENGTH)

    def snapshot(self) -> Json:
        signed_in = self._signed_in()
        if signed_in is None:
            if other := self._school.signed_in(self._visitor.device, self._tab):
                return {"pupil": None, "other": {"class": other[0].name, "name": other[1].nickname}}
            return {"pupil": None}
        school_class, pupil = signed_in
        work = school_class.assignments.open_ones()
        return {
            "class": {"name": school_class.name, "code": school_class.code},
            "pupil": {"name": pupil.nickname, "code": pupil.code, "hand_up": bool(pupil.hand_up)},
            "assignments": [_listed(school_class, pupil, each) for each in work.values()],
            "open": pupil.assignment if pupil.assignment in work else None,
            "live": self._live(school_class, pupil),
            "trouble": self._trouble,
        }

    def open_work(self) -> tuple[Assignment, Profile] | None:
        """The assignment that the pupil has open, and the profile to save it in."""
        if signed_in := self._signed_in():
            school_class, pupil = signed_in
            if assignment := school_class.assignments.open_ones().get(pupil.assignment or ""):
                return assignment, school_class.pupils.profile(pupil.id)
        return None

    def put_away(self, assignment: Assignment) -> None:
        """The open assignment cannot be shown. Go back to the list, and say so."""
        if signed_in := self._signed_in():
            school_class, pupil = signed_in
            school_class.pupils.set_assignment(pupil.id, None)
        cause = ": its file has been renamed, removed or damaged" * (assignment.kind == LESSON)
        self._trouble = f"“{assignment.title}” cannot be opened{cause}. Tell your teacher."

    def heartbeat(self) -> bool:
        """Note that the pupil is here. False if nobody is signed in."""
        signed_in = self._signed_in()
        if signed_in and time.time() - self._marked >= SEEN_EVERY_SECONDS:
            school_class, pupil = signed_in
            self._marked = time.time()
            school_class.pupils.mark_seen(pupil)
            self._school.sign_ins.mark_used(self._visitor.device)
        return signed_in is not None

    def act(self, action: Json) -> None:
        kind = required(action, "type", str)
        signed_in = self._signed_in()
        if kind == "hello" or signed_in is None:
            self._enter(kind, action)
            self._marked = 0
            self.heartbeat()
            return
        school_class, pupil = signed_in
        self._trouble = None
        match kind:
            case "open":
                wanted = optional(action, "assignment", str)
                if wanted is not None and wanted not in school_class.assignments.open_ones():
                    raise IllegalError("Your teacher has closed that assignment.")
                school_class.pupils.set_assignment(pupil.id, wanted)
            case "hand":
                school_class.pupils.set_hand(pupil.id, required(action, "up", bool))
            case "answer":
                activities.answer(school_class.live, pupil.id, action)
            case "deal":
                hand = activities.deal_hands(school_class.live, pupil.id, action)
                self._last_hand = (action["activity"] + pupil.id, hand)
            case "sign_out":
                school_class.pupils.mark_gone(pupil.id)
                self._school.sign_ins.remove(self._visitor.device)
            case _:
                raise MalformedError(f"This page cannot {quoted(kind)}.")

    def _signed_in(self) -> tuple[SchoolClass, Pupil] | None:
        found = self._school.signed_in(self._visitor.device, self._tab)
        return found if found and self._invited in (None, found[0].code) else None

    def _enter(self, kind: str, action: Json) -> None:
        if kind == "hello":
            self._tab = tidy(required(action, "tab", str)[:_LONGEST_TAB_NAME])
        elif kind == "stay":
            self._invited = None
        elif kind in ("join", "resume"):
            enter = self._school.join if kind == "join" else self._school.resume
            who = required(action, "nickname" if kind == "join" else "personal_code", str)
            tab = None if optional(action, "remember", bool) else self._tab
            enter(self._visitor, required(action, "class_code", str), who, tab)
            self._invited = None
        else:
            raise IllegalError("You are signed out. Join the class again with your personal code.")

    def _live(self, school_class: SchoolClass, pupil: Pupil) -> Json | None:
        activity = school_class.live.running()
        if activity is None:
            return None
        shown = activities.for_pupil(school_class.live, activity, pupil.id)
        if self._last_hand and self._last_hand[0] == activity.id + pupil.id:
            shown["last_hand"] = self._last_hand[1]
        return shown


def _listed(school_class: SchoolClass, pupil: Pupil, assignment: Assignment) -> Json:
    result = results(school_class.database, assignment, pupil.id).get(pupil.id)
    return {
        "id": assignment.id,
        "kind": assignment.kind,
        "title": assignment.title,
        "result": result and result.shown(),
    }
