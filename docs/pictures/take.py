"""Retakes the README's pictures: `uv run python -m docs.pictures.take`."""

import os
import tempfile
from pathlib import Path

from cribbage.classroom.school import School
from cribbage.storage import Profile
from tests.browser import harness
from tests.browser.servers import CRIBBAGE, Server
from tests.classroom.samples import fill_with_work
from tests.classroom.wire import classroom_server, teachers_link
from tests.table import scenes


def take(page, name):
    harness.settle(page)
    page.screenshot(path=Path(__file__).with_name(f"{name}.png"))


def visit(page, address):
    page.goto(address)
    harness.ready(page)


def take_all(page):
    with Server([*CRIBBAGE, "--no-browser"]) as app:
        scenes.reach(lambda state: scenes.big_count(state) and state["deal"] > 4)(Profile.local())
        visit(page, f"{app.url}/play")
        take(page, "table")
        visit(page, f"{app.url}/learn")
        take(page, "course")
        visit(page, f"{app.url}/review?game=sample-a-close-game")
        page.locator(".cb").first.press("m")
        page.keyboard.press("m")
        take(page, "review")
        visit(page, f"{app.url}/which-two-cards?hand=2H-3C-6D-7S-8C-QD")
        page.locator(".explorer").evaluate("(explorer) => explorer.scrollIntoView()")
        take(page, "explorer")
    with classroom_server() as classroom:
        (group,), _ = School().classes()
        fill_with_work(group, pupils=28, weeks=2)
        visit(page, teachers_link(classroom))
        page.get_by_role("button", name="Skills", exact=True).click()
        take(page, "classroom")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, harness.chromium() as browser:
        os.environ["CRIBBAGE_HOME"] = home
        take_all(browser.new_page(viewport=harness.DESKTOP, reduced_motion="reduce"))
