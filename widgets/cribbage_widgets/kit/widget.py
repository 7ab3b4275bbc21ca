"""The one anywidget, which carries any page."""

import os
import threading
import time
from contextlib import suppress
from typing import Generic, TypeVar

import anywidget

from cribbage.errors import StorageError
from cribbage.pages.bundle import kit_module, view_code
from cribbage.pages.conversation import Conversation
from cribbage.pages.page import Page, PersonalPage
from cribbage.pages.shell import ROUTE_VARIABLE, Shell
from cribbage.support.checks import Json

_WATCH_SECONDS = 0.03
_Page = TypeVar("_Page", bound=Page)


class PageWidget(anywidget.AnyWidget, Generic[_Page]):
    """No state is kept in traits, because the browser can overwrite any of those."""

    def __init__(self, page: _Page) -> None:
        self._esm = kit_module(page.script)
        super().__init__()
        self._page, self._conversation = page, Conversation(page)
        if isinstance(page, PersonalPage) and (route := os.environ.get(ROUTE_VARIABLE)):
            self._conversation = Shell(route, page)
        # JupyterLab may deliver messages on more than one thread.
        self._lock = threading.Lock()
        self._views: object = None
        """The scripts that the browser last said it had."""
        self.on_msg(self._pass_on)
        if page.is_watched:
            threading.Thread(target=self._watch, daemon=True).start()

    def set_state(self, sync_data: object) -> None:
        """Ignores the browser's attempts to write traits."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _pass_on(self, _widget: object, message: dict[str, object], _buffers: object) -> None:
        with self._lock:
            if reply := self._conversation.reply(message):
                self._views = message.get("views")
                self._deliver(reply)

    def _watch(self) -> None:
        """Far cheaper than a browser that asks as often, since it stays in this process."""
        while self.comm:
            time.sleep(_WATCH_SECONDS)
            with self._lock, suppress(StorageError):  # the page's next beat reports it
                if news := self._conversation.news():
                    self._deliver(news)

    def _deliver(self, reply: Json) -> None:
        scripts = [page["script"] for page in reply.get("update", {}).get("pages", [])]
        known = self._views if isinstance(self._views, list) else []
        self.send(
            reply | {"code": {each: view_code(each) for each in scripts if each not in known}}
        )
