"""Two people at one device, who press twice or hold a key down."""

import pytest
from playwright.sync_api import expect

from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.storage.games import MAIN_SLOT, GameStore
from tests.browser.harness import PHONE, button, check_every_look, settle
from tests.browser.table_page import choose, expect_step, hand, step, totals
from tests.table.driving import new_table, play_until

APART_MS = 500

# Long timers run only as the test lets time pass, so a busy machine cannot stretch a gap.
_HOLD_THE_CLOCK = """() => {
  const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
  let now = performance.now();
  performance.now = () => now;
  window.setTimeout = (work, ms) => {
    const id = set(ms >= 500 ? () => {} : work, ms);
    if (ms >= 500) held.set(id, { at: now + ms, work });
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id), clear(id));
  window.pass = (ms) => {
    now += ms;
    for (const [id, { at, work }] of held) if (at <= now && held.delete(id)) work();
  };
}"""


def at_the_first_cover_of_the_play(app, **options):
    table = new_table(profile=Profile.local(), seats=["North", "South"], speed="instant")
    play_until(table, "play")
    page = app.open("play", **options)
    expect_step(page, "cover")
    page.evaluate(_HOLD_THE_CLOCK)
    return page


def wait(page, ms):
    settle(page)
    page.evaluate("(ms) => pass(ms)", ms)
    settle(page)


def cards_played():
    return len(GameStore(Profile.local()).latest(MAIN_SLOT).game().deals[-1].played)


def repeat(page, press, times=3):
    for _ in range(times):
        press()
        wait(page, APART_MS)


@pytest.mark.parametrize(
    ("how", "key"),
    [("press", "Enter"), pytest.param("press", " ", marks=pytest.mark.slow), ("down", "Enter")],
)
def test_a_repeated_or_held_key_neither_plays_nor_uncovers(app, how, key):
    page = at_the_first_cover_of_the_play(app)
    button(page, "Show my cards").focus()
    for then in (("play", 0), ("cover", 1)):
        repeat(page, lambda: getattr(page.keyboard, how)(key))
        page.keyboard.up(key)
        assert (step(page), cards_played()) == then
        wait(page, 2 * APART_MS)


def test_repeated_taps_neither_play_nor_uncover(app):
    page = at_the_first_cover_of_the_play(app, size=PHONE)

    def tapping(target):
        box = target.bounding_box()
        return lambda: page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    uncover = tapping(button(page, "Show my cards"))
    repeat(page, uncover)
    assert (step(page), cards_played()) == ("play", 0)
    wait(page, 2 * APART_MS)
    hand(page).first.click()
    expect_step(page, "cover")
    repeat(page, uncover)
    assert (step(page), cards_played()) == ("cover", 1)
    wait(page, 2 * APART_MS)
    button(page, "Show my cards").click()
    expect_step(page, "play")


def test_an_imported_game_is_taken_up_from_the_menu(app):
    elsewhere = Profile.temporary()
    state = play_until(new_table(2, elsewhere), lambda s: s["deal"] == 3 and s["step"] == "play")
    play_until(new_table(1, Profile.local()), "play")
    Import(Profile.local(), export_all(elsewhere)).finish()
    page = app.open("play")
    choose(page)
    check_every_look(page, "table-other-games")
    page.get_by_role("button", name="deal 3").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert totals(page) == [lane["front"] for lane in state["scene"]["board"]["lanes"]]
