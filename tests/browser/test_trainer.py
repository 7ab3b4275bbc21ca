"""Each drill, run in Chromium. Answers are worked out from the cards that the page shows."""

import json
import re

import pytest
from playwright.sync_api import expect

from cribbage import score_hand, score_play
from cribbage.storage import Profile
from cribbage.trainer.learner import DrillSettings
from tests.browser.harness import (
    PHONE,
    announced,
    button,
    check_every_look,
    reload,
    settle,
    type_number,
)
from tests.trainer.games import save_a_careless_game

CALLS = {"fifteen": "f", "pair": "p", "run": "r", "flush": "l", "nobs": "b"}


def trainer(app, arguments, **look):
    return app.run(f"from cribbage_widgets import Trainer\nTrainer({arguments})", **look)


def press(page, name):
    settle(page)
    button(page, name).click()
    settle(page)


def bubble(page):
    return page.locator(".cb-bubble")


def cards_shown(page):
    cards = page.locator(".trainer-table [data-card]")
    return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def true_count(page):
    *hand, starter = cards_shown(page)
    return score_hand(hand, starter, crib="crib" in page.locator(".trainer-table").inner_text())


def test_counting_by_total_with_muggins(app):
    DrillSettings(muggins=True).save(Profile.local())
    page = trainer(app, "skill='fifteen-3', seed=4")
    total = true_count(page).total
    check_every_look(page, "count")
    for digit in str(total - 2):
        press(page, digit)
    press(page, "Check")
    expect(bubble(page)).to_contain_text(f"You counted {total - 2}, and it is {total}.")
    expect(bubble(page)).to_contain_text("Muggins! I take the 2 points")
    expect(page.get_by_text(f"You {total - 2}, Quincy 2")).to_be_visible()
    expect(page.locator(".count-line")).to_have_count(len(true_count(page).items))
    check_every_look(page, "count-wrong", scrolls_down=True)


def test_tapping_every_combination_by_keyboard(app):
    DrillSettings(tapping=True).save(Profile.local())
    page = trainer(app, "skill='multiple-runs', seed=1")
    count, cards = true_count(page), cards_shown(page)
    page.keyboard.type("1r")
    expect(bubble(page)).to_have_text("A run needs at least three cards in a row.")
    for item, line in zip(count.items, count.lines, strict=True):
        settle(page)
        page.keyboard.type("".join(str(cards.index(str(card)) + 1) for card in item.cards))
        page.keyboard.press(CALLS[item.kind])
        expect(bubble(page)).to_have_text(f"{line.capitalize()}.")
    assert announced(page)[-1] == f"{count.lines[-1].capitalize()}."
    check_every_look(page, "tap", scrolls_down=True)
    page.keyboard.press("a")
    expect(bubble(page)).to_contain_text(f"Yes, {count.total} points.")
    expect(page.get_by_role("button", name="Next")).to_be_focused()


def test_catching_quincy(app):
    page = trainer(app, "'catch', seed=2", size=PHONE)
    verdicts = set()
    while len(verdicts) < 2:
        missed = true_count(page).total - int(page.locator(".count-total b").inner_text())
        if missed:
            press(page, "Muggins!")
            type_number(page, missed)
            expect(page.locator(".count-missed")).to_have_count(1)
        else:
            press(page, "That's right")
        expect(bubble(page)).to_contain_text("You caught me!" if missed else "I had them all")
        verdicts.add(bool(missed))
        settle(page)
        page.get_by_role("button", name="Next").dblclick()  # must not answer the next question
        expect(bubble(page)).to_contain_text("Did I miss anything?")
    check_every_look(page, "catch", scrolls_down=True)


def test_pegging_points(app):
    page = trainer(app, "skill='peg-runs', seed=3")
    check_every_look(page, "peg")
    pile = cards_shown(page)
    go = "nobody can play" in bubble(page).inner_text()
    count = score_play(pile)
    type_number(page, count.total + (go and not any(i.kind == "thirty-one" for i in count.items)))
    expect(bubble(page)).to_contain_text("Yes, ")


def test_discards_and_plays_are_graded_by_cost(app):
    page = app.open("train")
    check_every_look(page, "menu", scrolls_down=True)
    page.get_by_role("button", name=re.compile("^Discards Six")).click()
    hand = page.get_by_role("group", name="Your hand").get_by_role("button")
    hand.nth(0).click()
    hand.nth(3).click()
    press(page, "Send to crib")
    expect(page.locator(".trainer-chosen")).to_contain_text("yours")
    expect(bubble(page)).to_contain_text(re.compile("choice|costs|fewer games"))
    check_every_look(page, "discard", scrolls_down=True)
    press(page, "Drills")
    page.get_by_role("button", name=re.compile("^The best card")).press("Enter")
    expect(page.locator(".table-hand button:focus")).to_be_visible()
    check_every_look(page, "play")
    settle(page)
    page.keyboard.press("Enter")
    expect(page.locator(".trainer-options")).to_contain_text("best")
    expect(page.locator(".trainer-chosen")).to_have_count(1)


