"""The host's page: the tables and their links. Without the host's key it shows and does nothing."""

from typing import Any, NamedTuple

from cribbage.classroom import address
from cribbage.classroom.visitor import Visitor
from cribbage.errors import IllegalError
from cribbage.invitations import Invitations, Room
from cribbage.pages.page import Page, Query, action, question
from cribbage.pages.seat import SeatPage
from cribbage.scene import Narrator, Viewer
from cribbage.storage import Profile
from cribbage.support.checks import Json
from cribbage.table import menu
from cribbage.together.table import HOST, SharedTable
from cribbage.together.terms import Terms


class Hosted(NamedTuple):
    room: Room
    link: str
    qr: address.Drawing
    standing: str


class TableChoices(NamedTuple):
    terms: Terms
    """Those of the last table that was set."""
    games: list[menu.GameKind]


class HostSnapshot(NamedTuple):
    locked: bool
    tables: list[Hosted]
    nickname: str
    """The one that the host last used."""
    local_only: bool
    others: list[str]
    """The server's addresses on this machine's other networks."""


class HostPage(Page):
    script = "together/host.js"
    poll_seconds = 1
    is_watched = True

    def __init__(self, invitations: Invitations, visitor: Visitor, profile: Profile) -> None:
        super().__init__(profile)
        self._invitations, self._tables = invitations, invitations.tables
        self._visitor, self._profile = visitor, profile
        self._at = ""
        """The table that the host has gone to."""

    def snapshot(self) -> HostSnapshot:
        if not self._invitations.is_owner(self._visitor.key):
            self.inner = None
            return HostSnapshot(True, [], "", False, [])
        self.inner = SeatPage.at(self._tables, self._tables.find(self._at), HOST, self.inner)
        first, *others = self._visitor.addresses()
        tables = [] if self.inner else self._tables.all()
        names = (chair.name for each in tables for chair in each.chairs if chair.who == HOST)
        hosted = [self._hosted(table, first) for table in tables]
        return HostSnapshot(
            False, hosted, next(filter(None, names), ""), address.is_local_address(first), others
        )

    def address(self) -> Query:
        return {"table": self._at} if self._at else {}

    def go_to(self, query: Query) -> None:
        self._at = query.get("table", "")

    def heartbeat(self) -> None:
        if self._invitations.is_owner(self._visitor.key):
            self._invitations.file_games(self._profile)

    def _call(self, kind: str, request: Json) -> Any:
        if not self._invitations.is_owner(self._visitor.key):
            raise IllegalError("This page is the host's.")
        return super()._call(kind, request)

    @question
    def choices(self) -> TableChoices:
        latest = next(iter(self._tables.all()), None)
        return TableChoices(latest.terms if latest else Terms(), menu.games())

    @action
    def set_table(self, terms: Json, sitters: list[str]) -> None:
        self._invitations.set_table(Terms.read(terms), sitters)

    @action
    def sit(self, table: str, seat: int, nickname: str) -> None:
        self._invitations.sit(table, seat, HOST, nickname)
        self._at = table

    @action
    def go(self, table: str = "") -> None:
        self._at = table

    @action
    def fill_seats(self, table: str) -> None:
        self._invitations.fill_seats(table)

    @action
    def free_seat(self, table: str, seat: int) -> None:
        self._invitations.free_seat(table, seat)

    @action
    def close_table(self, table: str) -> None:
        self._invitations.file_games(self._profile)
        self._tables.remove(table)

    def _hosted(self, table: SharedTable, page: str) -> Hosted:
        link, standing = address.table_link(page, table.id), ""
        if table.sitting:
            game = table.sitting.game
            standing = Narrator(game, Viewer.of(game)).standing() + " (over)" * table.is_over
        return Hosted(self._invitations.room(table, HOST), link, address.qr_drawing(link), standing)
