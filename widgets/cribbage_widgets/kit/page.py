"""The widget that every page extends: snapshots go out, and actions come in."""

from __future__ import annotations

import json
import sys
import threading
import traceback
from typing import TYPE_CHECKING, Any, ClassVar

import anywidget

from cribbage.errors import CribbageError
from cribbage_widgets.kit.bundle import bundle

if TYPE_CHECKING:
    from cribbage.storage import Profile

Json = dict[str, Any]

_FAULT = "Something went wrong, and that step was not taken. Reload the page to carry on."


class Page(anywidget.AnyWidget):
    """A subclass names its view in `script`, and supplies `snapshot` and `act`.

    No state is kept in traits, because the browser can overwrite any of those. An action
    carries the revision that the user was looking at, and is dropped if that has passed.
    """

    script: ClassVar[str]
    """The view's ES module, as a path from the `cribbage_widgets` folder."""
    poll_seconds: float = 0
    """If set, the snapshot is read this often, and sent when it has changed."""

    def __init__(self, profile: Profile | None = None) -> None:
        self._esm = bundle(self.script)
        super().__init__()
        self._page_profile = profile
        self._page_erasures = profile.erasures if profile else 0
        # JupyterLab delivers messages on another thread than the one that runs cells.
        self._page_lock = threading.RLock()
        self._page_revision = 0
        self._page_serial = 0  # counts different snapshots, so a view can tell that it missed one
        self._page_text = ""
        self.on_msg(self._on_page_message)

    def snapshot(self) -> Json:
        """Everything that the view draws, and nothing that its user may not see."""
        raise NotImplementedError

    def act(self, action: Json) -> object:
        """Does what the user asked, or raises CribbageError. The result goes to the view."""
        raise CribbageError("There is nothing to do on this page.")

    def answer(self, question: Json) -> object:
        """Replies to a request that changes nothing, such as one for a download."""
        raise CribbageError("There is nothing to ask on this page.")

    def opened(self, query: dict[str, str]) -> None:
        """Called before a view's first snapshot, with the parameters of the app's address."""

    def heartbeat(self) -> None:
        """Called every few seconds while a view is open."""

    def start_again(self) -> None:
        """Called when the profile has been erased. Forgets all that was read from it."""

    def refresh(self) -> None:
        """Shows a change that was made outside `act`."""
        with self._page_lock:
            self._page_revision += 1
            self.send(self._page_update())

    @property
    def reference(self) -> str:
        """What another page puts in its snapshot to show this one inside itself."""
        return f"anywidget:{self.model_id}"

    def set_state(self, sync_data: object) -> None:
        """Ignores the browser's attempts to write traits."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _on_page_message(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict) or not isinstance(message.get("body"), dict):
            return
        with self._page_lock:
            try:
                self.send({"id": message.get("id"), **self._page_response(message)})
            except CribbageError as error:
                self.send({"id": message.get("id"), "error": str(error)})
            except Exception:
                # For the server's log. Raised or printed, a traceback would reach the browser.
                traceback.print_exc(file=sys.__stderr__)
                self.send({"id": message.get("id"), "error": _FAULT, "fault": True})

    def _page_response(self, message: Json) -> Json:
        body = message["body"]
        self._page_notice_erasure()
        match message.get("kind"):
            case "open":
                return self._page_opening(body)
            case "act" if message.get("revision") == self._page_revision:
                return self._page_acting(body)
            case "act":
                return self._page_update()
            case "ask":
                return {"ok": True, "reply": self.answer(body)}
            case "beat":
                self.heartbeat()
                update = self._page_update() if self.poll_seconds else {}
                seen = (body.get("serial"), message.get("revision"))
                current = seen == (self._page_serial, self._page_revision)
                return {} if current else update or self._page_update()
        return {}

    def _page_notice_erasure(self) -> None:
        erasures = self._page_profile.erasures if self._page_profile else 0
        if erasures != self._page_erasures:
            self._page_erasures = erasures
            self._page_revision += 1  # so that an action taken on what was erased is dropped
            self.start_again()

    def _page_opening(self, query: Json) -> Json:
        outcome: Json = {"ok": True}
        try:
            self.opened({name: value for name, value in query.items() if isinstance(value, str)})
        except CribbageError as error:
            outcome = {"error": str(error)}
        return outcome | self._page_update()

    def _page_acting(self, action: Json) -> Json:
        try:
            reply = self.act(action)
        except CribbageError as error:
            # A refusal can still change the page: another tab may have moved the game on.
            return {"error": str(error), **self._page_update()}
        self._page_notice_erasure()  # this action may have been one
        self._page_revision += 1
        return {"ok": True, "reply": reply, **self._page_update()}

    def _page_update(self) -> Json:
        state = self.snapshot()
        problem = self._page_profile.problem if self._page_profile else None
        text = json.dumps([state, problem], allow_nan=False)
        if text != self._page_text:
            self._page_text = text
            self._page_serial += 1
        return {
            "state": state,
            "problem": problem,
            "revision": self._page_revision,
            "serial": self._page_serial,
            "poll": self.poll_seconds,
        }
