"""Short phones, one held sideways and a small JupyterLab: the hand and the next button in view."""

import pytest
from playwright.sync_api import expect

from cribbage.course.progress import save_progress
from cribbage.storage import Profile
from tests.browser.harness import (
    PHONE,
    SHORT_SCREENS,
    assert_accessible,
    assert_fits,
    button,
    screenshot,
    set_look,
)
from tests.browser.table_page import assert_nothing_overlaps, away_from
from tests.table import scenes


def each_screen(page, name):
    for size in SHORT_SCREENS:
        set_look(page, size)
        screenshot(page, f"{name}-{size['width']}")
        yield size


def test_every_moment_at_the_table(app):
    page = app.open("play")
    for name, scene in scenes.SCENES.items():
        with away_from(page):
            scene(Profile.local())
        if name in ("discard", "play", "partners-call"):
            button(page, "Hint").click()
            expect(page.locator(".table-advice")).to_be_visible()
        page.keyboard.press("a")  # Show all, if a count is being said
        for _ in each_screen(page, f"short-table-{name}"):
            assert_fits(page)
            assert_nothing_overlaps(page)


@pytest.mark.parametrize(("lesson", "step"), [("position", 5), ("first-game", 4)])
def test_a_lesson_with_a_full_table(app, lesson, step):
    save_progress(Profile.local(), lesson, step=step, done=step, steps=10)
    page = app.open(f"learn?lesson={lesson}")
    for _ in each_screen(page, f"short-{lesson}"):
        assert_fits(page)
    assert_accessible(page)


def test_a_review_and_the_mistake_that_is_tapped(app):
    page = app.open("review?game=sample-a-close-game")
    hand = page.get_by_role("group", name="Your hand")
    for _ in each_screen(page, "short-review"):
        page.evaluate("scrollTo(0, 0)")
        expect(hand).to_be_in_viewport(ratio=1)
        expect(button(page, "Next")).to_be_in_viewport(ratio=1)
    for place, size in enumerate([*SHORT_SCREENS, PHONE]):
        set_look(page, size)
        page.locator(".review-decision").nth(place).click()
        expect(page.locator(".review-table")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".review-table .cb-marked").first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("widget", "next_button"),
    [
        ("Table()", "Send to crib"),
        ("Lesson('position')", "Send to crib"),
        ("Review('sample-a-close-game')", "Next"),
    ],
)
def test_in_a_jupyterlab_window_720_high(lab, widget, next_button):
    scenes.SCENES["discard"](Profile.local())
    save_progress(Profile.local(), "position", step=5, done=5, steps=10)
    page = lab(f"from cribbage_widgets import Lesson, Review, Table\n{widget}")
    for width in (1280, 720):
        set_look(page, {"width": width, "height": 720})
        page.locator(".cb").evaluate("widget => widget.scrollIntoView()")
        screenshot(page, f"lab-{widget.partition('(')[0]}-{width}")
        expect(page.get_by_role("group", name="Your hand")).to_be_in_viewport(ratio=1)
        expect(button(page, next_button)).to_be_in_viewport(ratio=1)
