"""A pupil's page. Whose it is comes from the server's record of the device, never the page."""

import time
from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from cribbage.classroom import activities
from cribbage.classroom.assignments import DRILLS, LESSON, PUZZLES, Assignment
from cribbage.classroom.codes import CLASS_CODE_LENGTH, read_code
from cribbage.classroom.names import tidy
from cribbage.classroom.pupils import SEEN_EVERY_SECONDS, Pupil
from cribbage.classroom.results import Standing, standing_of
from cribbage.classroom.school import School
from cribbage.classroom.school_class import SchoolClass
from cribbage.classroom.tournament import boards
from cribbage.classroom.visitor import Visitor
from cribbage.count import Count
from cribbage.errors import CribbageError, IllegalError, StorageError
from cribbage.pages.page import Page, Query, action
from cribbage.pages.seat import SeatPage
from cribbage.rules import Rules
from cribbage.scene import Row
from cribbage.storage import Profile

_LONGEST_TAB_NAME = 64
# Loaded one to a beat once the pupil is in. At the start they would hold up the page, and at the
# first click they would hold up a whole class that clicks together.
_NEEDED_LATER = ("pages.trainer", "pages.lesson", "pages.table", "players", "pages.puzzle_set")


class Me(NamedTuple):
    name: str
    code: str
    hand_up: bool
    class_name: str
    class_code: str


class Work(NamedTuple):
    id: str
    kind: str
    title: str
    result: Standing | None


class PupilSnapshot(NamedTuple):
    pupil: Me | None = None
    assignments: tuple[Work, ...] = ()
    open: str | None = None
    live: activities.Shown | None = None
    trouble: str | None = None
    other: tuple[str, str] | None = None
    """The nickname and class of someone who is signed in here, but not to the link's class."""
    games: tuple[boards.MyGame, ...] = ()
    at_table: bool = False


