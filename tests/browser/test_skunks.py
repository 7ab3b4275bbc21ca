"""Playing for skunks and game points: at the table, on the analysis board and in a review."""

from urllib.parse import urlencode

from playwright.sync_api import expect

import cribbage as cb
from cribbage.storage import Profile
from cribbage.storage.library import Library
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    assert_accessible,
    assert_fits,
    button,
    press,
    reload,
    screenshot,
    set_look,
    settle,
)
from tests.browser.table_page import assert_nothing_overlaps, choose
from tests.coach.test_skunks import LOST, finished
from tests.games import at_the_lead, lay

LONG_HINT = "AC AD 3H 10H; pone; laid away 8D 9S; starter 10S; score 80-104"


def look(page, name, scrolls_down=True):
    for size in (DESKTOP, PHONE):
        set_look(page, size)
        assert_fits(page, scrolls_down)
        screenshot(page, f"skunks-{name}-{size['width']}", full_page=scrolls_down)
    assert_accessible(page)


def test_the_table_is_set_to_tournament_scoring_and_the_hint_follows(app):
    page = app.open(f"play?{urlencode({'position': LONG_HINT})}")
    choose(page, "Settings")
    page.get_by_label("Tournament rules").check()
    expect(page.locator(".cb-board-skunk")).to_have_count(1)
    expect(page.get_by_label("Skunks")).to_be_disabled()
    look(page, "settings", scrolls_down=False)
    settle(page)
    reload(page)
    expect(page.locator(".cb-board-skunk")).to_have_count(1)
    press(page, "Hint")
    expect(page.locator(".table-advice")).to_contain_text("You will hardly win, so get past 90")
    look(page, "hint", scrolls_down=False)
    assert_nothing_overlaps(page)


def test_the_analysis_board_ranks_and_plays_out_by_what_is_at_stake(app):
    page = app.open(f"analysis?{urlencode({'position': LOST})}", size=PHONE)
    moves = page.get_by_role("list", name="Your moves")
    expect(moves).to_contain_text("They skunk you")
    press(page, "Set up by tapping")
    page.get_by_role("combobox", name="Scoring").select_option("skunks")
    screenshot(page, "skunks-set-up")
    button(page.get_by_role("dialog"), "Analyse").click()
    expect(moves.get_by_role("button").first).to_contain_text("−1.000 games")
    expect(moves).to_contain_text("takes you past 90")
    button(page, "Play it out").click()
    expect(page.get_by_role("list", name="Expected games")).to_contain_text("−1.00")
    button(page, "Stop").click()
    look(page, "board")
    page.go_back()
    expect(moves.get_by_role("button").first).to_contain_text("to win")


def test_a_review_is_in_games_where_skunks_count(app):
    rules = cb.Rules(skunks=True)
    game = at_the_lead("KH KC QS QD", "5H 9C 8D 7S", starter="2H", rules=rules, start=(120, 89))
    entry = Library(Profile.local()).add(finished(lay(game, "KH 9C")))
    page = app.open(f"review?game={entry.id}&seat=1")
    expect(page.get_by_role("heading", name="Expected games")).to_be_visible()
    expect(page.get_by_role("radio", name="Games")).to_be_checked()
    button(page, "Next mistake").click()
    expect(page.locator(".review-comment")).to_contain_text("past 90")
    look(page, "review")
