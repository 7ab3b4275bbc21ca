"""The one browser test of the quick run: a deal, from the front page to the next deal."""

from playwright.sync_api import expect

from cribbage.storage import Profile
from cribbage.storage.games import MAIN_SLOT, GameStore
from tests.browser.harness import ready
from tests.browser.table_page import Mouse, choose, hand, totals


def test_a_deal_is_played_and_saved(app):
    page = app.open()
    page.get_by_role("link", name="Play", exact=True).click()
    choose(ready(page), "Settings", "Instant", "Close")
    Mouse(page).play_until("counted")
    Mouse(page).play_until("discard")
    expect(hand(page)).to_have_count(6)
    game = GameStore(Profile.local()).latest(MAIN_SLOT).game()
    assert (len(game.deals), len(game.deals[0].played)) == (2, 8)
    assert totals(page) == list(game.scores)
