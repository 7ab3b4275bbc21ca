"""A teacher and their pupils, each in a browser of their own."""

import csv
import re

import pytest
from playwright.sync_api import expect

from cribbage import score_hand
from cribbage.classroom.school import School
from tests.browser.harness import PHONE, check_every_look, press, reload, type_number
from tests.browser.servers import wait_until
from tests.classroom.samples import GAME, LESSON, Teacher, fill_with_work
from tests.classroom.wire import teachers_link

pytestmark = pytest.mark.slow

NICKNAMES = ["<b>Zoë</b>", "=1+1", "North"]


@pytest.fixture
def server(start_server):
    return start_server("classroom", "--host", "127.0.0.1")


@pytest.fixture
def group(server):
    (first,), _ = School().classes()
    return first


def shows(page, text):
    expect(page.locator(".cb-body").first).to_contain_text(text)


def join(page, nickname):
    """By keyboard alone. Returns the personal code."""
    expect(page.get_by_label("Nickname")).to_be_focused()
    page.keyboard.type(nickname)
    page.keyboard.press("Enter")
    code = page.locator(".pupil-big-code").inner_text()
    page.keyboard.press("Escape")
    shows(page, f"Hello, {nickname}")
    return code


def cards_in(page):
    return page.locator("[data-card]").evaluate_all("(all) => all.map((card) => card.dataset.card)")


def do_drills(page, length, total):
    """Answers each hand with the `total` of its count, and returns the hands."""
    hands = []
    for _ in range(length):
        expect(page.locator(".cb-pad")).to_be_visible()
        hands.append(cards := cards_in(page))
        is_crib = "crib" in page.locator(".cb-bubble").inner_text()
        type_number(page, total(score_hand(cards[:4], cards[4], is_crib)))
        next_button = page.locator("[aria-keyshortcuts=N]")
        expect(next_button).to_be_visible()
        if len(hands) < length:
            page.keyboard.press("n")
    return hands


def test_a_teacher_and_three_pupils_go_through_a_period(server, tabs):
    teacher = tabs.open(teachers_link(server))
    assert "key" not in teacher.url
    code = teacher.locator(".teach-class-code").inner_text()
    expect(teacher).to_have_url(f"{server.url}/teacher?class={code}&tab=class")
    pupils = [tabs.open(f"{server.url}/?class={code}", stranger=True) for _ in NICKNAMES]
    for page, nickname in zip(pupils, NICKNAMES, strict=True):
        join(page, nickname)
    shows(teacher, "3 pupils here")

    press(teacher, "Set an assignment")
    teacher.get_by_label("Drill set", exact=True).check()
    press(teacher, "Pairs")
    teacher.get_by_label("5", exact=True).check()
    press(teacher, "Assign")
    for page in pupils:
        press(page, "Start: Pairs, medium")
    press(pupils[2], "I need help")
    expect(teacher.get_by_role("region", name="May need help")).to_contain_text("NorthHand up")
    pupils[2].locator(".cb-embed .cb").focus()
    dealt = [
        do_drills(page, 5, lambda count, error=error: count.total + error)
        for page, error in zip(pupils, (0, 2, 0), strict=True)
    ]
    assert dealt[0] == dealt[1] == dealt[2]
    shows(teacher, "3 of 3 finished")
    expect(teacher.get_by_role("button", name="=1+1")).to_contain_text("0 of 5 right")

    press(teacher, "Projector")
    press(teacher, "Choose the cards")
    teacher.get_by_label("Cards", exact=True).fill("4h 5c 6d 6s cut jc")
    press(teacher, "Start")
    for page, total in zip(pupils, (14, 12, 14), strict=True):
        shows(page, "How many points are in this hand?")
        type_number(page, total)
    shows(teacher, "3 of 3 answered")
    teacher.get_by_role("button", name="Show the chart").dblclick()
    chart = teacher.get_by_role("list", name="The class's answers").get_by_role("listitem")
    expect(chart).to_have_text(["121 pupil", "142 pupils"])
    assert not any("ifteen two" in page.content() for page in (teacher, *pupils))
    press(teacher, "Reveal the answer")
    shows(teacher, "Total 14")
    shows(pupils[0], "You answered 14: right!")
    shows(pupils[1], "You answered 12. ")
    press(teacher, "End the activity")
    expect(pupils[0].locator(".cb-embed")).to_be_visible()

    for tab in ("Class", "Skills", "Pupils"):
        press(teacher, tab)
        for nickname in NICKNAMES:
            shows(teacher, nickname)
        expect(teacher.locator("b", has_text=re.compile("^Zoë$"))).to_have_count(0)
    press(teacher, "Assignments")
    with teacher.expect_download() as saved:
        press(teacher, "Results CSV")
    with saved.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1:] == [
            ["<b>Zoë</b>", "100", "5"],
            ["'=1+1", "100", "0"],
            ["North", "100", "5"],
        ]

    for page in pupils:
        page.close()
    wait_until(lambda: len(server.kernels()) == 1, "the closed tabs' kernels to end")


