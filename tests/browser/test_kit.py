from pathlib import Path

from playwright.sync_api import expect

from cribbage.cards import DECK
from tests.browser.harness import announced, assert_accessible, press, screenshot, settle

ROOT = Path(__file__).resolve().parents[2]
SET_UP = f"import sys\nsys.path.append({str(ROOT)!r})\nfrom tests.kit.counter import Counter"


def expect_count(page, count):
    expect(page.get_by_role("heading", level=1).first).to_have_text(f"Count {count}")


def test_clicks_keys_focus_and_errors(app):
    page = app.run(SET_UP, "Counter()", query="name=<i>Zoë</i>")
    expect(page.get_by_text("<i>Zoë</i>")).to_be_visible()

    page.keyboard.press("d")  # before any click
    expect_count(page, 2)
    page.get_by_label("Note").press_sequentially("odd 12")
    page.get_by_role("button", name="Add").dblclick()
    expect_count(page, 3)
    expect(page.get_by_label("Note")).to_have_value("odd 12")

    page.keyboard.type("14")
    page.keyboard.press("Enter")
    expect_count(page, 17)
    assert announced(page) == ["Now 0", "Now 2", "Now 3", "Now 17"]

    page.get_by_role("button", name="5 of hearts").press("ArrowLeft")
    expect(page.get_by_role("button", name="jack of diamonds")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(2)
    expect(page.get_by_role("button", name="5 of hearts")).to_be_focused()

    press(page, "Ask")
    assert_accessible(page)
    page.keyboard.press("d")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="Ask")).to_be_focused()

    press(page, "Go back")
    expect(page.get_by_role("alert")).to_have_text("Pegs do not go <b>backwards</b>.")
    expect_count(page, 17)


def test_a_widget_inside_another_keeps_its_own_keys_and_pegs_hop_hole_by_hole(app):
    page = app.run(SET_UP, "Counter(inner=Counter())", motion=True)
    inner = page.locator(".cb .cb[data-ready]")
    page.evaluate(
        """() => {
          const animate = SVGElement.prototype.animate;
          SVGElement.prototype.animate = function (frames, timing) {
            window.landings = frames.transform.filter((frame) => frame.endsWith("scale(1)"));
            return animate.call(this, frames, timing);
          };
        }"""
    )
    inner.get_by_role("button", name="6", exact=True).click()
    page.keyboard.press("Enter")
    expect_count(inner, 6)
    expect_count(page, 0)
    settle(page)
    assert len(set(page.evaluate("landings"))) == 1 + 6
    expect(inner.locator(".cb-lane-0.cb-peg-front")).to_have_attribute("data-hole", "6")


def test_every_card_has_its_name_and_its_number_of_pips(app):
    drawn = app.open().evaluate(
        """async (codes) => {
          const { card, render } = await import("/kit/index.js");
          const holder = document.createElement("div");
          render(holder, codes.map((code) => card(code)));
          return [...holder.children].map((el) => [
            el.getAttribute("aria-label"),
            el.querySelectorAll("svg > path:not([class])").length,
          ]);
        }""",
        [str(card) for card in DECK],
    )
    assert drawn == [[card.name, card.rank if card.rank <= 10 else 0] for card in DECK]


def test_in_jupyterlab_keys_stay_in_the_widget_and_it_follows_the_theme(lab):
    page = lab(SET_UP, "Counter()")
    cells = page.locator(".jp-Notebook .jp-Cell").count()
    page.get_by_role("button", name="5 of hearts").click()
    page.keyboard.type("abdd")  # in a notebook: add a cell above, add one below, delete this one
    expect(page.get_by_role("heading", name="Count 0")).to_have_count(0)
    assert page.locator(".jp-Notebook .jp-Cell").count() == cells

    expect(page.get_by_role("button", name="Go back")).to_have_css("border-radius", "10px")
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".cb")).to_have_css("color-scheme", "light")
    page.get_by_role("menuitem", name="Settings").click()
    page.locator(".lm-Menu").get_by_text("Theme", exact=True).click()
    page.locator(".lm-Menu").get_by_text("JupyterLab Dark", exact=True).click()
    expect(page.locator(".cb")).to_have_css("color-scheme", "dark")
    assert not page.get_by_text("Jupyter news").count()
    screenshot(page, "kit-in-jupyterlab")
