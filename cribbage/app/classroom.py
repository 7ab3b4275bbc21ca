"""Decides who in a classroom gets a kernel, and tells the kernel who they are."""

import asyncio
import hashlib
import secrets

from cribbage.app.handlers import Visit
from cribbage.app.site import Site
from cribbage.classroom.school import School
from cribbage.classroom.seats import TEACHER_PAGES, ClassFullError, Seat, Seats
from cribbage.classroom.sign_ins import REMEMBERED_SECONDS
from cribbage.classroom.visitor import Visitor
from cribbage.errors import StorageError
from cribbage.paths import NOTEBOOKS

TEACHER_PAGE = "teacher"
_DEVICE_COOKIE = "cribbage-device"
_TEACHER_COOKIE = "cribbage-teacher"


class Admissions:
    def __init__(self, school: School, host: str, seats: int) -> None:
        self._school = school
        self._host = host
        self._seats = Seats(seats)
        self._visits: dict[Seat, Visit] = {}
        self.port = 0
        self.site = Site(
            NOTEBOOKS / "classroom",
            front_page="pupil",
            admit=self._admit,
            max_kernels=2 * (seats + TEACHER_PAGES),  # never reached: the seats run out first
        )

    async def _admit(self, visit: Visit) -> None:
        try:
            key = self._teacher_key(visit) if visit.page == TEACHER_PAGE else ""
            if key is None:
                return
            address = visit.handler.request.remote_ip or ""
            visitor = Visitor(_device(visit), address, key, self._host, str(self.port))
            visit.environment |= visitor.as_environment()
            await self._seat(visit, Seat(visitor, is_teacher=bool(key)))
        except ClassFullError:
            advice = "Every seat is taken. When someone closes their page, reload this one."
            visit.handler.refuse(503, "The class is full", advice)
        except StorageError:
            advice = "The class's files cannot be read on the teacher's computer."
            visit.handler.refuse(503, "The class cannot open", advice)

    def _teacher_key(self, visit: Visit) -> str | None:
        """None once the visitor has been sent elsewhere."""
        handler = visit.handler
        in_link = handler.get_query_argument("key", None)
        key = in_link or handler.get_cookie(_TEACHER_COOKIE) or ""
        if not self._school.is_teacher(key):
            advice = "If that is you, open the link that was printed when the server started."
            handler.refuse(403, "This page is the teacher's", advice)
            return None
        if in_link:
            # Out of the address bar, which may be on the projector.
            path = handler.request.path
            handler.set_cookie(_TEACHER_COOKIE, key, path=path, httponly=True, samesite="Lax")
            handler.redirect(path)
            return None
        return key

    async def _seat(self, visit: Visit, seat: Seat) -> None:
        kernels = visit.handler.kernels
        for other in list(self._seats.taken):
            earlier = self._visits[other]
            if _is_answered(earlier) and earlier.kernel_id not in kernels:
                self._seats.free(other)
                del self._visits[other]
        displaced = self._seats.take(seat, self._school.sign_ins.devices())
        self._visits[seat] = visit
        if displaced:
            earlier = self._visits.pop(displaced)
            while not _is_answered(earlier):  # its kernel may not have started yet
                await asyncio.sleep(0.05)
            await kernels.free(earlier.kernel_id)
        if seat not in self._seats.taken:
            visit.handler.refuse(409, "This page was opened again", "Use the newer tab, or reload.")


def _is_answered(visit: Visit) -> bool:
    return visit.handler._finished


def _device(visit: Visit) -> str:
    """A name for the browser. It is a hash, so the database holds nothing to sign in with."""
    token = visit.handler.get_cookie(_DEVICE_COOKIE)
    if not token:
        token = secrets.token_hex(16)
        visit.handler.set_cookie(
            _DEVICE_COOKIE, token, max_age=REMEMBERED_SECONDS, httponly=True, samesite="Lax"
        )
    return hashlib.sha256(token.encode()).hexdigest()
