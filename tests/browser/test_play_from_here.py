"""A game from a position, in the app and on the static site."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from cribbage.storage import Profile
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    SHORT_SCREENS,
    assert_accessible,
    assert_fits,
    button,
    press,
    ready,
    reload,
    screenshot,
)
from tests.browser.table_page import (
    Mouse,
    assert_nothing_overlaps,
    choose,
    expect_step,
    hand,
    totals,
)
from tests.table.driving import new_table, play_until

PAIR_IT = "8 9 10 10; dealer; play 8; score 113-115"
QUERY = urlencode({"position": PAIR_IT, "level": "master"})


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def pair_the_eight_then_leave_and_come_back(page):
    expect(page.get_by_role("heading", level=1)).to_contain_text("From a position")
    expect(page.locator(".table-plate").first).to_contain_text("Master")
    assert totals(page) == [113, 115]
    choose(page, "Settings", "Waits", "Close")
    hand(page).first.click()
    expect(hand(page)).to_have_count(3)
    reload(page)
    expect(hand(page)).to_have_count(3)
    assert totals(page) == [115, 115]

    link(page, "My own game").click()
    expect(page.locator(".table-bar")).to_have_count(0)
    page.go_back()
    expect(hand(page)).to_have_count(3)
    button(page, "Try again").dblclick()
    expect(hand(page)).to_have_count(4)
    assert totals(page) == [113, 115]
    expect(page.locator(".cb-toast")).to_be_hidden()


def test_in_the_app(app):
    own = new_table(profile=Profile.local(), speed="instant")
    cards = play_until(own, "play")["scene"]["hand"]
    page = app.open(f"play?{QUERY}")
    assert_accessible(page)
    for size in (DESKTOP, PHONE, *SHORT_SCREENS):
        page.set_viewport_size(size)
        screenshot(page, f"table-from-a-position-{size['width']}")
        assert_fits(page)
        assert_nothing_overlaps(page)
    page.set_viewport_size(SHORT_SCREENS[0])
    pair_the_eight_then_leave_and_come_back(page)

    hand(page).first.click()
    link(page, "Analysis board").click()
    press(page, "Play from here")
    press(page, "Play")
    expect(hand(page)).to_have_count(4)
    page.go_back()
    expect(button(page, "Play from here")).to_be_visible()
    page.go_forward()
    choose(page, "Settings", "Instant", "Close")
    Mouse(page).play_until("over")
    screenshot(page, "table-from-a-position-over")
    assert_fits(page)
    expect(button(page, "Review")).to_have_count(0)
    button(page, "Try again").click()
    expect_step(page, "play")

    page.goto(f"{app.url}/play?position=5+5+5+5+<b>")
    expect(ready(page).get_by_role("heading", level=1)).to_contain_text("cannot be played")
    expect(page.locator(".table-refused code")).to_have_text("5 5 5 5 <b>")
    screenshot(page, "table-bad-position")
    assert_fits(page)
    assert_accessible(page)
    link(page, "My own game").click()
    expect(hand(page)).to_have_count(len(cards))
    assert totals(page) == list(own.sitting.game.scores)


def test_on_the_static_site(visitor):
    pair_the_eight_then_leave_and_come_back(visitor.open(f"play.html?{QUERY}"))
