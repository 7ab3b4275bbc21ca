"""A game from a real board, entered by touch and reviewed, in the app and on the static site."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import cribbage as cb
from tests.browser import harness
from tests.browser.harness import button, check_every_look, ready, reload, settle
from tests.browser.table_page import hand

KEYS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", "?": "A card not known", "go": "Go"}


@pytest.fixture(params=["app", "site"])
def phone(request, browser):
    """The Review page, on a screen that is touched."""
    if request.param == "site":
        yield request.getfixturevalue("visitor").open("review.html")
        return
    app = request.getfixturevalue("app")
    context = browser.new_context(viewport=harness.PHONE, has_touch=True, reduced_motion="reduce")
    context.add_cookies(request.getfixturevalue("tabs").context.cookies())
    page = context.new_page()
    faults = harness.watch(page)
    page.goto(f"{app.url}/review")
    yield ready(page)
    context.close()
    assert not faults


def keys(page, names):
    for name in names.split(","):
        button(page.locator(".review-keys"), KEYS.get(name, name)).tap()


def line(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def test_three_deals_are_entered_by_touch_and_a_mistake_is_tried_again(phone):
    page = phone
    button(page, "Enter a game").tap()
    line(page, "Total: You").tap()
    keys(page, "1,6,Next,9,Next deal")
    keys(page, "4,5,6,6,9,K,9,K,K,4,8,6")
    expect(page.locator(".review-keys")).to_contain_text("The count is 18. Opponent’s turn.")
    harness.assert_fits(page, scrolls_down=True)
    harness.screenshot(page, "review-entry-touch")
    expect(page.locator(".cb-rank-pad")).to_be_in_viewport(ratio=1)
    settle(page)

    reload(page)
    expect(line(page, "The play")).to_have_value("4 8 6")
    line(page, "The play").tap()
    keys(page, "7,6,10,5,Q,Next,3,5,Next,1,9,Next deal")
    expect(page.locator(".review-remarks")).to_contain_text("19 points, from 16 to 35")
    button(page, "Deal 1").tap()
    line(page, "Total: You").tap()
    keys(page, "Erase,7")
    button(page, "Deal 3").tap()
    keys(page, "2,3,J,Q,Next,Skip,Skip,K,J,?,Next,4,9,Next,2,7")
    expect(page.locator(".review-remarks")).to_have_text("")
    button(page, "Review it").tap()

    expect(page.get_by_role("heading", level=1)).to_have_text("You stopped at 49–27")
    unjudged = page.get_by_role("list", name="Not judged")
    expect(unjudged).to_contain_text("Deal 1. Neither the hand nor the play is known.")
    expect(unjudged).to_contain_text("after 2 cards: the next is not known")
    page.locator(".review-moves summary").filter(has_text="Deal 2").tap()
    page.get_by_role("list", name="Moves of deal 2").get_by_text("Costly").tap()
    expect(page.locator(".review-comment")).to_contain_text("Better to play the 5")
    mistake = cb.Position(
        "4 5 6 6", False, laid_away="9 K", starter="K", play="4 8 6 7", scores=(17, 12)
    )
    page.get_by_role("link", name="Analysis board").tap()
    page.wait_for_url("**/analysis*")
    assert cb.parse_position(parse_qs(urlsplit(page.url).query)["position"][0]) == mistake
    expect(page.locator(".review-game")).to_have_count(0)
    page.go_back()

    page.get_by_role("link", name="Try again").tap()
    page.wait_for_url("**/play*")
    expect(page.locator(".review-game")).to_have_count(0)
    expect(hand(page)).to_have_count(2)
    expect(page.locator(".table-count")).to_contain_text("25")
    page.locator(".table-hand").get_by_role("button", name=re.compile("^5 of")).tap()
    expect(page.locator(".cb > [role=log]")).to_contain_text("You peg 5 for a run of five")


def test_a_game_is_typed_then_corrected(app):
    page = app.open("review?enter=new")
    page.get_by_role("radio", name="Opponent").check()
    line(page, "Your cards").click()
    for text in ("4h 5c 6d 6s 9c kd", "9 k", "k", "4 8 9"):
        page.keyboard.type(text)
        page.keyboard.press("Enter" if text != "4 8 9" else "End")
    expect(page.locator(".review-remarks")).to_contain_text("9 cannot be played at a count of 12")
    check_every_look(page, "review-entry", scrolls_down=True)
    line(page, "The play").fill("4 8 6 7 6 (31-2) 10 5 15-2 Q")
    page.keyboard.press("Enter")
    page.keyboard.type("121\n10")
    harness.screenshot(page, "review-entry-totals")
    page.keyboard.press("Enter")
    expect(page.get_by_role("list", name="Does not add up")).to_contain_text("cards make 18")
    page.get_by_role("list", name="Moves of deal 1").get_by_text("The count is 31").click()
    expect(page.locator(".review-table .cb-marked")).to_have_count(1)
    check_every_look(page, "review-in-part", scrolls_down=True)

    harness.press(page, "Correct this game")
    line(page, "Total: You").fill("18")
    button(page, "Review it").dblclick()
    expect(page.get_by_role("heading", level=1)).to_have_text("You stopped at 18–10")
    expect(page.get_by_role("list", name="Does not add up")).to_have_count(0)
    harness.press(page, "Games")
    expect(page.get_by_role("list", name="Past games").get_by_role("button")).to_have_count(1)
