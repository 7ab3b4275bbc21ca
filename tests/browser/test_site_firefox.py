"""The static site in Firefox, driven by WebDriver BiDi because Playwright needs its own build."""

import json
import os
import shutil
import subprocess
from contextlib import closing, suppress

import psutil
import pytest
from websocket import create_connection

from tests.browser.servers import PATIENCE, wait_until

_TABLE = """(() => {
  const table = document.querySelector(".table"), all = (it) => [...document.querySelectorAll(it)];
  const moves = (it) => it.playState === "running" && it.effect.getTiming().iterations < Infinity;
  if (!table || table.closest("[data-busy]") || document.getAnimations().some(moves)) return null;
  const middle = (it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return { x: Math.round(x + width / 3), y: Math.round(y + height / 2) };
  };
  return {
    step: table.dataset.step,
    scores: all(".cb-sign strong").map((it) => Number(it.textContent)),
    cards: all("[aria-label='Your hand'] button:not([aria-disabled=true], :disabled)").map(middle),
    onward: all(".table-actions .cb-primary").map(middle),
    problems: all(".cb-banners > *, .site-failure, .cb-toast:popover-open").length,
  };
})()"""


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def value(self, expression):
        where = {"target": {"context": self._tab}, "awaitPromise": False}
        found = self._call("script.evaluate", expression=f"JSON.stringify({expression})", **where)
        return json.loads(found["result"]["value"])

    def click(self, *places):
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        pause = {"type": "pause", "duration": 400}  # or it is a double press
        steps = [it for place in places for it in ({"type": "pointerMove", **place}, *press, pause)]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps or [pause]}
        self._call("input.performActions", context=self._tab, actions=[mouse])


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        required = os.environ.get("CRIBBAGE_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("no Firefox was found")
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen(command, env=os.environ | {"HOME": str(tmp_path)}, **quiet)

    def port():
        with suppress(OSError, ValueError):
            return json.loads((tmp_path / "WebDriverBiDiServer.json").read_bytes())["ws_port"]

    try:
        address = f"ws://127.0.0.1:{wait_until(port, 'Firefox to start')}/session"
        options = {"suppress_origin": True, "http_no_proxy": ["127.0.0.1"]}
        with closing(create_connection(address, PATIENCE, **options)) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait()


def test_firefox_plays_a_deal_and_has_it_again_offline(firefox, host):
    firefox.open(f"{host.url}play.html")
    steps = []

    def move():
        """Says when the second deal is on the table."""
        table = wait_until(lambda: firefox.value(_TABLE), "the table")
        assert not table["problems"]
        steps.append(step := table["step"])
        if step == "discard" and "counted" in steps:
            return table
        cards = {"discard": 2, "play": 1}.get(step, 0)
        firefox.click(*table["cards"][:cards], *(table["onward"] if step != "play" else ()))
        return None

    scores = wait_until(move, "the deal to be played")["scores"]
    assert steps.count("play") >= 4 and sum(scores) > 0
    wait_until(lambda: firefox.value("'offline' in document.documentElement.dataset"), "a copy")
    host.stop()
    firefox.open(f"{host.url}play.html")
    assert wait_until(lambda: firefox.value(_TABLE), "the table")["scores"] == scores
