"""Every page that the app serves, as it first opens: at both sizes, light and dark."""

import pytest
from playwright.sync_api import expect

from cribbage.paths import NOTEBOOKS
from tests.browser.harness import PHONE, check_every_look

PAGES = sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb"))


def test_the_landing_page_links_to_every_page_and_no_other(app):
    page = app.open()
    links = page.get_by_role("link").evaluate_all("links => links.map((a) => a.pathname.slice(1))")
    assert sorted(set(links)) == PAGES
    check_every_look(page, "landing", scrolls_down=True)


def test_the_page_for_a_wrong_address(app):
    check_every_look(app.open("no/such/page"), "not-found")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_is_accessible_and_names_itself(essays_run, app, name):
    page = app.open(name)
    expect(page.locator(".js-plotly-plot .main-svg:first-child")).to_have_count(
        page.locator(".essay-chart").count()
    )
    expect(page.get_by_role("heading", level=1)).to_have_count(1)
    assert not page.title().startswith(name), "The notebook has no metadata.title."
    check_every_look(page, name, scrolls_down=name != "play")


def test_the_header_fits_a_phone(app):
    page = app.open("your-data", size=PHONE)
    assert page.get_by_role("banner").evaluate("nav => nav.scrollWidth <= nav.clientWidth")
