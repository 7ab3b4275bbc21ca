"""The rating after a game and on the progress page, in the app and on the static site."""

from playwright.sync_api import expect

import cribbage as cb
from cribbage.storage import Profile
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    SHORT_SCREENS,
    assert_accessible,
    assert_fits,
    button,
    reload,
    screenshot,
    set_look,
)
from tests.browser.site_data import import_profile
from tests.browser.table_page import assert_nothing_overlaps, expect_step
from tests.browser.test_shell import go
from tests.ratings.played import game_of, profile_with
from tests.table.driving import table_with

_SCROLLS = "panel => panel.scrollHeight > panel.clientHeight + 1"


def after_some_games(profile):
    """The last is still on the table. Returns the rating of them all."""
    games = [
        game_of("gentle", 2),
        game_of("beginner", 3),
        game_of("beginner", 4),
        game_of("steady"),
    ]
    profile_with(games[:-1], profile)
    table_with(games[-1], profile, level="master")
    return cb.rating(games)


def test_after_a_game(app):
    rating = after_some_games(Profile.local())
    page = app.open("play")
    figures = page.get_by_role("group", name="Rating")
    expect(figures).to_contain_text(f"Your rating {rating.value}")
    for size in [*SHORT_SCREENS, PHONE, DESKTOP]:
        set_look(page, size)
        screenshot(page, f"rating-table-{size['width']}")
        assert_fits(page)
        assert_nothing_overlaps(page)
        assert not page.locator(".table-result").evaluate(_SCROLLS), size
    assert_accessible(page)
    offer = page.get_by_role("button", name="Try ")
    level = offer.inner_text().split()[-1]
    offer.dblclick()
    expect_step(page, "deal")
    expect(page.locator(".table-seats")).to_contain_text(level)


def test_progress_leads_to_a_drill_and_to_a_level(app):
    rating = after_some_games(Profile.local())
    page = app.open("progress")
    panel = page.get_by_role("region", name="Your rating")
    expect(panel.locator(".rating-headline strong")).to_have_text(str(rating.value))
    expect(panel.get_by_role("img", name="Your rating over 4 games")).to_be_visible()
    for size, theme in ((SHORT_SCREENS[0], "dark"), (DESKTOP, "light")):
        set_look(page, size, theme)
        screenshot(page, f"rating-progress-{size['width']}", full_page=True)
        assert_fits(page, scrolls_down=True)
        assert_accessible(page)
    panel.get_by_role("link", name="Practise that").click()
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    page.go_back()
    offer = panel.get_by_role("link", name="Play ")
    level = offer.inner_text().split()[-1]
    offer.click()
    expect_step(page, "deal")
    button(page, "Deal").click()
    expect_step(page, "discard")
    reload(page)
    expect_step(page, "discard")
    expect(page.locator(".table-seats")).to_contain_text(level)


def test_on_the_static_site(visitor, tmp_path):
    profile = Profile.temporary()
    rating = after_some_games(profile)
    page = visitor.open("progress.html")
    expect(page.locator(".rating-panel")).to_contain_text("Finish a six-card game")
    import_profile(page, profile, tmp_path)
    go(page, "Progress")
    expect(page.locator(".rating-headline strong")).to_be_visible()
    # The last digits of a sum differ in a browser.
    assert abs(int(page.locator(".rating-headline strong").inner_text()) - rating.value) <= 2
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("group", name="Rating")).to_contain_text("Your rating")
