"""The analysis board, used as a club player with a phone would, in both hosts."""

import re

import pytest
from playwright.sync_api import expect

import cribbage as cb
from cribbage.wording import percent
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    SHORT_SCREENS,
    a_moment_later,
    assert_fits,
    button,
    check_every_look,
    press,
    ready,
    reload,
    screenshot,
    set_look,
    settle,
)

LEAD = "4 5 6 J; pone; score 108-112"


def line(page):
    return page.get_by_role("textbox", name="Position")


def moves(page):
    return page.get_by_role("list", name="Your moves").get_by_role("button")


def ask(page, text):
    line(page).fill(text)
    line(page).press("Enter")
    settle(page)


def walk(page, target):
    a_moment_later(page)
    target.click()
    settle(page)


@pytest.fixture(params=["app", "site"])
def board(request):
    """With the way to press things in that host."""
    if request.param == "site":
        return request.getfixturevalue("visitor").open("analysis.html"), "tap"
    return request.getfixturevalue("app").open("analysis", size=PHONE), "click"


def test_a_position_is_set_up_by_touch_played_out_and_played_on(board):
    page, touch = board
    form = page.get_by_role("dialog")

    def tap(*names, role="button"):
        for name in names:
            getattr(form.get_by_role(role, name=re.compile(f"^{name}\\b")), touch)()

    press(page, "Set up by tapping")
    tap("Clear all", "4", "5", "6", "Analyse")
    expect(form.get_by_role("alert")).to_contain_text("not 3")
    tap("jack")
    tap("Theirs", role="radio")
    form.get_by_role("textbox", name="Your score").fill("108")
    form.get_by_role("textbox", name="Their score").fill("112")
    screenshot(page, f"analysis-set-up-{touch}")
    tap("Analyse")
    expect(line(page)).to_have_value(LEAD)
    expect(moves(page).first).to_contain_text(percent(cb.analyze(LEAD)[0].win, 1))
    expect(page.get_by_text("averaged over: your discard, the starter")).to_be_visible()

    button(page, "Play it out").click()
    said = page.locator(".analysis-conclusion")
    expect(said).to_contain_text(re.compile(r"After \d\d+ games"))
    button(page, "Stop").click()
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"After [\d,]+ games"))
    expect(button(page, "Carry on")).to_be_enabled()
    stopped = said.text_content()
    screenshot(page, f"analysis-rolled-{touch}", full_page=True)
    page.wait_for_timeout(700)
    assert said.text_content() == stopped

    press(page, "Play from here")
    tap("Gentle", role="radio")
    tap("Play")
    hand = page.get_by_role("group", name="Your hand").get_by_role(
        "button", name=re.compile(" of ")
    )
    expect(hand).to_have_count(4)
    assert "level=gentle" in page.url
    page.go_back()
    expect(line(page)).to_have_value(LEAD)


def test_a_line_is_walked_stepped_back_reloaded_and_copied(app):
    page = app.open("analysis", size=DESKTOP)
    ask(page, "8-9-10-10 my crib, they led an 8, at 34-36")
    check_every_look(page, "analysis", scrolls_down=True)
    moves(page).nth(1).dblclick()
    expect(line(page)).to_have_value("8 9 10 10; dealer; play 8 8; score 36-36")
    walk(page, page.get_by_role("button", name="three of a kind"))
    walked = "8 9 10 10; dealer; play 8 8 8; score 36-42"
    expect(line(page)).to_have_value(walked)
    expect(page.get_by_role("rowheader")).to_have_text(["At first", "Laid 8", "Laid 8"])

    reload(page)
    press(page, "Step back")
    check_every_look(page, "analysis-replies", scrolls_down=True)
    press(page, "Step back")
    expect(moves(page)).to_have_count(3)
    page.go_back()
    page.go_back()
    expect(line(page)).to_have_value(walked)

    page.context.grant_permissions(["clipboard-read"])
    press(page, "Copy as a link or as text")
    screenshot(page, "analysis-copy")
    press(page, "Copy the text")
    assert page.evaluate("navigator.clipboard.readText()") == repr(cb.analyze(walked))
    press(page, "Copy the link")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(line(page)).to_have_value(walked)


def test_a_refused_position_keeps_what_was_typed(app):
    page = app.open("analysis?position=8+8+8+8;dealer;play+8", size=PHONE)
    expect(page.get_by_text("a deck has four")).to_be_visible()
    expect(line(page)).to_have_value("8 8 8 8;dealer;play 8")
    ask(page, "<b>5 5 6 7 J K")
    expect(page.get_by_text("Say who deals").or_(page.get_by_text("is not a card"))).to_be_visible()
    expect(line(page)).to_have_value("<b>5 5 6 7 J K")
    ask(page, "5H 5C 6D 7S JC KD dealer")
    expect(page.locator(".cb-notice")).to_have_count(0)
    page.get_by_role("combobox", name="at least").select_option("12")
    best = cb.analyze("5H 5C 6D 7S JC KD dealer")[0]
    expect(moves(page).first).to_contain_text(f"{best.at_least(12):.0%} for 12+")
    screenshot(page, "analysis-discard")
    press(page, "Set up by tapping")
    for size in SHORT_SCREENS:
        set_look(page, size)
        screenshot(page, f"analysis-set-up-{size['width']}")
        assert_fits(page, scrolls_down=True)


def test_a_lesson_a_drill_and_the_explorer_lead_here_in_one_tap(app, home):
    (home / "lessons").mkdir(parents=True, exist_ok=True)
    step = 'kind = "discard"\ntext = "Which two?"\ncards = "5H 5C JD QS 2C 9D"\ndealer = "you"'
    (home / "lessons" / "mine.toml").write_text(f'title = "Mine"\n[[step]]\n{step}\n')
    page = app.open("learn?lesson=own-mine")
    link = page.get_by_role("link", name=re.compile("^Analys(e|is board)$"))
    expect(link).to_have_count(0)
    for card in cb.analyze("5H 5C JD QS 2C 9D dealer")[0].cards:
        press(page, card.name)
    press(page, "Send to crib")
    link.click()
    expect(line(page)).to_have_value("2C 5C 5H 9D JD QS; dealer")

    page.goto(f"{app.url}/train?drill=play")
    ready(page)
    page.get_by_role("group", name="Your hand").locator("button:not([aria-disabled])").first.click()
    link.click()
    expect(moves(page).first).to_contain_text("Best")
    page.go_back()
    expect(page.get_by_text("How the choices compare")).to_be_visible()

    page.goto(f"{app.url}/which-two-cards?hand=2-3-6-7-8-Q&seat=pone&mine=100&theirs=90")
    expect(link).to_have_attribute("href", re.compile("100-90"))
    link.click()
    expect(line(page)).to_have_value("2 3 6 7 8 Q; pone; score 100-90")
