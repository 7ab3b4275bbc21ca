"""What the static site stores: across a closed browser, two tabs, a full disk and a new version."""

import json
import shutil
from contextlib import contextmanager, suppress

import psutil
import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from cribbage.storage import Profile, migrations
from cribbage.storage.games import MAIN_SLOT, GameStore
from tests.browser import harness
from tests.browser.harness import press, ready, reload
from tests.browser.learner import Learner
from tests.browser.servers import still_running, wait_until
from tests.browser.site_data import exported_profile, import_file, import_profile, your_data
from tests.browser.static_host import Visitor, build_site, wait_until_kept
from tests.browser.table_page import Mouse, away_from, hand, totals, wait_for_turn
from tests.browser.test_shell import go
from tests.storage.test_released_data import VERSION_1
from tests.table.driving import new_table, play_until


@contextmanager
def own_browser(browser, host, folder):
    """A browser that keeps what it stores in `folder`, as a real one does."""
    options = harness.launch_options() | {"viewport": harness.PHONE}
    someone = Visitor(browser.browser_type.launch_persistent_context(folder, **options), host)
    try:
        yield someone
    finally:
        with suppress(PlaywrightError):  # a test may have killed it
            someone.context.close()
    assert not someone.faults


def in_mid_play(visitor, tmp_path):
    profile = Profile.temporary()
    play_until(new_table(3, profile, speed="instant"), "play")
    page = visitor.open("your-data.html")
    import_profile(page, profile, tmp_path)
    go(page, "Play")
    Mouse(page).play_until("play")
    return page


def table(page):
    wait_for_turn(page)
    return totals(page), hand(page).evaluate_all("(cards) => cards.map((it) => it.dataset.card)")


def play_a_card(page):
    cards = hand(page).count()
    Mouse(page).play()
    expect(hand(page)).to_have_count(cards - 1)
    Mouse(page).play_until("play", "go", "counted")


def test_a_game_resumes_after_the_browser_is_killed_and_after_it_is_closed(browser, host, tmp_path):
    folder = tmp_path / "browser"
    with own_browser(browser, host, folder) as someone:
        page = in_mid_play(someone, tmp_path)
        play_a_card(page)
        before = table(page)
        started = psutil.Process().children(recursive=True)
        ours = [it for it in started if still_running(it) and str(folder) in " ".join(it.cmdline())]
        for process in ours:
            process.kill()
        wait_until(lambda: ours and not any(map(still_running, ours)), "the browser to die")
    with own_browser(browser, host, folder) as someone:
        page = someone.open("play.html")
        assert table(page) == before
        play_a_card(page)
        before = table(page)
        wait_until_kept(page)
    host.stop()
    with own_browser(browser, host, folder) as someone:
        assert table(someone.open("play.html")) == before


def test_two_tabs_keep_each_others_work(visitor, tmp_path):
    first = in_mid_play(visitor, tmp_path)
    second = visitor.open("learn.html")
    learner = Learner(second, "cards")
    learner.acting(lambda: learner.press("Start"))
    learner.finish()
    play_a_card(first)

    go(second, "Play")
    assert table(second) == table(first)
    with away_from(first):
        play_a_card(second)
    assert table(first) == table(second)

    # Both press at once. One move is made, and both tabs come to show it.
    cards = hand(first).count()
    at_once = """(at) => {
      const legal = "[aria-label='Your hand'] button:not([aria-disabled=true], :disabled)";
      setTimeout(() => document.querySelector(legal).click(), at - Date.now());
    }"""
    moment = first.evaluate("Date.now() + 500")
    for page in (first, second):
        page.evaluate(at_once, moment)
    for page in (first, second):
        expect(hand(page)).to_have_count(cards - 1)
    wait_until(lambda: table(first) == table(second), "the tabs to agree")
    shown = table(first)
    first.close()
    assert table(reload(second)) == shown
    expect(your_data(second)).to_contain_text(["0", "1"])


def test_with_storage_full_play_goes_on_and_is_saved_when_there_is_room(browser, host, tmp_path):
    with own_browser(browser, host, tmp_path / "browser") as someone:
        wait_until_kept(in_mid_play(someone, tmp_path))
    # Started anew, because Chromium remembers for a while how much room there was.
    with own_browser(browser, host, tmp_path / "browser") as someone:
        tools = someone.context.new_cdp_session(someone.context.pages[0])
        origin = f"http://127.0.0.1:{host.port}"
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        page = someone.open("play.html")
        banner = page.locator(".cb-banners")
        play_a_card(page)
        expect(banner).to_contain_text("storage is full")
        harness.screenshot(page, "site-full")
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        play_a_card(page)
        expect(banner).to_be_empty()
        shown = table(page)
        assert table(reload(page)) == shown


