"""The Puzzles page in Chromium: in the app, on the static site, and in a class."""

from datetime import date
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from cribbage.classroom.school import School
from cribbage.puzzles.collection import Puzzle, puzzles
from cribbage.puzzles.daily import hands_from
from tests.browser.harness import PHONE, button, check_every_look, reload, screenshot, settle
from tests.classroom.wire import teachers_link

DAY = date(2031, 5, 17)
# Only a new Date is moved, so that timers and the site's Python keep the real clock.
CALENDAR = """Date = new Proxy(Date, { construct: (Real, given) =>
  new Real(...(given.length ? given : [sessionStorage.today ?? "2031-05-17T23:59"])) })"""


def press(page, name):
    settle(page)
    page.get_by_role("button", name=name).first.click()
    settle(page)


def play(page, cards):
    for code in cards.split():
        settle(page)
        page.locator(f".trainer-table button[data-card='{code}']").click()
    if " " in cards:
        button(page, "Send to crib").click()
    expect(page.locator(".trainer-options")).to_be_visible()


def at_the_address(page):
    page.wait_for_url("**puzzle=*")
    (position,) = parse_qs(urlsplit(page.url).query)["puzzle"]
    return next(puzzle for puzzle in puzzles() if puzzle.position == position)


def on_the_day(page):
    page.add_init_script(CALENDAR)
    expect(reload(page).locator(".puzzles-today")).to_contain_text("17 May")
    return page


def test_a_miss_is_explained_and_outlasts_the_analysis_board_back_and_a_reload(app):
    page = on_the_day(app.open("puzzles"))
    press(page, "Endings")
    puzzle, bubble = at_the_address(page), page.locator(".cb-bubble")
    expect(bubble).to_contain_text("You need")
    screenshot(page, "puzzles-asked")
    play(page, puzzle.tempting)
    expect(bubble).to_contain_text("Yours is the natural move")
    words = bubble.text_content()
    check_every_look(page, "puzzles-missed", scrolls_down=True)

    page.get_by_role("link", name="Analyse").click()
    expect(page).to_have_title("Analysis · Cribbage Tutor")
    page.go_back()
    expect(bubble).to_have_text(words)
    press(page, "Next")
    expect(page.locator(".trainer-options")).to_have_count(0)
    page.go_back()
    expect(bubble).to_have_text(words)
    expect(reload(page).locator(".cb-bubble")).to_have_text(words)
    press(page, "Puzzles")
    expect(page.locator(".puzzles-level")).to_contain_text("0 of 1")


def test_the_hand_of_the_day_on_the_static_site_across_midnight(visitor):
    page = on_the_day(visitor.open("puzzles.html"))
    first, second = hands_from(DAY, 2)
    press(page, "Solve it")
    page.wait_for_url("**day=2031-05-17")
    screenshot(page, "puzzles-day-asked")
    play(page, first.answer)
    screenshot(page, "puzzles-day-solved", full_page=True)
    press(page, "Share")
    link = f"{visitor.host.url}puzzles.html?day=2031-05-17"
    shared = f"Cribbage Tutor: hand of the day, 2031-05-17\n✓ Solved\n{link}"
    expect(page.get_by_role("textbox", name="Result")).to_have_value(shared)
    screenshot(page, "puzzles-share")
    press(page, "Close")
    press(page, "Puzzles")
    expect(button(page, "See your answer")).to_be_visible()

    page.evaluate("sessionStorage.today = '2031-05-18T00:01'")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    press(page, "Solve it")
    page.wait_for_url("**day=2031-05-18")
    play(page, second.tempting)
    expect(page.locator(".puzzles-tally")).to_have_text("18 May: 2 days in a row")


def test_a_teacher_sets_puzzles_and_sees_how_many_were_solved(start_server, tabs):
    server = start_server("classroom", "--host", "127.0.0.1")
    (group,), _ = School().classes()
    teacher = tabs.open(teachers_link(server))
    press(teacher, "Set an assignment")
    teacher.get_by_label("Puzzles", exact=True).check()
    teacher.get_by_role("group", name="How many").get_by_label("5", exact=True).check()
    screenshot(teacher, "puzzles-assign")
    button(teacher, "Assign").click()

    pupil = tabs.open(f"{server.url}/?class={group.code}", size=PHONE, stranger=True)
    pupil.get_by_label("Nickname").fill("North")
    pupil.keyboard.press("Enter")
    press(pupil, "I have written it down")
    press(pupil, "Start: Puzzles, difficulty 1")
    (work,) = group.assignments.all()
    for number, row in enumerate(work.settings["puzzles"], 1):
        expect(pupil.get_by_role("heading", name=f"Puzzle {number} of 5")).to_be_visible()
        play(pupil, Puzzle(*row).tempting if number == 2 else Puzzle(*row).answer)
        screenshot(pupil, "puzzles-pupil", full_page=True)
        press(pupil, "Next" if number < 5 else "Finish")
    expect(pupil.locator(".cb-bubble")).to_contain_text("You solved 4 of 5.")
    screenshot(pupil, "puzzles-pupil-done")
    expect(teacher.get_by_role("button", name="North")).to_contain_text("4 of 5 solved")
