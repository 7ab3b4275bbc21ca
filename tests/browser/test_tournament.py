"""Two rounds, with a teacher and five pupils."""

import csv

from playwright.sync_api import expect

from cribbage import Game
from cribbage.classroom.school import School
from tests.browser import harness
from tests.browser.harness import PHONE, check_every_look, press
from tests.browser.seats import play_until, start_playing
from tests.browser.table_page import assert_nothing_overlaps, expect_step
from tests.browser.test_classroom import join, shows
from tests.classroom.wire import teachers_link

NICKNAMES = ["<b>Zoë</b>", "=1+1", "North", "East", "A pupil with a very long nickname indeed"]


def near_the_end(group):
    """Each table of the round goes on from its last deal or two."""

    def skip(table):
        table.playing.game = Game(table.terms.rules, table.names, (50, 48), first_dealer=0)

    for pairing in group.tournaments.running().current:
        group.tournaments.tables.change(pairing.id, skip)


def test_two_rounds(start_server, tabs):
    server = start_server("classroom", "--host", "127.0.0.1")
    (group,), _ = School().classes()
    teacher = tabs.open(teachers_link(server))
    pupils = [
        tabs.open(f"{server.url}/?class={group.code}", size=PHONE, stranger=True) for _ in NICKNAMES
    ]
    for page, nickname in zip(pupils, NICKNAMES, strict=True):
        join(page, nickname)
    press(teacher, "Games")
    shows(teacher, "5 players. One plays Quincy.")
    press(teacher, "Options")
    teacher.get_by_role("radio", name="Short game").check()
    teacher.get_by_label("The same deals at every table").check()
    teacher.get_by_label("Pace").select_option("instant")
    harness.screenshot(teacher, "games-options")
    press(teacher, "Done")
    teacher.get_by_role("button", name="Pair at random").dblclick()
    shows(teacher, "Round 1: 0 of 3 finished")
    near_the_end(group)

    for page in pupils:
        expect(page.locator(".cb-sign")).to_contain_text("50")
    play_until(pupils, "discard")
    harness.screenshot(pupils[-1], "games-pupil")
    assert_nothing_overlaps(pupils[-1])
    press(teacher, "Follow table 1")
    shows(teacher, "The cards are hidden")
    harness.screenshot(teacher, "games-followed-hidden")
    press(teacher, "Back to Games")
    play_until(pupils, "over")
    shows(teacher, "Round 1: 3 of 3 finished")

    press(teacher, "Pair by skill")
    shows(teacher, "Round 2: 0 of 3 finished")
    near_the_end(group)
    first, *_ = group.tournaments.running().current
    slow = [pupils[NICKNAMES.index(group.pupils.find(id).nickname)] for id in first.pupils]
    for page in pupils:
        expect_step(page, "deal")
        expect(page.locator(".cb-sign")).to_contain_text("48")
    play_until([page for page in pupils if page not in slow], "over")
    waiting = next(page for page in pupils if page not in slow)
    shows(waiting, "The review opens when every table has finished.")
    harness.screenshot(waiting, "games-sealed")
    check_every_look(teacher, "games-tab", scrolls_down=True)
    press(teacher, "Follow table 1")
    play_until(slow, "counted")
    shows(teacher, "’s hand")
    harness.screenshot(teacher, "games-followed")
    press(teacher, "Standings")
    harness.screenshot(teacher, "games-standings-going")
    for page in slow:
        start_playing(page)
    press(waiting, "Review")
    expect(waiting.locator(".review-head")).to_be_visible()
    check_every_look(teacher, "games-standings", scrolls_down=True)

    press(teacher, "Back to Games")
    with teacher.expect_download() as saved:
        press(teacher, "Standings")
    rows = list(csv.DictReader(saved.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert sorted(row["Nickname"].lstrip("'") for row in rows) == sorted(NICKNAMES)
    assert {row["Games"] for row in rows} == {"2"} and not teacher.locator(
        "b:text-is('Zoë')"
    ).count()
    met = [frozenset((each.first, each.second)) for each in group.tournaments.running().pairings]
    assert len(set(met)) == 6


def test_a_club_night_on_real_boards(start_server, tabs):
    server = start_server("classroom", "--host", "127.0.0.1")
    (group,), _ = School().classes()
    group.pupils.add_missing(["North", "East", "South", "West"])
    teacher = tabs.open(teachers_link(server))
    press(teacher, "Games")
    press(teacher, "Options")
    teacher.get_by_label("Real boards").check()
    press(teacher, "Done")
    shows(harness.reload(teacher), "4 players.")  # on devices, nobody would be here
    press(teacher, "Choose who plays")
    teacher.get_by_label("West").uncheck()
    press(teacher, "Done")
    press(teacher, "Pupils")
    press(teacher, "Games")
    shows(teacher, "3 players.")
    shows(harness.reload(teacher), "3 players.")
    for name in ("Pair by hand", "South", "North", "East"):
        press(teacher, name)
    harness.screenshot(teacher, "games-by-hand")
    press(teacher, "Start the games")
    press(teacher, "Result of round 1, table 1")
    teacher.get_by_label("The loser’s score").fill("90")
    press(teacher, "Save the result")
    shows(teacher, "Choose the winner.")
    teacher.get_by_role("radio", name="North").check()
    harness.screenshot(teacher, "games-result")
    harness.a_moment_later(teacher)
    press(teacher, "Save the result")
    expect(teacher.get_by_role("table", name="Standings").locator("tbody tr")).to_have_text(
        ["1North131+31", "2East121+10", "3South100−31"]
    )
    shows(harness.reload(teacher), "3 players. One has a bye.")