class PupilPage(Page):
    script = "classroom/pupil/view.js"
    poll_seconds = 1
    is_watched = True

    def __init__(self, school: School, visitor: Visitor) -> None:
        super().__init__()
        self._school, self._visitor = school, visitor
        self._tab, self._marked = "", 0.0
        self._to_load = ["numpy", *(f"cribbage.{name}" for name in _NEEDED_LATER)]
        self._invited: str | None = None
        self._link: Query = {}
        self._trouble: str | None = None
        self._inner_for: tuple[str, str] | None = None
        self._last_hands: dict[str, tuple[Row, Count]] = {}
        self._table, self._called_to = "", ("", "")
        """The table that is open, and the pupil and table of the last call to one."""

    def snapshot(self) -> PupilSnapshot:
        if (signed_in := self._signed_in()) is None:
            self.inner = self._inner_for = None
            other = self._school.signed_in(self._visitor.device, self._tab)
            return PupilSnapshot(other=(other[1].nickname, other[0].name or "") if other else None)
        group, pupil = signed_in
        self._link = {"class": group.code}
        work = group.assignments.open_ones()
        games = tuple(boards.games_of(group, pupil.id))
        if not (at_table := self._sit_down(group, pupil, games)):
            self._follow(group, pupil, work.get(pupil.assignment or ""))
        listed = tuple(
            Work(each.id, each.kind, each.title, standing_of(group.database, each, pupil.id))
            for each in work.values()
        )
        live = None
        if running := group.live.running():
            live = activities.for_pupil(group.live, running, pupil.id)
            live.last_hand = self._last_hands.get(running.id + pupil.id)
        me = Me(pupil.nickname, pupil.code, bool(pupil.hand_up), group.name or "", group.code)
        opened = pupil.assignment if self.inner and not at_table else None
        return PupilSnapshot(me, listed, opened, live, self._trouble, None, games, at_table)

    def notice_changes(self) -> None:
        if isinstance(self.inner, SeatPage) and not self._signed_in():
            self.inner = None

    def address(self) -> Query:
        """The class last shown: not one turned down, and kept for the device's next pupil."""
        return self._link

    def go_to(self, query: Query) -> None:
        """The page was opened by a class's link. A pupil of another class has to choose."""
        self._invited = read_code(query.get("class", ""), CLASS_CODE_LENGTH)
        self._link = {"class": self._invited} if self._invited else {}

    def heartbeat(self) -> None:
        if self._mark_seen() and self._to_load:
            import_module(self._to_load.pop(0))

    @action
    def hello(self, tab: str) -> None:
        self._tab, self._marked = tidy(tab[:_LONGEST_TAB_NAME]), 0
        self._mark_seen()

    @action
    def join(self, class_code: str, nickname: str, remember: bool = False) -> None:
        self._school.join(self._newcomer(), class_code, nickname, None if remember else self._tab)
        self.stay()

    @action
    def resume(self, class_code: str, personal_code: str, remember: bool = False) -> None:
        tab = None if remember else self._tab
        self._school.resume(self._newcomer(), class_code, personal_code, tab)
        self.stay()

    @action
    def stay(self) -> None:
        self._invited, self._marked = None, 0
        self._mark_seen()

    @action
    def open(self, assignment: str | None = None) -> None:
        group, pupil = self._me()
        if assignment is not None and assignment not in group.assignments.open_ones():
            raise IllegalError("Your teacher has closed that assignment.")
        group.pupils.set_assignment(pupil.id, assignment)
        self._table = ""

    @action
    def go_to_table(self, game: str) -> None:
        self._me()
        self._table = game

    @action
    def hand(self, up: bool) -> None:
        group, pupil = self._me()
        group.pupils.set_hand(pupil.id, up)

    @action
    def answer(self, activity: str, total: int = -1, cards: list[str] | None = None) -> None:
        group, pupil = self._me()
        activities.answer(group.live, activity, pupil.id, total if cards is None else cards)

    @action
    def deal(self, activity: str, hands: int) -> None:
        group, pupil = self._me()
        last = activities.deal_hands(group.live, activity, pupil.id, hands)
        self._last_hands = {activity + pupil.id: last}

    @action
    def sign_out(self) -> None:
        group, pupil = self._me()
        group.pupils.mark_gone(pupil.id)
        self._school.sign_ins.remove(self._visitor.device)

    def _signed_in(self) -> tuple[SchoolClass, Pupil] | None:
        found = self._school.signed_in(self._visitor.device, self._tab)
        return found if found and self._invited in (None, found[0].code) else None

    def _me(self) -> tuple[SchoolClass, Pupil]:
        if (signed_in := self._signed_in()) is None:
            raise IllegalError("You are signed out. Join the class again with your personal code.")
        self._trouble = None
        return signed_in

    def _newcomer(self) -> Visitor:
        if self._signed_in():
            raise IllegalError("Someone is signed in here already. Sign out first.")
        return self._visitor

    def _mark_seen(self) -> bool:
        """False if nobody is signed in."""
        signed_in = self._signed_in()
        if signed_in and time.time() - self._marked >= SEEN_EVERY_SECONDS:
            self._marked = time.time()
            signed_in[0].pupils.mark_seen(signed_in[1])
            self._school.sign_ins.mark_used(self._visitor.device)
        return signed_in is not None

    def _sit_down(self, group: SchoolClass, pupil: Pupil, games: Sequence[boards.MyGame]) -> bool:
        """A new table calls its pupil to it, once. False if they are not at one."""
        tables = group.tournaments.tables
        if self._called_to != (pupil.id, latest := games[0].id if games else ""):
            table, self._called_to = tables.find(latest), (pupil.id, latest)
            self._table = latest if table and not table.is_over and boards.is_fresh(table) else ""
        seat = (
            SeatPage.at(tables, tables.find(self._table), pupil.id, self.inner)
            if self._table
            else None
        )
        if seat:
            self.inner, self._inner_for = seat, None
        return seat is not None

    def _follow(self, group: SchoolClass, pupil: Pupil, work: Assignment | None) -> None:
        """Close work that is no longer this page's, so that it takes no more actions."""
        if work and (work.id, pupil.id) == self._inner_for:
            return
        self.inner = self._inner_for = None
        if work is None:
            return
        try:
            self.inner = _page_for(work, group.pupils.profile(pupil.id))
            self._inner_for = work.id, pupil.id
        except StorageError:
            raise  # the next poll tries again
        except CribbageError:
            group.pupils.set_assignment(pupil.id, None)
            cause = ": its file has been renamed, removed or damaged" * (work.kind == LESSON)
            self._trouble = f"“{work.title}” cannot be opened{cause}. Tell your teacher."


def _page_for(work: Assignment, profile: Profile) -> Page:
    settings = work.settings
    if work.kind == LESSON:
        from cribbage.pages.lesson import LessonPage

        return LessonPage(profile, settings["lesson"], only=True, slot=work.id)
    if work.kind == DRILLS:
        from cribbage.pages.trainer import TrainerPage
        from cribbage.trainer.dealing import DrillSet

        return TrainerPage(profile, drill_set=DrillSet(work.id, **settings))
    if work.kind == PUZZLES:
        from cribbage.pages.puzzle_set import PuzzleSetPage
        from cribbage.puzzles.collection import Puzzle
        from cribbage.puzzles.sets import PuzzleSet

        puzzles = [Puzzle(*row) for row in settings["puzzles"]]
        return PuzzleSetPage(profile, PuzzleSet(work.id, puzzles))
    from cribbage.pages.table import TablePage
    from cribbage.table.settings import Arguments

    game = settings["level"], settings["seed"], Rules(target=settings["target"])
    return TablePage(profile, Arguments(*game, work.id, duplicate=True))
