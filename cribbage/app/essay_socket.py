"""Answers for a page inside an essay, such as the explorer, with no kernel to wait for."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tornado.ioloop import IOLoop
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from cribbage.pages.conversation import Conversation
from cribbage.pages.embedded import wake

_THINKER = ThreadPoolExecutor(1)  # so that the server goes on serving


class EssaySocket(WebSocketHandler):
    """Which page it is comes from the server's own copy of the essay."""

    _conversation: Conversation | None = None

    def prepare(self) -> None:
        name, place = self.path_args
        essay = self.settings["essays"].get(name) or {"blocks": []}
        pages = [block["page"] for block in essay["blocks"] if "page" in block]
        if int(place) >= len(pages):
            raise HTTPError(404)
        self._recipe = pages[int(place)]["recipe"]

    async def on_message(self, message: str | bytes) -> None:
        self.set_nodelay(True)
        with suppress(ValueError, RecursionError, WebSocketClosedError):
            request = json.loads(message)
            if reply := await IOLoop.current().run_in_executor(_THINKER, self._reply, request):
                await self.write_message(json.dumps(reply))

    def _reply(self, request: object) -> object:
        self._conversation = self._conversation or wake(self._recipe)
        return self._conversation.reply(request)
