import re

from playwright.sync_api import expect

import cribbage as cb
from cribbage.arena import play_game
from cribbage.storage import Profile
from cribbage.storage.games import GameStore
from tests.browser.harness import DESKTOP, PHONE, announced, check_every_look, press, ready, reload
from tests.browser.table_page import Mouse
from tests.table.driving import new_table
from tests.trainer.games import careless_game

STEP_THROUGH = """async () => {
  const next = document.querySelector(".review-stepper .cb-primary"), comments = [];
  for (;;) {
    const text = document.querySelector(".review-comment").textContent;
    const graded = Boolean(document.querySelector(".review-grade"));
    comments.push({ text, graded, top: Math.round(next.getBoundingClientRect().top + scrollY) });
    if (next.getAttribute("aria-disabled") === "true") return comments;
    next.click();
    await new Promise(requestAnimationFrame);
  }
}"""


def saved(count, rules=cb.Rules(target=61)):  # noqa: B008
    store, players = GameStore(Profile.local()), [cb.quincy("gentle", seed=1)] * rules.seats
    names = ["You", "Quincy", "Hazel", "Otto"][: rules.seats]
    ids = []
    for seed in range(count):
        game = play_game(players, seed, rules)
        game.players = tuple(names)
        ids.append(store.save(game, level="gentle").id)
    return ids


def test_a_game_is_played_then_reviewed_step_by_step(app):
    store = GameStore(Profile.local())
    new_table(profile=Profile.local(), speed="instant", target=61)
    page = app.open("play")
    Mouse(page).play_until("over")
    press(page, "Review")
    page.wait_for_url("**/review?game=*")
    ready(page)

    game = store.finished()[0].game()
    expect(page.get_by_role("heading", level=1)).to_contain_text("{}–{}".format(*game.scores))
    expect(page.get_by_role("img", name="Chance of winning for You")).to_be_visible()
    comments = page.evaluate(STEP_THROUGH)
    frame = cb.review(game).to_frame().query("not forced")
    assert len(comments) > len(frame) > 5
    assert len({comment["top"] for comment in comments}) == 1, "Next moves about"
    graded = [comment["text"] for comment in comments if comment["graded"]]
    assert all(reason in text for reason, text in zip(frame.reason, graded, strict=True))
    expect(page.locator(".review-chart strong")).to_have_text("100%" if game.winner == 0 else "0%")
    press(page, "Back")
    expect(page.get_by_role("slider")).to_have_value(str(len(comments) - 2))


def test_a_sample_is_stepped_through_by_keyboard_alone(app):
    page = app.open("review")
    check_every_look(page, "review-empty", scrolls_down=True)
    page.get_by_role("button", name=re.compile("North lost")).press("Enter")
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("slider")).to_have_value("1")
    page.keyboard.press("m")
    expect(page.locator(".review-comment")).to_contain_text("Better to")
    assert page.locator(".review-table .cb-marked").count() in (1, 2)
    expect(page.locator(".cb > [role=log]")).to_contain_text("Better to")
    assert "away" in announced(page)[0]
    check_every_look(page, "review-mistake", scrolls_down=True)

    page.get_by_label("Seen by").select_option(label="Quincy")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Quincy won")
    expect(reload(page).get_by_role("heading", level=1)).to_contain_text("Quincy won")


def test_the_list_leads_to_leaks_and_odds(app):
    saved(5)
    page = app.open("review")
    expect(page.get_by_role("list", name="Past games").get_by_role("button")).to_have_count(5)
    check_every_look(page, "review-games", scrolls_down=True)
    press(page, "Are the cards fair?")
    expect(page.get_by_text("Nothing here is beyond ordinary luck")).to_be_visible()
    check_every_look(page, "review-fairness", scrolls_down=True)
    press(page, "Leaks")
    expect(page.get_by_text(re.compile(r"biggest leak.*over 5 games"))).to_be_visible()
    check_every_look(page, "review-leaks", scrolls_down=True)
    page.get_by_role("button", name="See the worst").first.click()
    expect(page.locator(".review-comment")).to_contain_text("Better to")


def test_a_record_is_pasted_exported_removed_and_uploaded(app, tmp_path):
    page = app.open("review")
    press(page, "Add a record")
    press(page, "Start from an example")
    box = page.get_by_label("Game record")
    text = box.input_value().replace("North", "<b>North</b>")
    box.fill(text.replace("4H 8S 6D", "4H 9S 6D"))
    press(page, "Review it")
    expect(page.get_by_role("alert").filter(has_text="Deal 1")).to_contain_text("9S")
    check_every_look(page, "review-add", scrolls_down=True)
    box.fill(text)
    press(page, "Review it")
    expect(page.locator(".review-head")).to_contain_text("You v <b>North</b>")

    with page.expect_download() as download:
        press(page, "Export the record")
    download.value.save_as(tmp_path / "game.toml")
    assert cb.read_record(tmp_path / "game.toml").actions == cb.parse_record(text).actions
    press(page, "Remove this record")
    press(page, "Remove")
    expect(page.get_by_text("Finish a game and it will be here")).to_be_visible()
    press(page, "Add a record")
    page.locator("input[type=file]").set_input_files(tmp_path / "game.toml")
    expect(page.locator(".review-head")).to_contain_text("You v <b>North</b>")


def test_another_game_is_reviewed_in_points_and_says_so(app):
    (game_id,) = saved(1, cb.Rules("four-player", target=61))
    page = app.open(f"review?game={game_id}")
    expect(page.get_by_text("known only for the six-card game").first).to_be_visible()
    expect(page.get_by_role("heading", name="Lead in points")).to_be_visible()
    assert "%" not in page.locator(".review-game").inner_text()
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        page.get_by_role("slider").fill("0")
        assert len({step["top"] for step in page.evaluate(STEP_THROUGH)}) == 1, "Next moves about"
    page.get_by_role("slider").fill("9")
    check_every_look(page, "review-four-player", scrolls_down=True)


def test_a_miscount_is_stepped_to_and_the_game_is_marked_as_a_guests(app):
    game = careless_game(rules=cb.Rules(target=61, muggins=True))
    game.players = ("You", "Quincy")
    game_id = GameStore(Profile.local()).save(game, level="steady").id
    page = app.open(f"review?game={game_id}")
    page.get_by_role("button", name="Miscount").first.click()
    expect(page.locator(".review-comment")).to_contain_text(re.compile(r"Counted \d+ for a"))
    check_every_look(page, "review-miscount", scrolls_down=True)
    page.get_by_text("I played this game").click()
    expect(page.get_by_label("I played this game")).not_to_be_checked()
    press(page, "Games")
    expect(reload(page).get_by_text("Not counted")).to_be_visible()
