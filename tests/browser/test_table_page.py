"""The table's controls, one at a time, and how each moment looks."""

from playwright.sync_api import expect

from cribbage import Rules
from cribbage.storage import Profile
from tests.browser.harness import (
    LOOKS,
    assert_accessible,
    assert_fits,
    ready,
    reload,
    screenshot,
    set_look,
)
from tests.browser.table_page import (
    Keyboard,
    Mouse,
    assert_nothing_overlaps,
    away_from,
    button,
    choose,
    expect_step,
    hand,
    pegs,
    totals,
)
from tests.table import scenes
from tests.table.driving import at_the_show, new_table, play_until, table_with, to_discard


def card(page, name):
    return page.get_by_role("group", name="Your hand").get_by_role("button", name=name)


def test_picking_undoing_and_cutting_with_the_deck(app):
    table_with(to_discard(dealer=1), Profile.local(), speed="wait")
    page = app.open("play")
    expect(page.get_by_text("Quincy’s crib", exact=True)).to_be_visible()
    picked = page.get_by_role("button", pressed=True)
    for name in ("5 of hearts", "2 of clubs", "9 of diamonds"):
        card(page, name).click()
    expect(picked).to_have_count(2)
    page.keyboard.press("Escape")
    expect(picked).to_have_count(0)
    expect(button(page, "Send to crib")).to_be_disabled()
    page.keyboard.press("h")
    expect(page.locator(".table-talk")).to_contain_text("On average")
    expect(page.locator(".table-hand .cb-marked")).to_have_count(2)
    Mouse(page).discard(2)
    button(page, "Undo").click()
    expect(hand(page)).to_have_count(6)
    card(page, "jack of diamonds").click()
    card(page, "9 of diamonds").click()
    button(page, "Send to crib").dblclick()
    expect_step(page, "cut")
    button(page, "Deck").click()
    expect(page.get_by_role("img", name="Starter: ")).to_be_visible()
    expect(button(page, "Undo")).to_have_count(0)


def test_quincy_leaves_time_to_undo_before_he_cuts(app):
    table_with(to_discard(dealer=0), Profile.local(), speed="slow")
    page = app.open("play")
    page.keyboard.press("ArrowRight")
    Keyboard(page).discard(2)
    expect(button(page, "Undo")).to_be_visible()
    page.keyboard.press("u")
    expect(hand(page)).to_have_count(6)
    page.keyboard.press("ArrowRight")
    Keyboard(page).discard(2)
    expect(page.get_by_role("img", name="Starter: ")).to_be_visible()


def test_counting_short_under_muggins(app):
    table_with(at_the_show(Rules(muggins=True)), Profile.local(), speed="slow")
    page = app.open("play", motion=True)
    mine, his = totals(page)
    Mouse(page).claim(11)
    expect(page.locator(".table-show .cb-lifted").first).to_be_visible()
    assert totals(page) == [mine, his], "the pegs wait for the last line"
    button(page, "Show all").click()
    expect(page.locator(".count-line")).to_have_count(6)
    expect(page.locator(".count-line", has_text="missed")).to_contain_text("run of three")
    expect(page.locator(".table-caption")).to_contain_text("Muggins! Quincy pegs 3.")
    assert totals(page) == [mine + 11, his + 3]
    page.locator(".count-line", has_text="A pair").hover()
    lifted = page.locator(".table-show .cb-lifted")
    expect(lifted).to_have_count(2)
    assert [one.get_attribute("data-card") for one in lifted.all()] == ["6D", "6S"]
    page.keyboard.press("l")
    expect(page.get_by_role("dialog")).to_contain_text("11 claimed of 14")


def test_next_pressed_twice_moves_one_step(app):
    table = table_with(at_the_show(), Profile.local(), speed="wait")
    play_until(table, "counted")
    page = app.open("play")
    # The second press comes as soon as the first is answered, with the page's clock held still
    # so that it is as quick on a busy machine as a finger is.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    button(page, "Next").click()
    expect(page.get_by_role("heading", name="Quincy’s hand")).to_be_visible()
    button(page, "Next").click()
    page.keyboard.press("n")
    button(page, "Hint").click()
    expect(page.locator(".table-advice")).to_be_visible()
    expect(page.get_by_role("heading", name="Quincy’s hand")).to_be_visible()


def test_a_reload_or_a_killed_server_resumes_in_the_play_and_the_show(start_server, tabs):
    scenes.reach(scenes.mid_play)(Profile.local())
    server = start_server()
    page = tabs.open(f"{server.url}/play")

    def table():
        return page.locator(".table").aria_snapshot(), pegs(page)

    Mouse(page).play()
    expect(button(page, "Next")).to_be_visible()
    before = table()
    reload(page)
    assert table() == before
    choose(page, "Settings", "Instant", "Close")
    Mouse(page).play_until("counted")
    before = table()
    reload(page)
    assert table() == before
    server.kill()
    server.start()
    page.goto(f"{server.url}/play")
    ready(page)
    assert table() == before


def test_settings_say_when_they_apply(app):
    table_with(at_the_show(), Profile.local(), speed="wait")
    page = app.open("play")
    choose(page, "Settings")
    page.get_by_label("Skunks").check()
    expect(page.locator(".cb-board-skunk")).to_have_count(2)
    page.get_by_label("Muggins").check()
    expect(page.get_by_label("I count")).to_be_checked()
    expect_step(page, "claim")
    page.get_by_role("radio", name="Club").check()
    expect(page.get_by_text("Club counting: from the next game")).to_be_visible()


def test_a_damaged_database_is_reported_and_play_goes_on(app, home):
    home.mkdir(exist_ok=True)
    damaged = home / "cribbage.sqlite3"
    damaged.write_bytes(b"not a database" * 100)
    page = app.open("play")
    expect(page.get_by_text("is damaged")).to_be_visible()
    choose(page, "Settings", "Instant", "Close")
    Mouse(page).play_until("play")
    assert_fits(page)
    assert damaged.read_bytes() == b"not a database" * 100


def test_a_second_tab_is_brought_up_to_date(app):
    new_table(profile=Profile.local(), speed="wait")
    first, second = app.open("play"), app.open("play")
    button(first, "Deal").click()
    expect(hand(first)).to_have_count(6)
    expect(hand(second)).to_have_count(6)


def check(page, name):
    for size, theme in LOOKS:
        set_look(page, size, theme)
        screenshot(page, f"table-{name}-{size['width']}-{theme}")
        assert_fits(page)
        assert_nothing_overlaps(page)
        assert_accessible(page)


def test_every_moment_fits_and_is_accessible(app):
    page, profile = app.open("play"), Profile.local()
    for name, scene in scenes.SCENES.items():
        with away_from(page):
            scene(profile)
        if name in ("discard", "play", "partners-call"):
            button(page, "Hint").click()
            expect(page.locator(".table-advice")).to_be_visible()
        page.keyboard.press("a")  # Show all, if a count is being said
        check(page, name)
    for name in ("New game", "Settings", "Statistics", "Rules"):
        choose(page, name)
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
        check(page, name)
        page.keyboard.press("Escape")