def test_with_storage_refused_play_goes_on_and_can_be_exported(browser, host, tmp_path):
    settings = tmp_path / "browser" / "Default" / "Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    with own_browser(browser, host, tmp_path / "browser") as someone:
        page = in_mid_play(someone, tmp_path)
        expect(page.locator(".cb-banners")).to_contain_text("nothing is saved")
        play_a_card(page)
        harness.screenshot(page, "site-refused")
        scores, _ = table(page)
        assert list(GameStore(exported_profile(page)).latest(MAIN_SLOT).game().scores) == scores


@pytest.mark.parametrize("granted", [True, False])
def test_an_export_is_suggested_unless_the_browser_promises_to_keep_things(visitor, granted):
    visitor.context.add_init_script(
        f"""navigator.storage.persist = async () => (window.asked = true) && {json.dumps(granted)};
        navigator.storage.persisted = async () => Boolean(window.asked) && {json.dumps(granted)};"""
    )
    page = visitor.open()
    reminder = page.get_by_text("export them now and then")
    expect(reminder).to_have_count(0)
    page.get_by_role("link", name="Play", exact=True).click()
    press(ready(page), "Deal")
    assert page.evaluate("asked")
    go(page, "Progress")
    harness.settle(page)
    expect(reminder).to_have_count(0 if granted else 1)
    if not granted:
        harness.screenshot(page, "site-reminder")
        press(page, "Not now")
        expect(reload(page).get_by_text("export them")).to_have_count(0)
        go(page, "Your data")
        expect(reminder).to_be_visible()


def test_a_released_export_opens_and_erasing_leaves_nothing(visitor):
    page = visitor.open("your-data.html")
    import_file(page, VERSION_1 / "export.json")
    games = GameStore(exported_profile(reload(page))).finished()
    assert [saved.game().scores for saved in games] == [(103, 121), (92, 121)]
    expect(page.get_by_role("button", name="Restore")).to_have_count(1)
    press(page, "Erase everything")
    press(page, "Erase for good")
    expect(reload(page).locator(".cb-stat strong")).to_have_text(["0", "0", "0"])
    expect(page.get_by_role("button", name="Restore")).to_have_count(0)


@pytest.fixture
def newer_site(site_folder, tmp_path):
    """The next version, built over a copy of this one. Its migration adds an answer."""
    script = f"cribbage/storage/schema/{migrations.latest_version() + 1}/answer.sql"
    sql = b"""INSERT INTO attempts (profile, id, drill, correct, cost, evidence, updated)
              VALUES ('local', 'migrated', 'count', 1, 0, '{}', 1);"""
    folder = build_site(shutil.copytree(site_folder, tmp_path / "newer"), {script: sql})
    assert len(list(folder.glob("packs/*"))) == 3
    return folder


_NOTE_ASKING = """
  const post = ServiceWorker.prototype.postMessage;
  let [asked, clicked] = [0, 0];
  addEventListener("click", () => (clicked = performance.now()), true);
  ServiceWorker.prototype.postMessage = function (message) {
    sessionStorage.firstAskedAfter ??= performance.now() - clicked;
    window.timesAsked = ++asked;
    post.call(this, message);
  };"""


def wait_for_takeover(page, condition):
    """A browser stops a service worker that has been idle for 30 s, but not under a debugger."""
    try:
        page.wait_for_function(condition, timeout=30_000)
    except PlaywrightTimeout:
        tools = page.context.new_cdp_session(page)
        tools.send("ServiceWorker.enable")
        tools.send("ServiceWorker.stopAllWorkers")
        page.wait_for_function(condition)


def test_a_new_version_waits_for_the_game_then_replaces_the_old(visitor, newer_site, tmp_path):
    version = "JSON.parse(document.getElementById('site-config').textContent).version"
    look = """async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const next = registration.installing;
      while (next?.state === "installing") await new Promise((done) => setTimeout(done, 50));
      return Boolean(registration.waiting);
    }"""
    visitor.context.add_init_script(_NOTE_ASKING)
    page = in_mid_play(visitor, tmp_path)
    wait_until_kept(page)
    old = page.evaluate(version)

    visitor.host.folder, visitor.host.withheld = newer_site, ["packs/app"]
    assert not page.evaluate(look), "Half a version was taken."
    visitor.host.withheld = []
    assert page.evaluate(look)
    play_a_card(page)
    shown = table(page)
    assert table(reload(page)) == shown and page.evaluate(version) == old

    other = visitor.open()
    wait_until_kept(other)
    other.wait_for_function("window.timesAsked >= 2")
    assert other.evaluate(version) == page.evaluate(version) == old, "A tab was in mid-game."
    other.close()

    visitor.host.stop()
    page.get_by_role("link", name="Cribbage Tutor").click()
    wait_for_takeover(page, f"document.readyState === 'complete' && {version} !== '{old}'")
    assert float(page.evaluate("sessionStorage.firstAskedAfter")) > 900, "The page was arriving."
    page.get_by_role("link", name="Play", exact=True).click()
    assert table(ready(page)) == shown
    expect(your_data(page)).to_have_text(["0", "0", "1"])
    assert len(page.evaluate("caches.keys()")) == 1