@pytest.mark.parametrize("skill", ["board-discard", "board-play"])
def test_the_score_stays_beside_a_choice_that_it_decides(app, skill):
    page = trainer(app, f"skill='{skill}', seed=2")
    working = page.locator(".trainer-working")
    score = re.search(r"You \d+, them \d+", working.inner_text())[0]
    settle(page)
    if skill == "board-play":
        page.locator(".table-hand").get_by_role("button", disabled=False).first.click()
    else:
        hand = page.get_by_role("group", name="Your hand").get_by_role("button")
        hand.nth(0).click()
        hand.nth(3).click()
        press(page, "Send to crib")
    expect(working).to_contain_text("Ranked by the chance of winning")
    expect(working).to_contain_text(score)
    check_every_look(page, skill, scrolls_down=True)


def test_a_hand_of_your_own(app):
    page = app.open("train?drill=own")
    page.get_by_label("Four cards").fill("<b>5h</b> 5c")
    press(page, "Count it for me")
    expect(page.locator("form [role=alert]")).to_contain_text("'<B>5H<")
    check_every_look(page, "own")
    page.get_by_label("Four cards").fill("five of hearts, 5♣ 5s jd")
    page.get_by_label("Starter").fill("5d")
    page.keyboard.press("Enter")
    expect(bubble(page)).to_contain_text("That hand has 29 points.")
    check_every_look(page, "own-29", scrolls_down=True)


def test_your_own_hand_is_tapped_and_a_reload_keeps_the_taps(app):
    DrillSettings(tapping=True).save(Profile.local())
    page = app.open("train?drill=own")
    page.get_by_label("Four cards").fill("7 7 8 K")
    press(page, "Let me try first")
    settle(page)
    page.keyboard.type("13f")
    expect(bubble(page)).to_have_text("Fifteen two.")
    expect(reload(page).locator(".count-line")).to_have_count(1)
    check_every_look(page, "own-tapped", scrolls_down=True)


def test_a_round_comes_back_after_a_reload_with_its_answer_given(app):
    page = app.open("train")
    page.get_by_role("button", name=re.compile("^Count a hand")).click()
    type_number(page, 19)
    expect(bubble(page)).to_contain_text("to mean nothing at all")
    said = bubble(page).inner_text()
    expect(bubble(reload(page))).to_have_text(said, use_inner_text=True)
    expect(page.locator(".cb-pad")).to_have_count(0)
    check_every_look(page, "count-resumed", scrolls_down=True)
    page = app.open("train")
    expect(page.get_by_role("button", name=re.compile("^Count a hand.*Carry on"))).to_be_visible()
    check_every_look(page, "menu-unfinished", scrolls_down=True)


def test_mistakes_from_a_real_game_come_back(app):
    save_a_careless_game(Profile.local())
    page = app.open("progress")
    page.get_by_role("link", name="Take a second look").click()
    expect(bubble(page)).to_contain_text("From your game")
    type_number(page, true_count(page).total)
    expect(bubble(page)).to_contain_text("Yes, ")


def test_a_timed_round_and_its_progress_survive_a_restart(start_server, tabs):
    server = start_server()
    page = tabs.open(f"{server.url}/train?drill=timed")
    press(page, "Start the clock")
    for _ in range(10):
        expect(page.locator(".cb-pad")).to_be_visible()
        type_number(page, true_count(page).total)
    expect(bubble(page)).to_contain_text("your first time on the list")
    time = page.locator(".cb-stat strong").first.inner_text()
    check_every_look(page, "timed-summary")

    server.kill()
    server.start()
    page = tabs.open(f"{server.url}/progress")
    figures = page.locator(".progress-figures")
    expect(figures).to_contain_text("10questions answered")
    expect(figures).to_contain_text(f"{time}best time, medium")
    pairs = page.get_by_role("button", name=re.compile("^Pairs (Solid|Learning|Not)"))
    pairs.click()
    expect(pairs).to_have_attribute("aria-expanded", "true")
    expect(page.get_by_text("Match the starter too.")).to_be_visible()
    check_every_look(page, "progress", scrolls_down=True)


def test_the_answer_does_not_reach_the_browser_first(app):
    page = app.open("train")
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.goto(f"{app.url}/train?skill=pairs")
    expect(page.locator(".cb-pad")).to_be_visible()

    def received():
        return "".join(f if isinstance(f, str) else f.decode(errors="replace") for f in frames)

    spoken = json.dumps(true_count(page).lines[-1])
    assert "How many points" in received()
    assert spoken not in received()
    type_number(page, 0)
    assert spoken in received()
