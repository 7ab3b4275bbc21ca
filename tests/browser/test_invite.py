"""Friends on devices of their own, under `cribbage invite`."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import cribbage as cb
from cribbage.invitations import Invitations
from cribbage.storage import Profile
from cribbage.storage.library import Library
from cribbage.together.terms import Terms
from tests.browser import harness
from tests.browser.harness import PHONE, button, check_every_look, press, reload
from tests.browser.proxy import Proxy
from tests.browser.seats import bar_says, play_until, sit_down, start_playing
from tests.browser.servers import wait_until
from tests.browser.table_page import assert_nothing_overlaps, expect_step, hand, totals
from tests.classroom.wire import Device, teachers_link

MARKUP = "<b>Zoë</b>"


@pytest.fixture
def proxy(tmp_path):
    running = Proxy(tmp_path)
    yield running
    running.cut()


def cards(page):
    return hand(page).evaluate_all("(all) => all.map((card) => card.dataset.card)")


def set_table(host):
    press(host, "New table")
    for option in ("Short game", "The players"):
        host.get_by_role("radio", name=option, exact=True).check()
    host.get_by_label("Muggins").check()
    host.get_by_label("Pace").select_option("instant")
    check_every_look(host, "invite-new-table", scrolls_down=True)
    press(host, "Set the table")
    return host.get_by_label("Link", exact=True).first.input_value()


def test_a_whole_game_through_nginx_with_a_cut_a_reload_and_a_killed_server(
    start_server, tabs, proxy
):
    server = start_server("invite", "--url", proxy.url)
    assert re.search(rf"friend's link is {proxy.url}\?table=\w{{8}}\n", server.output)
    proxy.start(server.port)
    host = tabs.open(teachers_link(server))
    link = set_table(host)
    check_every_look(host, "invite-host", scrolls_down=True)
    guest = tabs.open(link, size=PHONE, stranger=True)
    assert all(
        it["secure"] and it["httpOnly"]
        for it in guest.context.cookies()
        if "cribbage" in it["name"]
    )
    harness.screenshot(guest, "invite-guest")
    harness.assert_accessible(guest)
    sit_down(guest, MARKUP)
    sit_down(host, "North")
    pages = host, guest

    play_until(pages, "discard")
    press(guest, "Say…")
    press(guest, "Good luck!")
    bar_says(host, f"{MARKUP}: “Good luck!”")
    check_every_look(host, "invite-seat")
    assert_nothing_overlaps(guest)
    held = cards(guest)
    assert cards(reload(guest)) == held
    play_until(pages, "counted")
    harness.screenshot(guest, "invite-counted")

    proxy.cut()
    press(host, "Next")
    expect(guest.get_by_text("The connection is lost or slow")).to_be_visible()
    bar_says(host, f"{MARKUP} is away.")
    for page, name in ((host, "away"), (guest, "cut-off")):
        harness.screenshot(page, f"invite-{name}")
    proxy.start(server.port)
    bar_says(host, f"Waiting for {MARKUP}.")
    expect_step(guest, "counted")

    play_until(pages, "discard")
    held, scores = [cards(page) for page in pages], totals(host)
    server.kill()
    with host.expect_navigation(), guest.expect_navigation():
        server.start()
    for page in pages:
        expect_step(harness.ready(page), "discard")
    assert [cards(page) for page in pages] == held and totals(guest) == scores

    play_until(pages, "over")
    assert totals(host) == totals(guest) and max(totals(host)) == 61
    titles = {page.locator(".table-result h2").inner_text()[:7] for page in pages}
    assert (
        "You win" in titles
        and len(titles) == 2
        and not guest.locator(".cb b:text-is('Zoë')").count()
    )
    harness.screenshot(guest, "invite-result")
    assert_nothing_overlaps(guest)
    press(guest, "Menu")
    with guest.expect_download() as saved:
        guest.get_by_role("button", name="Save the record").click()
    assert list(cb.read_record(saved.value.path()).scores) == totals(guest)
    guest.keyboard.press("Escape")
    press(guest, "Review")
    expect(guest.locator(".review-head h1")).to_contain_text(MARKUP)
    harness.screenshot(guest, "invite-review")
    assert wait_until(Library(Profile.local()).own_games, "the host's history")[0].seat == 0
    press(guest, "Back to the table")
    press(guest, "Rematch")
    bar_says(host, "would like another game")
    press(host, "Rematch")
    expect_step(guest, "deal")
    for page in pages:  # Voilà complains of the connections that were lost
        page.faults[:] = [
            fault for fault in page.faults if not re.search("ebSocket|fetch|onnection|ernel", fault)
        ]


def test_a_page_waits_for_a_kernel_that_is_at_work(start_server, tabs, home):
    code = Invitations().set_table(Terms(), ["friend", "computer"])
    server = start_server("invite", "--host", "127.0.0.1")
    guest = tabs.open(f"{server.url}/?table={code}", size=PHONE, stranger=True)
    guest.get_by_label("Your nickname").fill("North")
    guest.evaluate("window.isFirstLoad = true")

    def says_busy(response):
        return "api/kernels" in response.url and response.json()["execution_state"] == "busy"

    (kernel,) = server.kernels()
    with closing(sqlite3.connect(home / "invitations" / "tables.sqlite3")) as tables:
        tables.execute("BEGIN IMMEDIATE")  # holds the press until the kernel can be paused in it
        with guest.expect_response(says_busy):
            button(guest, "Sit down").click()
        kernel.suspend()
    try:
        expect(guest.get_by_text("The connection is lost or slow")).to_be_visible()
        for _ in range(2):
            guest.wait_for_event("response", says_busy)
    finally:
        kernel.resume()
    expect(guest.locator(".table")).to_be_visible()
    assert guest.evaluate("window.isFirstLoad")


def test_a_partnership_deal_among_four_and_no_more(start_server, tabs):
    code = Invitations().set_table(Terms("four-player", speed="instant"), ["friend"] * 4)
    server = start_server("invite", "--host", "127.0.0.1", "--seats", "4")
    pages = [tabs.open(f"{server.url}/?table={code}", size=PHONE, stranger=True) for _ in range(4)]
    button(pages[0], "Sit down, as partner to the next to come").first.wait_for()
    sit_down(pages[0], "North", "Sit down, as partner to the next to come")
    harness.screenshot(pages[1], "invite-partners")
    sit_down(pages[1], "South", "Sit down, as partner to North")
    for page, name in zip(pages[2:], ("East", "West"), strict=True):
        button(page, "Sit down").wait_for()
        sit_down(page, name)
    stranger = Device(server)
    status, text = stranger.fetch(f"/?table={code}")
    assert status == 503 and "The room is full" in text
    assert [stranger.fetch(f"/{page}")[0] for page in ("host", "play", "your-data", "teacher")] == [
        403,
        404,
        404,
        404,
    ]

    play_until(pages, "discard")
    assert len({card for page in pages for card in cards(page)}) == 20
    expect(pages[0].locator(".table-seat", has_text="South")).to_contain_text("Partner")
    harness.screenshot(pages[0], "invite-four")
    assert_nothing_overlaps(pages[0])
    play_until(pages, "counted")
    for page in pages:
        start_playing(page, "discard")
    for page in pages:
        expect_step(page, "discard")
    game = Invitations().tables.find(code).playing.game
    assert len(game.deals) == 2 and all(totals(page) == [*game.scores] for page in pages)
