"""The messages between a page and its view. `kit/link.js` is the other end."""

import json
import sys
import traceback
from collections.abc import Iterator
from typing import Any, NamedTuple

from cribbage.errors import CribbageError
from cribbage.pages.page import Page, Query, plain
from cribbage.support.checks import Json

_FAULT = "Something went wrong, and that step was not taken. Reload the page to carry on."


class Shown(NamedTuple):
    id: int
    script: str
    revision: int
    state: Any


class Address(NamedTuple):
    query: Query
    page: str | None = None
    titles: dict[str, str] | None = None
    """Every page that can be reached without a new load."""


class Update(NamedTuple):
    pages: list[Shown]
    """The page, the one inside it, and so on."""
    address: Address
    problem: str | None
    poll: float


class Conversation:
    """An action names the revision that the user saw, and is dropped if that has passed."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._serial = 0  # counts different updates, so that a view can tell that it missed one
        self._text, self._revisions = "", list[int]()

    def reply(self, message: object) -> Json | None:
        """None for what is not a message at all."""
        if not isinstance(message, dict) or not isinstance(message.get("body"), dict):
            return None
        try:
            reply = self._reply(message)
        except CribbageError as error:
            reply = {"error": str(error)}
        except Exception:
            # For the server's log. Raised or printed, a traceback would reach the browser.
            traceback.print_exc(file=sys.__stderr__)
            reply = {"error": _FAULT, "fault": True}
        return {"id": message.get("id"), **reply}

    def news(self) -> Json | None:
        """An update that nobody asked for, if there is one to send."""
        page: Page | None = self.page
        while page and not page.has_news():
            page = page.inner
        sent = self._serial
        reply = self.reply({"kind": "news", "body": {}}) if page and sent else None
        return reply if self._serial != sent else None

    def open(self, name: object, query: Query) -> None:
        if query:
            self.page.go_to(query)

    def address(self) -> Address:
        return Address(self.page.address())

    def heartbeat(self) -> None:
        for page in self._pages():
            page.heartbeat()

    def _reply(self, message: Json) -> Json:
        kind, body, outcome = message.get("kind"), message["body"], dict[str, Any]()
        to = next((page for page in self._pages() if page.id == message.get("to")), None)
        if kind == "ask":
            return {"ok": True, "reply": to.ask(body)} if to else {}
        try:
            if kind == "open":
                given = body.get("query") if isinstance(body.get("query"), dict) else {}
                self.open(body.get("page"), {k: v for k, v in given.items() if isinstance(v, str)})
                outcome = {"ok": True}
            elif kind == "beat":
                self.heartbeat()
            elif kind == "act" and to and message.get("revision") == to.revision:
                outcome = {"ok": True, "reply": to.act(body)}
                to.revision += 1
        except CribbageError as error:
            # A refusal can still change the page: another tab may have moved the game on.
            outcome = {"error": str(error)}
        if kind == "beat" and not (outcome or self._may_have_changed(body.get("serial"))):
            return {}
        update = plain(self._update())
        if (text := json.dumps(update, allow_nan=False)) != self._text:
            self._text, self._serial = text, self._serial + 1
        self._revisions = [page["revision"] for page in update["pages"]]
        if kind == "beat" and body.get("serial") == self._serial:
            return outcome
        return outcome | {"update": update, "serial": self._serial}

    def _may_have_changed(self, seen: object) -> bool:
        revised = [page.revision for page in self._pages()] != self._revisions
        return revised or seen != self._serial or self.page.poll_seconds > 0

    def _pages(self) -> Iterator[Page]:
        page: Page | None = self.page
        while page:
            page.notice_changes()
            yield page
            page = page.inner

    def _update(self) -> Update:
        # A page may open or close its inner one as it takes its snapshot.
        pages = [Shown(p.id, p.script, p.revision, p.snapshot()) for p in self._pages()]
        problem = next(filter(None, (page.problem for page in self._pages())), None)
        return Update(pages, self.address(), problem, self.page.poll_seconds)
