"""The one anywidget, which carries any page."""

import os
import threading
from typing import Generic, TypeVar

import anywidget

from cribbage.pages.bundle import kit_module, view_code
from cribbage.pages.conversation import Conversation
from cribbage.pages.page import Page, PersonalPage
from cribbage.pages.shell import ROUTE_VARIABLE, Shell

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
        self.on_msg(self._pass_on)

    def set_state(self, sync_data: object) -> None:
        """Ignores the browser's attempts to write traits."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _pass_on(self, _widget: object, message: dict[str, object], _buffers: object) -> None:
        with self._lock:
            if (reply := self._conversation.reply(message)) is None:
                return
            scripts = [page["script"] for page in reply.get("update", {}).get("pages", [])]
            known = message.get("views")
            new = [each for each in scripts if not (isinstance(known, list) and each in known)]
            self.send(reply | {"code": {script: view_code(script) for script in new}})