def test_a_pupil_resumes_after_a_sleep_a_crash_and_a_change_of_device(server, group, tabs):
    teacher = Teacher(School(), group)
    teacher.do(**LESSON)
    page = tabs.open(f"{server.url}/?class={group.code}")
    code = join(page, "North")
    press(page, "Start: Fifteens")
    press(page, "Next")
    place = page.locator(".cb-embed .cb-bubble").inner_text()

    def comes_back():
        expect(page.get_by_text("The connection is lost").first).to_be_visible()
        expect(page.get_by_text("The connection is lost").locator("visible=true")).to_have_count(1)
        with page.expect_navigation():
            page.get_by_role("button", name="Reload").first.click()
        expect(page.locator(".cb-embed .cb-bubble")).to_have_text(place, use_inner_text=True)

    # While a laptop sleeps, the server gives up its kernel.
    (kernel,) = server.kernels()
    kernel_id = re.search(r'"kernelId": "([\w-]+)"', page.content())[1]
    xsrf = next(each["value"] for each in page.context.cookies() if each["name"] == "_xsrf")
    page.request.post(f"{server.url}/voila/api/shutdown/{kernel_id}", headers={"X-XSRFToken": xsrf})
    wait_until(lambda: not kernel.is_running(), "the kernel to end")
    comes_back()

    server.kill()
    server.start()
    comes_back()

    phone = tabs.open(server.url, size=PHONE, stranger=True)
    phone.get_by_label("Yes").check()
    phone.get_by_label("Class code").fill(group.code.lower())
    phone.get_by_label("Personal code", exact=True).fill("CCC CCC")
    press(phone, "Join")
    shows(phone, "Nobody in this class has that personal code")
    phone.get_by_label("Personal code", exact=True).fill(code)
    press(phone, "Join")
    expect(phone.locator(".cb-embed .cb-bubble")).to_have_text(place, use_inner_text=True)


def test_the_roster_and_the_worksheet(server, group, tabs):
    page = tabs.open(teachers_link(server))
    press(page, "Pupils")
    press(page, "Add pupils")
    roster = "Class list\r\nLast name;First name\r\n;\r\nOne;Zoë\r\nTwo;<i>North</i>\r\n"
    upload = {"name": "class.csv", "mimeType": "text/csv", "buffer": roster.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(upload)
    press(page, "Add 2 pupils")
    assert [pupil.nickname for pupil in group.pupils.all()] == ["<i>North</i>", "Zoë"]
    page.emulate_media(media="print")
    expect(page.locator(".teach-slips li > b")).to_have_text(["<i>North</i>", "Zoë"])
    expect(page.locator(".teach-slips")).to_be_visible()
    page.emulate_media(media="null")

    press(page, "Worksheets")
    expect(page.locator(".teach-key li")).to_have_count(12)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
    expect(reload(page).locator(".teach-key li")).to_have_count(12)

    press(page, "Class settings")
    press(page, "Delete this class")
    press(page, "Delete the class")
    page.get_by_label("Name of the class").fill("Period 4")
    press(page, "Create the class")
    shows(page, "Nobody is here yet")
    assert [each.name for each in School().classes()[0]] == ["Period 4"]


def test_every_page_fits_and_is_accessible(server, group, tabs):
    def check(page, name, scrolls_down=True):
        check_every_look(page, f"classroom-{name}", scrolls_down)

    teacher = tabs.open(teachers_link(server))
    check(teacher, "empty")
    pupil = tabs.open(f"{server.url}/?class={group.code}", stranger=True)
    check(pupil, "join", scrolls_down=False)
    fill_with_work(group, 6, weeks=1)
    Teacher(School(), group).do(**GAME, title="W" * 40)
    join(pupil, "W" * 40)
    check(pupil, "pupil")
    press(pupil, "Start: " + "W" * 40)
    press(pupil, "Deal")
    press(pupil, "I need help")
    check(pupil, "game", scrolls_down=False)

    shows(teacher, "Hand up")
    for tab in ("Class", "Assignments", "Pupils", "Worksheets", "Skills"):
        press(teacher, tab)
        check(teacher, tab.lower())
    press(teacher, "Player 2")
    check(teacher, "one-pupil")
    press(teacher, "Done")

    press(teacher, "Projector")
    check(teacher, "lobby")
    press(teacher, "Full screen")
    expect(teacher.locator(".teach-stage:fullscreen")).to_be_visible()
    press(teacher, "Full screen")
    expect(teacher.locator(":fullscreen")).to_have_count(0)
    press(teacher, "Their crib")
    shows(pupil, "Which two go to their crib?")
    for place in (0, 1):
        pupil.locator("button.cb-card").nth(place).click()
    press(pupil, "Send to crib")
    check(pupil, "discard", scrolls_down=False)
    press(teacher, "Reveal the answer")
    check(teacher, "discard-revealed")
    press(teacher, "End the activity")

    press(teacher, "Start the experiment")
    type_number(pupil, 8)
    press(teacher, "Start dealing")
    press(pupil, "Deal 100")
    press(teacher, "Reveal the exact odds")
    shows(teacher, "100hands dealt")
    shows(pupil, "It comes up in 8.8% of all hands.")
    check(teacher, "experiment")
    check(pupil, "dealing", scrolls_down=False)


def test_a_lost_connection_is_reported_once_in_an_assignment(server, group, tabs):
    Teacher(School(), group).do(**LESSON)
    page = tabs.open(f"{server.url}/?class={group.code}", stranger=True)
    join(page, "North")
    page.get_by_role("button", name="Start").first.click()
    expect(page.locator(".cb-embed .cb[data-ready]")).to_be_visible()
    server.kill()
    banners = page.get_by_text("The connection is lost")
    expect(banners).to_have_count(1)
    expect(banners.filter(visible=True)).to_have_count(1)
    page.faults.clear()  # Voilà complains too
