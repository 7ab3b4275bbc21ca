"""A guest's page: one table, and nothing else of the host's."""

from typing import NamedTuple

from cribbage.classroom.visitor import Visitor
from cribbage.errors import IllegalError
from cribbage.invitations import Invitations, Room
from cribbage.pages.page import Page, Query, action
from cribbage.pages.seat import SeatPage


class GuestSnapshot(NamedTuple):
    room: Room | None
    trouble: str | None


class GuestPage(Page):
    script = "together/guest.js"
    poll_seconds = 1
    is_watched = True

    def __init__(self, invitations: Invitations, visitor: Visitor) -> None:
        super().__init__()
        self._invitations, self._tables, self._visitor = invitations, invitations.tables, visitor
        self._code = next(iter(self._tables.seated_at(visitor.device)), "")
        self._version: int | None = None
        self._trouble: str | None = None

    def snapshot(self) -> GuestSnapshot:
        table, device = self._tables.find(self._code), self._visitor.device
        self.inner = SeatPage.at(self._tables, table, device, self.inner)
        self._version = table.version if table else None
        if table is None:
            return GuestSnapshot(
                None, "That table has been closed." if self._code else self._trouble
            )
        return GuestSnapshot(self._invitations.room(table, device), None)

    def has_news(self) -> bool:
        return self._tables.version(self._code) != self._version

    def address(self) -> Query:
        return {"table": self._code} if self._code else {}

    def go_to(self, query: Query) -> None:
        try:
            if "table" in query:
                self.find(query["table"])
        except IllegalError as error:
            self._code, self._trouble = "", str(error)

    @action
    def find(self, code: str) -> None:
        self._code = self._invitations.look_up(self._visitor, code)

    @action
    def sit(self, seat: int, nickname: str) -> None:
        self._invitations.sit(self._code, seat, self._visitor.device, nickname)
