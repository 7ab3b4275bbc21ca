"""Decides who in a class, or among a host's guests, gets a kernel, and tells it who they are."""

import asyncio
import hashlib
import secrets
from typing import Any
from urllib.parse import urlsplit

from cribbage.app.handlers import Visit
from cribbage.app.site import Site
from cribbage.classroom.seats import OWNERS_PAGES, ClassFullError, Seat, Seats
from cribbage.classroom.sign_ins import REMEMBERED_SECONDS
from cribbage.classroom.venue import Venue
from cribbage.classroom.visitor import Visitor
from cribbage.errors import StorageError
from cribbage.paths import NOTEBOOKS

_DEVICE_COOKIE = "cribbage-device"


class Admissions:
    def __init__(self, venue: Venue, host: str, seats: int, url: str = "") -> None:
        self._venue, self._host, self._url = venue, host, url
        self._seats = Seats(seats)
        self._visits: dict[Seat, Visit] = {}
        self.port = 0
        proxy = urlsplit(url)
        self.site = Site(
            NOTEBOOKS / venue.pages,
            front_page=venue.visitor,
            admit=self._admit,
            max_kernels=2 * (seats + OWNERS_PAGES),  # never reached: the seats run out first
            base_url=proxy.path or "/",
            hosts=[proxy.netloc.removesuffix(f":{proxy.port}")] if url else (),
            trusts_proxy=bool(url),
        )

    async def _admit(self, visit: Visit) -> None:
        owner, place = self._venue.owner, self._venue.place
        try:
            key = self._owners_key(visit) if visit.page == owner else ""
            if key is None:
                return
            address = visit.handler.request.remote_ip or ""
            visitor = Visitor(_device(visit), address, key, self._host, str(self.port), self._url)
            visit.environment |= visitor.as_environment()
            await self._seat(visit, Seat(visitor, is_owner=bool(key)))
        except ClassFullError:
            advice = "Every seat is taken. When someone closes their page, reload this one."
            visit.handler.refuse(503, f"The {place} is full", advice)
        except StorageError:
            advice = f"Its files cannot be read on the {owner}'s computer."
            visit.handler.refuse(503, f"The {place} cannot open", advice)

    def _owners_key(self, visit: Visit) -> str | None:
        """None once the visitor has been sent elsewhere."""
        handler, cookie = visit.handler, f"cribbage-{self._venue.owner}"
        in_link = handler.get_query_argument("key", None)
        key = in_link or handler.get_cookie(cookie) or ""
        if not self._venue.is_owner(key):
            advice = "If that is you, open the link that was printed when the server started."
            handler.refuse(403, f"This page is the {self._venue.owner}'s", advice)
            return None
        if in_link:
            # Out of the address bar, which may be on the projector.
            path = handler.request.path
            handler.set_cookie(cookie, key, path=path, **_private(visit))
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
        displaced = self._seats.take(seat, self._venue.devices())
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


def _private(visit: Visit) -> dict[str, Any]:
    """How a cookie that stands for a person is set."""
    return {
        "httponly": True,
        "samesite": "Lax",
        "secure": visit.handler.request.protocol == "https",
    }


def _device(visit: Visit) -> str:
    """A name for the browser. It is a hash, so the database holds nothing to sign in with."""
    token = visit.handler.get_cookie(_DEVICE_COOKIE)
    if not token:
        token = secrets.token_hex(16)
        visit.handler.set_cookie(
            _DEVICE_COOKIE, token, max_age=REMEMBERED_SECONDS, **_private(visit)
        )
    return hashlib.sha256(token.encode()).hexdigest()
