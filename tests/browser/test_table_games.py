"""Whole games in Chromium: by mouse, by keyboard, of each kind, and in JupyterLab."""

import json
import re

import pytest
from playwright.sync_api import expect

from cribbage import Rules
from cribbage.actions import Play
from cribbage.storage import Profile
from cribbage.storage.games import MAIN_SLOT, GameStore
from tests.browser.harness import PHONE, button, ready, screenshot
from tests.browser.table_page import Keyboard, Mouse, choose, hand, totals
from tests.table import scenes
from tests.table.driving import near_the_end, new_table, table_with

_LISTEN = """() => {
  window.heard = [];
  const note = (change) => heard.push(...[...change.addedNodes].map((line) => line.textContent));
  new MutationObserver((changes) => changes.forEach(note))
    .observe(document.querySelector(".cb > [role=log]"), { childList: true });
}"""


def saved_game():
    return GameStore(Profile.local()).latest(MAIN_SLOT).game()


def assert_finished(page):
    game = saved_game()
    assert max(game.scores) == game.rules.target
    assert totals(page) == list(game.scores)
    expect(page.get_by_role("heading", name=re.compile(r" wins?\b"))).to_be_visible()
    return game


def test_a_whole_game_by_mouse_then_its_statistics_and_review(app):
    page = app.open("play")
    choose(page, "Settings", "Instant", "Close")
    Mouse(page).play_until("over")
    game = assert_finished(page)
    choose(page, "Statistics")
    expect(page.get_by_text(f"Won {int(game.winner == 0)} of 1")).to_be_visible()
    button(page, "Close").click()
    button(page, "Review").click()
    page.wait_for_url("**/review?game=*")
    expect(ready(page).locator(".table-still")).to_be_visible()


def test_a_whole_game_by_keyboard_can_be_followed_from_the_live_region(app):
    new_table(profile=Profile.local(), speed="instant", counting="self")
    page = app.open("play")
    page.evaluate(_LISTEN)
    Keyboard(page).play_until("over")
    game, story = assert_finished(page), " ".join(page.evaluate("heard"))
    plays = [action.card.name for action in game.actions if isinstance(action, Play)]
    assert re.findall(r"plays? the (\w+ of \w+)\. The count is", story) == plays
    pegged = re.findall(r"(You|Quincy) pegs? (\w+) for", story)
    assert pegged == [(game.players[e.seat], str(e.worth or "nothing")) for e in game.events]
    assert story.count("You hold") == len(game.deals)
    assert re.search(rf"wins?\. You {game.scores[0]}, Quincy {game.scores[1]}\.$", story)


@pytest.mark.parametrize(
    ("title", "rules", "names"),
    [
        ("Short game", Rules(target=61), ["Quincy"]),
        ("Five-card", Rules("five-card"), ["Quincy"]),
        ("Three players", Rules("three-player"), ["Quincy", "Hazel"]),
        ("Partners", Rules("four-player"), ["Quincy", "Hazel", "Otto"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_of_each_kind_on_a_phone(app, title, rules, names):
    new_table(profile=Profile.local(), speed="instant")
    page = app.open("play", size=PHONE)
    choose(page, "New game", title, "Start")
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)
    expect(page.locator(".table-name strong")).to_have_text([*names, "You"])
    expect(page.locator(".cb-peg")).to_have_count(2 * rules.sides)
    Keyboard(page).play_until("over")
    assert assert_finished(page).rules == rules


def test_a_club_game_with_muggins_called_on_quincy(app):
    game = near_the_end(Rules(club=True), to_go=15)
    table_with(game, Profile.local(), speed="instant", level="gentle")
    page = app.open("play")
    player = Mouse(page)
    player.play_until("challenge")
    for name in ("Muggins", "0", "Call it"):
        player.press(name)
    expect(page.get_by_text("that one was right").first).to_be_visible()
    player.play_until("over")
    assert assert_finished(page).deals[0].claims


def test_a_deal_between_two_people_never_sends_the_waiting_players_cards(app):
    new_table(profile=Profile.local(), speed="instant")
    page, frames = app.run("from cribbage_widgets import Table\nTable(seed=1, slot='main')"), []
    page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    page.reload()
    choose(ready(page), "New game")
    page.get_by_label("Seat 2", exact=True).select_option("Person")
    page.get_by_label("Name for seat 1").fill("<b>North</b>")
    page.get_by_label("Name for seat 2").fill("South")
    button(page, "Start").click()
    player, turns = Mouse(page), 0
    player.press("Deal")
    while player.play_until("cover", "counted") == "cover":
        game = saved_game()
        deal, seat = game.deals[-1], game.turn
        expect(page.get_by_text(f"Pass the device to {game.players[seat]}").first).to_be_visible()
        assert hand(page).count() == 0
        frames.clear()
        player.press("Show my cards")
        expect(hand(page)).to_have_count(len(deal.held[seat]))
        sent = json.dumps([str(frame) for frame in frames])
        assert all(str(card) in sent for card in deal.held[seat])
        for card in (*deal.held[1 - seat], *deal.laid_away[1 - seat]):
            assert not re.search(rf"\b{card}\b|the {card.name}", sent)
            assert card.name not in page.content()
        turns += 1
    assert turns >= 6


def test_a_deal_in_jupyterlab_and_its_keys_command_no_notebook(lab):
    new_table(profile=Profile.local(), speed="instant")
    page = lab("from cribbage_widgets import Table\nTable()", "'another cell'")
    cells = page.locator(".jp-Cell").count()
    button(page, "Deal").click()
    player = Keyboard(page)
    player.play_until("counted")
    for key in "ddabxvm":
        page.keyboard.press(key)
    player.play_until("discard")
    assert len(saved_game().deals) == 2
    assert page.locator(".jp-CodeCell").count() == cells


def test_watching_master(app):
    page = app.run("from cribbage_widgets import Table\nTable(watch=True, seed=1)")
    choose(page, "Settings", "Instant", "Close")
    button(page, "Deal").click()
    expect(page.locator(".table-advice")).to_contain_text("Lay away")
    expect(page.locator(".table-hand .cb-marked")).to_have_count(2)
    screenshot(page, "table-watch")
    Mouse(page).play_until("counted")


def test_review_opens_in_the_tables_place_inside_a_notebook(lab):
    scenes.won(Profile.local())
    page = lab("from cribbage_widgets import Table\nTable()")
    screenshot(page, "table-lab")
    button(page, "Review").click()
    expect(page.locator(".table-review .cb[data-ready]")).to_be_visible()
    button(page, "Back to the table").click()
    expect(page.get_by_role("heading", name="You win by a skunk!")).to_be_visible()
