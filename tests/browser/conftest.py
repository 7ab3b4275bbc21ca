"""Fixtures for tests in Chromium. One browser and one server last for the whole run."""

import os
import shutil
import sys
import uuid
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from cribbage.app.essays import Essays
from cribbage.paths import NOTEBOOKS
from tests.browser import harness
from tests.browser.servers import CRIBBAGE, PATIENCE, Server, write_notebook
from tests.browser.static_host import StaticHost, Visitor, build_site

ROOT = Path(__file__).resolve().parents[2]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests in a browser are slow, but for the one deal that every run plays."""
    for item in items:
        if item.path.parent == Path(__file__).parent and item.path.name != "test_one_deal.py":
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def browser():
    if not harness.find_chromium():
        required = os.environ.get("CRIBBAGE_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)(harness.NO_CHROMIUM)
    with harness.chromium() as running:
        yield running


@pytest.fixture(scope="package")
def shared_context(browser):
    """Shared for its cache: Voilà's scripts are then fetched and compiled once."""
    return browser.new_context()


@pytest.fixture(scope="package")
def shared_server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    shutil.copytree(NOTEBOOKS, folder, dirs_exist_ok=True)
    command = [sys.executable, "-m", "tests.browser.shared_app", folder]
    with Server(command, cwd=ROOT) as server:
        server.notebooks = folder
        yield server


class Tabs:
    """Opens pages, and gathers their `faults`: script errors and outside requests."""

    def __init__(self, browser, shared_context):
        self._browser = browser
        self.context = shared_context
        self._watched = []

    def open(self, url, size=harness.DESKTOP, theme="light", motion=False, stranger=False):
        """A `stranger` has cookies of their own. Without `motion`, nothing is animated."""
        page = (
            self._browser.new_context(ignore_https_errors=True) if stranger else self.context
        ).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.set_viewport_size(size)
        page.emulate_media(
            color_scheme=theme, reduced_motion="no-preference" if motion else "reduce"
        )
        page.faults = harness.watch(page)
        self._watched.append(page)
        page.goto(url)
        return harness.ready(page)

    def close(self):
        faults = [fault for page in self._watched for fault in page.faults]
        for page in self._watched:
            page.close()
            if page.context != self.context:
                page.context.close()
        self.context.clear_cookies()
        return faults


@pytest.fixture
def tabs(browser, shared_context):
    opened = Tabs(browser, shared_context)
    yield opened
    faults = opened.close()
    assert not faults, "\n".join(faults)


class App:
    """The shared server, with this test's own data folder."""

    def __init__(self, server, tabs, home):
        self.server, self.url, self._tabs = server, server.url, tabs
        tabs.context.add_cookies(
            [{"name": "data-folder", "value": quote(str(home)), "url": self.url}]
        )

    def open(self, path="", **look):
        """Opens a page, such as "play" or "review?game=1", once it is ready."""
        return self._tabs.open(f"{self.url}/{path}", **look)

    def run(self, *cells, prose=None, query="", **look):
        """Opens a notebook of these cells. With `prose` it is laid out as an essay."""
        name = uuid.uuid4().hex
        write_notebook(self.server.notebooks / f"{name}.ipynb", *cells, prose=prose)
        return self.open(f"{name}?{query}" if query else name, **look)


@pytest.fixture
def app(shared_server, tabs, home):
    start = len(shared_server.output)
    yield App(shared_server, tabs, home)
    print(shared_server.output[start:])  # pytest shows it if the test failed


@pytest.fixture
def start_server(browser, home):
    """Starts `cribbage ARGUMENTS --no-browser` for this test alone, to kill or restart."""
    with ExitStack() as stack:

        def start(*arguments, command=CRIBBAGE, **options):
            server = stack.enter_context(Server([*command, *arguments, "--no-browser"], **options))
            stack.callback(lambda: print(server.output))
            return server

        yield start


@pytest.fixture
def lab(start_server, tabs, tmp_path):
    """Runs cells in a new notebook under `cribbage lab`, and returns the page."""

    def run(*cells, command=CRIBBAGE, **look):
        folder = tmp_path / "lab"
        private = {"JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"}
        env = {name: str(tmp_path / name.lower()) for name in private}
        server = start_server("lab", folder, command=command, env=env, cwd=tmp_path)
        write_notebook(folder / "test.ipynb", *cells)
        token = server.first_path.partition("?")[2]
        page = tabs.open(f"{server.url}/lab/tree/test.ipynb?{token}", **look)
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=PATIENCE * 1000)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        page.locator(".cb[data-ready]").first.wait_for()
        page.faults[:] = [fault for fault in page.faults if "outside" in fault]  # Lab's own noise
        return page

    return run


@pytest.fixture(scope="package")
def essays_run():
    """As they are once the app has been open for a little while."""
    if runner := Essays().run_missing():
        output, _ = runner.communicate()
        assert runner.returncode == 0, output


@pytest.fixture(scope="package")
def site_folder(browser, tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(site_folder):
    serving = StaticHost(site_folder)
    yield serving
    serving.stop()


@pytest.fixture
def visitor(browser, host):
    """Someone with a phone, who has never been to the static site."""
    someone = Visitor(browser.new_context(viewport=harness.PHONE, has_touch=True), host)
    yield someone
    someone.context.close()
    assert not someone.faults, "\n".join(someone.faults)
