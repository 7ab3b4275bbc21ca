"""The cap on open pages. Each page is a kernel, and a laptop has memory for only so many."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from cribbage.classroom.visitor import Visitor
from cribbage.errors import CribbageError

DEFAULT_SEATS = 40
OWNERS_PAGES = 4
_TIME_TO_JOIN_SECONDS = 180


class ClassFullError(CribbageError):
    """Every seat is taken."""


@dataclass(eq=False)
class Seat:
    visitor: Visitor
    is_owner: bool
    taken: float = field(default_factory=lambda: time.monotonic())


class Seats:
    """A visitor's device has one seat, whatever it opens. The owner's pages are counted apart."""

    def __init__(self, cap: int) -> None:
        self._cap = cap
        self.taken: list[Seat] = []

    def take(self, seat: Seat, signed_in: Collection[str]) -> Seat | None:
        """Seat a visitor, and return any seat that had to give way. `signed_in` lists devices."""
        others = [other for other in self.taken if other.is_owner == seat.is_owner]
        if seat.is_owner:
            displaced = others[0] if len(others) >= OWNERS_PAGES else None
        else:
            own = (other for other in others if other.visitor.device == seat.visitor.device)
            displaced = next(own, None)
            if displaced is None and len(others) >= self._cap:
                displaced = _idler(others, seat.visitor, signed_in)
        if displaced:
            self.free(displaced)
        self.taken.append(seat)
        return displaced

    def free(self, seat: Seat) -> None:
        if seat in self.taken:
            self.taken.remove(seat)


def _idler(seats: list[Seat], newcomer: Visitor, signed_in: Collection[str]) -> Seat:
    """A page that has not joined, so that opening pages is no way to keep a class out."""
    outside = [seat for seat in seats if seat.visitor.device not in signed_in]
    addresses = [seat.visitor.address for seat in outside]
    for seat in outside:
        lingering = time.monotonic() - seat.taken > _TIME_TO_JOIN_SECONDS
        hogging = addresses.count(seat.visitor.address) > addresses.count(newcomer.address) + 1
        if lingering or hogging or newcomer.device in signed_in:
            return seat
    raise ClassFullError("The class is full.")
