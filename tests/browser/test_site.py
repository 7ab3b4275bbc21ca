"""The static site, used as a visitor with a phone would: online and offline."""

import gzip
import json
import re
from itertools import zip_longest

from playwright.sync_api import expect

from cribbage import analyze_discard
from cribbage.app.contents import ESSAYS
from cribbage.pages.shell import ROUTES
from cribbage.storage import Profile
from tests.browser import harness, seats
from tests.browser.harness import (
    assert_accessible,
    assert_fits,
    check_every_look,
    press,
    ready,
    reload,
    screenshot,
    type_number,
)
from tests.browser.learner import Learner
from tests.browser.site_data import import_profile, your_data
from tests.browser.static_host import Visitor, wait_until_kept
from tests.browser.table_page import Mouse, choose, hand, step, totals
from tests.browser.test_essays import CHARTS, DRAWN
from tests.browser.test_explorer import rows, type_cards
from tests.browser.test_shell import go, heading
from tests.browser.test_trainer import bubble, true_count
from tests.pages.test_friends_cards import finish
from tests.table.driving import new_table, play_until


def use_everything(page, seed, lesson, cards, tmp_path):
    profile = Profile.temporary()
    play_until(new_table(seed, profile, level="master", speed="instant"), "discard")
    import_profile(page, profile, tmp_path)
    go(page, "Play")
    if step(page) == "over":  # the last game stays on the table, and the new one is in the menu
        choose(page)
        page.get_by_role("button", name="deal 1").click()
    expect(page.locator(".table-plate").first).to_contain_text("Master")
    expect(hand(page)).to_have_count(6)
    Mouse(page).play_until("over")
    scores = totals(page)
    assert max(scores) == 121
    press(page, "Review")
    expect(heading(page)).to_contain_text("{}–{}".format(*scores))
    expect(page.get_by_role("img", name="Chance of winning for You")).to_be_visible()

    go(page, "Learn")
    learner = Learner(page, lesson)
    learner.acting(page.get_by_role("button", name=re.compile("^(Start|Continue)")).first.click)
    learner.finish()

    go(page, "Train")
    page.get_by_role("button", name="Count a hand").first.click()
    for _ in range(2):
        harness.settle(page)
        total = true_count(page).total
        type_number(page, total)
        expect(bubble(page)).to_contain_text("Yes, ")
        press(page, "Next")

    go(page, "Which two cards?")
    type_cards(page, cards)
    expect(rows(page).first).to_contain_text(f"{analyze_discard(cards)[0].net:.2f}")
    page.wait_for_function(DRAWN, arg=CHARTS["which-two-cards"])
    go(page, "Progress")
    expect(heading(page)).to_be_visible()


def test_everything_works_and_works_again_with_the_server_stopped(visitor, tmp_path):
    page = visitor.open()
    page.evaluate("window.sameLoad = true")
    page.get_by_role("link", name="Play", exact=True).tap()
    use_everything(ready(page), 1, "cards", "2h 3c 6d 7s 8c qd", tmp_path)
    assert page.evaluate("sameLoad") and len(page.workers) == 1
    wait_until_kept(page)
    page.close()

    visitor.host.stop()
    page = visitor.open("play.html")
    use_everything(page, 2, "fifteens", "ah 4c 4d 9s tc kd", tmp_path)
    expect(your_data(page)).to_contain_text(["2", "2"])  # games and lessons


def test_every_page_fits_and_back_retraces_them(visitor):
    page = visitor.open()
    links = page.get_by_role("link").evaluate_all("(links) => links.map((a) => a.href)")
    names = [*ROUTES, *(essay.page for essay in ESSAYS), "classroom", "licences"]
    assert set(links) == {f"{visitor.host.url}{name}.html" for name in names}
    harness.check_every_look(page, "site-landing", scrolls_down=True)
    page.set_viewport_size(harness.PHONE)
    page.get_by_role("link", name="Licences").click()
    for work in ("Cribbage Tutor", "Pyodide", "Python", "numpy", "fsrs", "plotly.js"):
        licence = page.locator("details", has=page.locator("summary", has_text=work)).first
        expect(licence).to_contain_text(re.compile("copyright", re.IGNORECASE))
    mixed = [it for pair in zip_longest(ESSAYS, ROUTES.values()) for it in pair if it]
    for entry in mixed:
        go(page, entry.title)
        if entry in ESSAYS:
            page.wait_for_function(DRAWN, arg=CHARTS[entry.page])
        expect(heading(ready(page))).to_have_count(1)
        harness.screenshot(page, f"site-{entry.title.strip('?')}", full_page=True)
        assert_fits(page, scrolls_down=entry.title != "Play")
        assert_accessible(page)
    for entry in mixed[-2::-1]:
        page.go_back()
        expect(page).to_have_title(f"{entry.title} · Cribbage Tutor")
        expect(heading(ready(page))).to_have_count(1)
    assert len(page.workers) == 1


