"""The JupyterHub configuration in the manual really serves a game."""

import importlib.util
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
import websocket
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import button
from tests.browser.servers import PATIENCE, SEEDED, wait_until
from tests.browser.table_page import hand

CONFIGURATION = Path(__file__).resolve().parents[2] / "docs" / "jupyterhub_config.py"

# Accounts and fixed ports need a machine of one's own. All else is as the manual has it.
WITHOUT_ACCOUNTS = """
load_subconfig({configuration!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.environment.update({{"PYTHONPATH": {seeded!r}}})
"""


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [listener.getsockname()[1] for listener in held]


@pytest.fixture
def hub(tmp_path):
    if not (importlib.util.find_spec("jupyterhub") and shutil.which("configurable-http-proxy")):
        required = os.environ.get("CRIBBAGE_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("JupyterHub or its proxy is not installed")
    ports, log = free_ports(3), tmp_path / "hub.log"
    settings = WITHOUT_ACCOUNTS.format(
        configuration=str(CONFIGURATION),
        ports=ports,
        homes=str(tmp_path / "{username}"),
        seeded=str(SEEDED),
    )
    (tmp_path / "jupyterhub_config.py").write_text(settings, encoding="utf-8")
    with log.open("wb") as output:
        command = [sys.executable, "-m", "jupyterhub"]
        process = psutil.Popen(command, cwd=tmp_path, stdout=output, stderr=subprocess.STDOUT)
    try:
        wait_until(lambda: b"JupyterHub is now running" in log.read_bytes(), "the Hub")
        yield f"http://127.0.0.1:{ports[0]}"
    finally:
        for started in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                started.kill()
        process.wait()
        print(log.read_text(encoding="utf-8"))


def sign_in(tabs, address, name):
    page = tabs.open(address, stranger=True)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("any")
    page.get_by_role("button", name="Sign in").click()
    return page


@pytest.mark.slow
def test_a_pupil_signs_in_and_plays_a_card_that_others_cannot_see(hub, tabs, tmp_path):
    page = sign_in(tabs, hub, "north")
    page.wait_for_url(f"{hub}/user/north/**")
    page.faults.clear()  # the Hub's own pages are not ours to check
    page.get_by_role("link", name="Play", exact=True).first.click()
    page.wait_for_url(f"{hub}/user/north/play")
    harness.ready(page)
    button(page, "Deal").click()
    expect(hand(page)).to_have_count(6)
    hand(page).nth(0).click()
    hand(page).nth(1).click()
    button(page, "Send to crib").click()
    # Who cuts, and so who leads, is down to the cut for deal.
    cut = button(page, "Cut the deck")
    turn = page.locator(".table[data-step=play]")
    cut.or_(turn).first.wait_for()
    if cut.count():
        cut.click()
    turn.wait_for()
    hand(page).first.click()
    expect(hand(page)).to_have_count(3)
    assert list((tmp_path / "north").rglob("cribbage.sqlite3"))

    # Behind an HTTPS server, the Hub has a name that the app was never told.
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    named = {"Host": "school.test", "Cookie": cookies}
    html = page.request.get(f"{hub}/user/north/your-data", headers=named).text()
    kernel = re.search(r'"kernelId": "([\w-]+)"', html)[1]
    with socket.create_connection(("127.0.0.1", urlsplit(hub).port), PATIENCE) as line:
        address = f"ws://school.test/user/north/api/kernels/{kernel}/channels"
        channels = websocket.create_connection(address, socket=line, cookie=cookies)
        header = {"msg_id": "1", "msg_type": "comm_info_request", "session": "", "version": "5.3"}
        question = {"header": header, "parent_header": {}, "metadata": {}, "content": {}}
        channels.send(json.dumps(question | {"channel": "shell"}))
        assert json.loads(channels.recv())["msg_type"]

    other = sign_in(tabs, f"{hub}/user/north/play", "south")
    expect(other.get_by_text("403")).to_be_visible()
