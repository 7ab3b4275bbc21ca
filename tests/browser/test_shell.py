"""Moving between pages in one kernel: the header, the menu, Back, Forward and reload."""

import re

from playwright.sync_api import expect

from cribbage.app.contents import ESSAYS
from cribbage.pages.shell import ROUTES
from cribbage.storage import Profile
from tests.browser.harness import PHONE, SHORT_SCREENS, check_every_look, press, reload, type_number
from tests.browser.table_page import expect_step
from tests.table.driving import new_table, play_until


def go(page, title):
    press(page, "More")
    page.locator("#site-menu").get_by_role("link", name=title, exact=True).click()
    expect(page).to_have_title(f"{title} · Cribbage Tutor")


def heading(page):
    return page.get_by_role("heading", level=1)


def test_every_page_is_reached_in_one_kernel_at_its_own_address(app):
    page = app.open("your-data", size=PHONE)
    page.evaluate("window.sameLoad = true")
    for name, route in ROUTES.items():
        go(page, route.title)
        assert page.url == f"{app.url}/{name}"
        expect(heading(page)).to_have_count(1)
        expect(page.locator("#site-menu [aria-current]")).to_have_text(route.title)
    assert page.evaluate("window.sameLoad")
    for route in list(ROUTES.values())[-2::-1]:
        page.go_back()
        expect(page).to_have_title(f"{route.title} · Cribbage Tutor")
    assert page.evaluate("window.sameLoad")


def test_the_menu_has_every_page_and_fits_any_screen(app):
    page = app.open("progress")
    press(page, "More")
    menu = page.get_by_role("navigation", name="Every page")
    expect(menu.get_by_role("link")).to_have_text([it.title for it in (*ROUTES.values(), *ESSAYS)])
    check_every_look(page, "menu-of-pages", scrolls_down=True)
    for size in SHORT_SCREENS:
        page.set_viewport_size(size)
        expect(menu).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("button", name="More")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()


def test_back_and_forward_go_between_the_map_and_a_lesson(app):
    page = app.open("learn")
    press(page, "Start")
    press(page, "Next")
    step = page.locator(".lesson").get_attribute("data-step")
    page.go_back()
    expect(page.locator(".map-welcome")).to_be_visible()
    expect(reload(page).locator(".map-welcome")).to_be_visible()
    page.go_forward()
    expect(page.locator(".lesson")).to_have_attribute("data-step", step)
    page.get_by_role("link", name="Learn").click()
    expect(page.locator(".map-welcome")).to_be_visible()


def test_a_drill_is_where_it_was_left(app):
    page = app.open("train")
    page.get_by_role("button", name=re.compile("^Count a hand")).click()
    type_number(page, 27)
    said = page.locator(".cb-bubble").inner_text()
    go(page, "Progress")
    expect(page.locator(".progress-figures")).to_contain_text("1question answered")
    page.go_back()
    expect(page.locator(".cb-bubble")).to_have_text(said, use_inner_text=True)
    page.go_back()
    expect(heading(page)).to_have_text("Train")


def test_a_review_keeps_its_game_and_move(app):
    page = app.open("review")
    page.get_by_role("button", name=re.compile("North lost")).click()
    page.get_by_role("slider").fill("20")
    go(page, "Play")
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value("20")
    expect(reload(page).get_by_role("slider")).to_have_value("20")
    page.go_back()
    expect(heading(page)).to_have_text("Review")
    page.go_forward()
    expect(page.get_by_role("slider")).to_have_value("20")


def test_a_page_that_was_left_hears_no_keys_and_shows_no_cards_on_return(app):
    table = new_table(profile=Profile.local(), seats=["North", "South"], speed="instant")
    play_until(table, "cover")
    page = app.open("play")
    press(page, "Show my cards")
    expect_step(page, "discard")
    go(page, "Your data")
    page.keyboard.type("hn")
    page.go_back()
    expect_step(page, "cover")
    table.heartbeat()
    assert table.sitting.hints == 0


def test_an_address_that_leads_nowhere_says_so(app):
    page = app.open("learn?lesson=no-such-lesson")
    expect(page.get_by_role("alert")).to_contain_text("There is no lesson")
    expect(page.locator(".map-welcome")).to_be_visible()
