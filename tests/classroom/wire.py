"""A pupil's browser, as the server sees it: cookies, a page, and the kernel's websocket.

Thirty of these cost the machine almost nothing, as thirty browsers on other desks would.
"""

import json
import re
import socket
import uuid
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import websocket

from tests.browser.servers import CRIBBAGE, PATIENCE, Server, wait_until


def classroom_server(*options, env=None):
    command = [*CRIBBAGE, "classroom", "--host", "127.0.0.1", "--no-browser", *options]
    return Server(command, env=env)


def teachers_link(server):
    return wait_until(lambda: re.search(r"(http\S+key=\w+)\s", server.output), "the link")[1]


class Device:
    def __init__(self, server):
        self._server = server
        self.cookies = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def fetch(self, path, method="GET"):
        """The status and the text."""
        xsrf = {"X-XSRFToken": {each.name: each.value for each in self.cookies}.get("_xsrf", "")}
        request = Request(self._server.url + path, headers=xsrf, method=method)
        try:
            response = self._opener.open(request, timeout=PATIENCE)
        except HTTPError as refusal:
            response = refusal
        with response:
            return response.status, response.read().decode(errors="replace")

    def open(self, path="/"):
        """Loads a page and its widgets' code, and returns the page's own widget."""
        status, html = self.fetch(path)
        assert status == 200, html
        self.kernel_id = re.search(r'"kernelId": "([\w-]+)"', html)[1]
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{self._server.port}/api/kernels/{self.kernel_id}/channels",
            socket=socket.create_connection(("127.0.0.1", self._server.port), PATIENCE),
            skip_utf8_validation=True,
        )
        self.socket.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.widget_states()
        return Widget(self, re.search(r'"model_id": "(\w+)"', html)[1])

    def widget_states(self):
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        return self.receive(lambda data: data.get("method") == "update_states")["states"]

    def send(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}}
        self.socket.send(json.dumps(message | {"content": content, "channel": channel}))

    def receive(self, is_wanted):
        while True:
            text = self.socket.recv()
            assert text, "The server closed the page's connection."
            if is_wanted(data := json.loads(text)["content"].get("data", {})):
                return data

    def close_tab(self):
        self.socket.close(websocket.STATUS_GOING_AWAY)


class Widget:
    """One end of the conversation that `kit/link.js` has with a page, or with the one inside it."""

    def __init__(self, device, model_id, outer=None):
        self.device, self._model_id = device, model_id
        self._depth = 1 if outer else 0
        self._last = outer._last if outer else {"serial": -1, "pages": [], "views": []}
        self.on_update = outer.on_update if outer else lambda: None

    @property
    def _shown(self):
        return self._last["pages"][self._depth] if self._last["pages"] else {}

    @property
    def state(self):
        return self._shown.get("state")

    @property
    def revision(self):
        return self._shown.get("revision")

    def request(self, kind, body, revision=None):
        name = uuid.uuid4().hex
        revision = self.revision if revision is None else revision
        content = {"kind": kind, "id": name, "revision": revision, "body": body}
        content |= {"to": self._shown.get("id"), "views": self._last["views"]}
        data = {"method": "custom", "content": content}
        self.device.send("comm_msg", {"comm_id": self._model_id, "data": data})

        def is_reply(data):
            self.take(data)
            return data.get("content", {}).get("id") == name

        return self.device.receive(is_reply)["content"]

    def take(self, data):
        """Whether a message was an update. One may come unasked."""
        message = data.get("content", {})
        if is_update := "update" in message:
            self._last.update(message["update"], serial=message["serial"])
            self._last["views"] += message["code"]
            self.on_update()
        return is_update

    def act(self, type, **action):
        reply = self.request("act", {"type": type, **action})
        assert reply.get("ok"), reply
        return self.state

    def beat(self):
        self.request("beat", {"serial": self._last["serial"]})
        return self.state

    def greet(self):
        self.request("open", {})
        self.act("hello", tab="the only tab")
        return self

    def work(self):
        """The lesson, trainer or table inside this page."""
        return Widget(self.device, self._model_id, outer=self)


def join(server, class_code, nickname):
    page = Device(server).open().greet()
    page.act("join", class_code=class_code, nickname=nickname)
    return page
