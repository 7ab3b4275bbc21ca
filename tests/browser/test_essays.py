"""The analysis essays in the app: every chart is drawn, and every table downloads."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cribbage import analyze_discard
from cribbage.app.essays import Essays
from tests.browser.harness import assert_accessible, assert_fits, each_look, reload, screenshot
from tests.browser.servers import wait_until
from tests.browser.test_explorer import rows, type_cards

CHARTS = {
    "which-two-cards": 3,
    "crib-worth": 5,
    "every-hand": 4,
    "the-play": 4,
    "reading-their-hand": 4,
    "playing-the-board": 4,
    "how-strong": 4,
}
DRAWN = """(count) => {
  const charts = [...document.querySelectorAll(".js-plotly-plot")];
  const drawn = (chart) => chart.querySelector(".point, .hm image, .js-line")
    && [".gtitle", ".xtitle", ".ytitle"].every((part) => chart.querySelector(part)?.textContent);
  return charts.length === count && charts.every(drawn);
}"""
INSIDE_THEIR_BOXES = """() => [...document.querySelectorAll(".js-plotly-plot")].every((chart) => {
  const box = chart.getBoundingClientRect();
  return [...chart.querySelectorAll(".main-svg:first-child, .gtitle, .xtitle, .legendtext")]
    .map((part) => part.getBoundingClientRect())
    .every(({ right, bottom }) => right <= box.right + 1 && bottom <= box.bottom + 1);
})"""


@pytest.mark.parametrize("name", CHARTS)
def test_every_chart_is_drawn_and_downloads(essays_run, app, name):
    page = app.open(name)
    assert not page.evaluate("'jupyterapp' in window"), "It was run again for this visit."
    page.wait_for_function(DRAWN, arg=CHARTS[name])
    for look in each_look(page):
        page.wait_for_function(INSIDE_THEIR_BOXES)
        screenshot(page, f"{name}-{look}", full_page=True)
        assert_fits(page, scrolls_down=True)
        if look in ("desktop-light", "phone-dark"):
            assert_accessible(page)

    links = page.get_by_role("link", name="Download CSV")
    assert links.count() >= CHARTS[name]
    with page.expect_download() as saved:
        links.first.click()
    lines = Path(saved.value.path()).read_text(encoding="utf-8").splitlines()
    assert saved.value.suggested_filename.endswith(".csv")
    assert len(list(csv.reader(lines))) > (6 if name == "how-strong" else 13)


def test_the_gallery_shows_hands_of_any_score(app):
    page = app.run("from cribbage_widgets import HandGallery\nHandGallery()", prose="# Hands")
    gallery = page.get_by_role("region", name="Example hands")
    gallery.get_by_role("button", name="29", exact=True).click()
    expect(gallery).to_contain_text("4 hands score 29: one in 3,248,700.")
    expect(gallery.get_by_role("img", name="5 of")).to_have_count(4)
    gallery.get_by_role("button", name="19", exact=True).press("Enter")
    expect(gallery).to_contain_text("No hand scores 19.")


def test_an_essays_page_answers_without_a_kernel_and_keeps_its_place(essays_run, app):
    earlier = set(app.server.kernels())
    page = app.open("which-two-cards")
    type_cards(page, "2h 3c 6d 7s 8c qd")
    best = f"{analyze_discard('2h 3c 6d 7s 8c qd')[0].net:.2f}"
    expect(rows(page).first).to_contain_text(best)
    expect(rows(reload(page)).first).to_contain_text(best)
    page.get_by_role("link", name="The play").nth(0).click()
    page.wait_for_function(DRAWN, arg=CHARTS["the-play"])
    assert set(app.server.kernels()) <= earlier


def test_voila_runs_an_essay_until_it_has_been_kept(start_server, tabs, tmp_path, monkeypatch):
    monkeypatch.setenv("CRIBBAGE_CACHE", str(tmp_path / "cache"))
    server = start_server()
    page = tabs.open(f"{server.url}/which-two-cards")
    page.wait_for_function(DRAWN, arg=CHARTS["which-two-cards"])
    assert page.evaluate("'jupyterapp' in window")
    sent = page.evaluate("performance.getEntriesByType('navigation')[0].decodedBodySize")
    assert 0 < sent < 1e6, "It carries plotly's script, as only an export should."

    def words():
        """But for the charts', which depend on their width."""
        parts = page.locator(".essay-prose, .site-output:not(:has(.js-plotly-plot))")
        return " ".join(parts.all_inner_texts()).split()

    by_voila = words()
    wait_until(lambda: Essays().get("which-two-cards"), "the essay to be kept")
    assert not reload(page).evaluate("'jupyterapp' in window")
    assert words() == by_voila
    assert server.interrupt() == 0
