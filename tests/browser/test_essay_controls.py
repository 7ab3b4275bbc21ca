"""Asking an essay's question your own way: in the app, on the static site and in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

import cribbage as cb
from cribbage.analysis.advice import lead_costs
from tests.browser.harness import PHONE, assert_fits, button, reload, screenshot, settle
from tests.browser.servers import wait_until
from tests.browser.test_saved_charts import assert_saves_legibly


def control(page, name):
    return page.get_by_role("region", name=f"Your own {name}")


def tap(place, *names):
    for name in names:
        button(place, name).click()


def ask_of_a_crib(page):
    crib = control(page, "discard")
    tap(crib, "10", "king")
    crib.get_by_label("Theirs").check()
    average = f"{cb.crib_averages(dealer=False).loc['T', 'K']:.2f}"
    expect(crib.locator(".cb-stat").first).to_contain_text(average)
    return average


def ask_of_a_lead(page):
    cards = control(page, "cards")
    tap(cards, "Clear", "5", "queen", "Erase")
    chance = f"{lead_costs().loc['5', 'either']:.0%}chance that they can score"
    expect(cards).to_contain_text(chance)
    return chance


def hold_a_match(page):
    match = control(page, "match")
    match.get_by_label("First player").select_option("gentle")
    tap(match, "Play the match")
    expect(match).to_contain_text("After 10 games")
    seed = int(re.search(r"seed=(\d+)", match.inner_text())[1])
    expect(match).to_contain_text(
        "{}–{}Gentle".format(*cb.match("gentle", "steady", 10, seed).wins)
    )


@pytest.fixture(params=["app", "site"])
def open_essay(request, essays_run):
    if request.param == "app":
        return lambda name: request.getfixturevalue("app").open(name, size=PHONE)
    return lambda name: request.getfixturevalue("visitor").open(f"{name}.html")


def test_each_essay_leads_to_a_question_of_your_own(open_essay):
    page = open_essay("crib-worth")
    average = ask_of_a_crib(page)
    expect(control(reload(page), "discard")).to_contain_text(average)

    page.get_by_role("link", name="The play").last.click()
    chance = ask_of_a_lead(page)
    page.emulate_media(color_scheme="dark")
    assert_saves_legibly(page)
    page.get_by_role("link", name="How strong is Quincy?").last.click()
    hold_a_match(page)

    match = control(page, "match")
    match.get_by_label("First player").select_option("master")
    match.get_by_label("1000").check()
    tap(match, "Play the match")
    expect(match).to_contain_text("Master against Steady")
    tap(match, "Stop")
    settle(page)
    stopped = match.inner_text()
    page.wait_for_timeout(500)
    assert match.inner_text() == stopped and "Play on" in stopped
    assert_fits(page, scrolls_down=True)

    page.go_back()
    expect(control(page, "cards")).to_contain_text(chance)

    page.get_by_role("link", name="Reading their hand").last.click()
    page.get_by_role("link", name="Open this position on the analysis board").click()
    expect(page).to_have_title("Analysis · Cribbage Tutor")
    expect(page.get_by_role("textbox", name="Position")).to_have_value(
        re.compile("^4 5 J K; pone; play K 7")
    )


def test_in_jupyterlab_with_a_chart_that_saves(lab, tmp_path):
    page = lab(
        "from cribbage_widgets import CribExplorer, LevelMatch, ReplyExplorer\n"
        "display(CribExplorer(), ReplyExplorer(), LevelMatch(games=10))\n"
        "from cribbage.charts import cribs\ncribs.ranks_laid_away()"
    )
    ask_of_a_crib(page)
    ask_of_a_lead(page)
    hold_a_match(page)
    expect(page.locator(".gtitle")).to_have_text("What skilled players lay away")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save picture").click()
    assert saved.value.suggested_filename == "what-skilled-players-lay-away.png"
    screenshot(page, "essay-controls-in-jupyterlab")
    notebook = tmp_path / "lab" / "test.ipynb"
    page.get_by_role("button", name="Save and create checkpoint").click()
    wait_until(lambda: b"chart-foot" in notebook.read_bytes(), "the notebook to be saved")
    assert notebook.stat().st_size < 1e6, "It carries plotly's script, as only an export should."