def test_an_essay_is_read_and_pressed_before_python_has_arrived(visitor):
    visitor.host.withheld = [".bin"]
    page = visitor.open("every-hand.html")
    page.wait_for_function(DRAWN, arg=CHARTS["every-hand"])
    gallery = page.get_by_role("region", name="Example hands")
    gallery.get_by_role("button", name="29", exact=True).tap()
    expect(page.get_by_text("waiting for a connection")).to_be_visible()
    expect(page.get_by_role("progressbar", name="Loading")).to_have_attribute("aria-valuenow", "0")
    visitor.host.withheld = []
    expect(gallery).to_contain_text("4 hands score 29")
    expect(page.get_by_role("progressbar", name="Loading")).to_have_count(0)


def test_the_table_opens_without_numpy_and_goes_on_when_it_comes(visitor, site_folder):
    visitor.host.withheld = ["packs/numpy"]
    # The page's own download of it never ends, so Python has to fetch it when it is needed.
    visitor.context.add_init_script(
        """const real = fetch;
        fetch = (url) => (`${url}`.includes("packs/numpy") ? new Promise(() => {}) : real(url));"""
    )
    page = visitor.open("play.html")
    assert sum(path.stat().st_size for path in visitor.host.served) < 8e6
    choose(page, "Settings", "Master", "Instant", "Close")
    Mouse(page).press("Deal")
    expect(hand(page)).to_have_count(6)
    expect(page.get_by_text("Part of the app has not arrived")).to_be_visible()
    visitor.host.withheld = []
    Mouse(page).play_until("counted")

    essays = {"plotly.js", *(f"{essay.page}.html" for essay in ESSAYS)}
    files = [path for path in site_folder.rglob("*.*") if path.name not in essays]
    assert sum(len(gzip.compress(path.read_bytes(), 1)) for path in files) < 13e6


def test_it_can_be_put_on_a_home_screen(browser, host, tmp_path):
    options = harness.launch_options()
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
        page = Visitor(context, host).open()
        wait_until_kept(page)
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        manifest = tools.send("Page.getAppManifest")
        assert not manifest["errors"] and manifest["manifest"]["startUrl"] == host.url
        for icon in json.loads(manifest["data"])["icons"]:
            assert (host.folder / icon["src"]).exists()


def test_a_games_cards_go_to_a_friend_and_their_game_comes_back(app, visitor):
    finish(new_table(7, Profile.local(), target=61), 1)
    sender = app.open("play")
    press(sender, "Send these cards to a friend")
    screenshot(sender, "friend-send")
    query = sender.get_by_label("Link", exact=True).input_value().partition("?")[2]
    page = visitor.open(f"friend.html?{query}")
    screenshot(page, "friend-invited")
    press(page, "Play the same cards")
    choose(page, "Settings", "Instant", "Close")
    seats.play_until([page], "counted")
    seats.play_until([reload(page)], "over")
    screenshot(page, "friend-over")
    press(page, "Compare the games")
    expect(page.get_by_role("table", name="Choices in deal 1")).to_be_visible()
    reply = page.get_by_label("Link", exact=True).input_value()
    assert "/friend.html?cards=" in reply

    back = app.open("friend")
    back.get_by_label("A link that a friend has sent you").fill(reply)
    press(back, "Open it")
    expect(back.locator(".cb-bubble")).to_contain_text("that you both played")
    check_every_look(back, "friend-compared", scrolls_down=True)
