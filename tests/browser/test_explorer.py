"""The discard explorer, used as a reader of "Which two cards?" would."""

import csv
import re
from pathlib import Path

from playwright.sync_api import expect
from pytest import approx

from cribbage import analyze_discard
from tests.browser.harness import announced, check_every_look, reload

EXPLORER = "from cribbage_widgets import DiscardExplorer\nDiscardExplorer()"


def open_explorer(app, query=""):
    return app.run(EXPLORER, prose="# Which two cards?", query=query)


def rows(page):
    return page.get_by_role("list", name="Discards, best first").locator("li > button")


def type_cards(page, text):
    page.get_by_label("Your cards").fill(text)
    page.get_by_label("Your cards").press("Enter")


def test_type_open_compare_and_share(app):
    page = open_explorer(app)
    expect(rows(page)).to_have_count(15)
    type_cards(page, "2h 3c 6d 7s 8c qd")
    expect(rows(page).first).to_contain_text(f"{analyze_discard('2h 3c 6d 7s 8c qd')[0].net:.2f}")
    assert "Lay away 2 of hearts and 3 of clubs" in announced(page)[-1]
    page.get_by_role("radio", name="Theirs").click()
    best = analyze_discard("2h 3c 6d 7s 8c qd", dealer=False)[0]
    expect(rows(page).first).to_contain_text(f"{best.net:.2f}")

    rows(page).first.press("Enter")
    detail = page.get_by_role("group", name="This discard in detail")
    expect(detail).to_contain_text(f"{best.hand:.2f} ({best.hand_range[0]}–{best.hand_range[1]})")
    expect(detail.get_by_role("img", name="Chance of each")).to_have_count(2)
    expect(detail.get_by_title("7♥: 16")).to_be_visible()
    check_every_look(page, "explorer-open", scrolls_down=True)
    detail.get_by_label("Compare with").select_option(label="2♥ 3♣")
    detail.get_by_role("radio", name="Net").click()
    expect(detail).to_contain_text("nets more on")
    check_every_look(page, "explorer-compare", scrolls_down=True)

    with page.expect_download() as saved:
        page.get_by_role("button", name="Download CSV").click()
    table = list(csv.DictReader(Path(saved.value.path()).read_text(encoding="utf-8").splitlines()))
    assert (len(table), table[0]["discard"]) == (15, "3C QD")

    page.get_by_text("Opponent, game and score").click()
    page.get_by_label("Your score").fill("96")
    page.get_by_label("Their score").fill("100")
    page.get_by_role("button", name="Rank by winning").click()
    expect(page.get_by_text("with you on 96 and them on 100")).to_be_visible()
    page.get_by_role("button", name="Clear scores").click()
    expect(page.get_by_text("Ranked by hand minus crib")).to_be_visible()

    assert "hand=2H-3C-6D-7S-8C-QD&seat=pone" in page.url
    expect(rows(reload(page)).first).to_contain_text(f"{best.net:.2f}")


def test_the_first_hand_shows_the_pegging_behind_masters_choice(app):
    page = open_explorer(app)
    advice = page.get_by_role("region", name="Master’s choice")
    expect(advice.locator(".explorer-verdict")).to_contain_text(re.compile("Lay away J.*K"))
    expect(rows(page).nth(1)).to_contain_text("★")
    net, pegging, total = (
        [float(cell.replace("−", "-")) for cell in line.locator(".cb-number").all_inner_texts()]
        for line in advice.locator("tbody tr").all()[:3]
    )
    assert net[0] < net[1] and total[0] > total[1]
    assert total == approx([a + b for a, b in zip(net, pegging, strict=True)])
    check_every_look(page, "explorer-advice", scrolls_down=True)


def test_pick_deal_scores_and_other_games(app):
    page = open_explorer(app, "hand=AH-4C-5D-7S-8C-JD&seat=pone&mine=112&theirs=118")
    best = analyze_discard("AH 4C 5D 7S 8C JD", dealer=False, scores=(112, 118))[0]
    expect(rows(page).first).to_contain_text(f"{best.win:.1%}")
    check_every_look(page, "explorer-winning", scrolls_down=True)

    type_cards(page, "5h 5h 6d 7s jc kd")
    expect(page.get_by_role("alert").filter(has_text="5H is there twice")).to_be_visible()
    expect(page.get_by_label("Your cards")).to_have_value("5h 5h 6d 7s jc kd")
    expect(rows(page).first).to_contain_text(f"{best.win:.1%}")

    page.get_by_label("Game").select_option(label="Three-player")
    expect(rows(page)).to_have_count(5)
    expect(page.get_by_text("Winning chances are known only for six-card")).to_be_visible()
    assert "%" not in rows(page).first.inner_text()

    page.get_by_role("button", name="Pick cards").click()
    for rank in ("ace", "2", "3", "4", "jack"):
        page.get_by_role("dialog").get_by_role("button", name=f"{rank} of spades").click()
    check_every_look(page, "explorer-picking", scrolls_down=True)
    page.get_by_role("button", name="Use these cards").click()
    expect(page.get_by_label("Your cards")).to_have_value("AS 2S 3S 4S JS")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_label("Your cards")).not_to_have_value("AS 2S 3S 4S JS")

    type_cards(page, "5 5 5 J K")
    expect(page.get_by_text("flushes and nobs are left out")).to_be_visible()
    rows(page).first.click()
    expect(page.get_by_title("5: 28")).to_be_visible()
