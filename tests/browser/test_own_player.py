"""A player of your own goes wrong at the table, and is mended."""

from playwright.sync_api import expect

from cribbage.storage import Profile
from tests.browser.harness import assert_accessible, press, screenshot
from tests.browser.table_page import Mouse, expect_step, hand
from tests.table.driving import new_table

CELL = """from cribbage_widgets import Table

class MyPlayer:
    def discard(self, view):
        return view.hand[:2]

    def play(self, view):
        return view.legal[{place}]

Table(opponent=MyPlayer(), seed=1)"""


def test_the_error_is_shown_and_the_mended_player_carries_on(app):
    new_table(profile=Profile.local(), speed="instant")
    page = app.run(CELL.format(place="0 if len(view.hand) > 3 else 9"))
    Mouse(page).play_until("fault")
    error = page.get_by_role("group", name="Your player’s error")
    expect(error).to_contain_text("MyPlayer raised IndexError when asked to play")
    expect(error).to_contain_text("return view.legal[0 if")
    screenshot(page, "table-own-player")
    assert_accessible(page)
    press(page, "Ask it again")
    expect_step(page, "fault")

    mended = app.run(CELL.format(place=0))
    expect_step(mended, "play")
    assert 0 < hand(mended).count() < 4
    expect(mended.get_by_role("img", name="MyPlayer: 2 cards")).to_be_visible()
