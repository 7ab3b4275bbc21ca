"""A view and its page agree on the names of the actions and questions."""

import re
from importlib import import_module
from pkgutil import iter_modules

import pytest

import cribbage.pages
from cribbage.pages.bundle import view_code
from cribbage.pages.page import Page, requests

PAGES = {
    page
    for found in iter_modules(cribbage.pages.__path__, "cribbage.pages.")
    for page in vars(import_module(found.name)).values()
    if isinstance(page, type) and issubclass(page, Page) and hasattr(page, "script")
}
INPUT_TYPES = {"button", "checkbox", "number", "range", "submit", "text"}
# A seat draws the usual table, but never the parts of it that belong to a game of one's own.
NOT_SHOWN = {"SeatPage": {"change-settings", "new-game", "play-level", "rating", "resume"}}

each_page = pytest.mark.parametrize("page", sorted(PAGES, key=str), ids=lambda page: page.__name__)


def offered_by(page):
    return {*requests(page, "act"), *requests(page, "ask")}


def source_of(page):
    return view_code(page.script).partition(" modules: [")[2]


@each_page
def test_a_view_sends_only_what_its_page_offers(page):
    sent = set(re.findall(r'\btype: "([^"]+)"', source_of(page))) - INPUT_TYPES
    assert sent
    assert sent - offered_by(page) == NOT_SHOWN.get(page.__name__, set())


@each_page
def test_a_page_offers_only_what_its_view_names(page):
    """This catches a renamed action that the view passes through a variable."""
    source = source_of(page)
    beginnings = tuple(re.findall(r"\btype: `([\w-]+)\$", source))
    unnamed = {name for name in offered_by(page) if f'"{name}"' not in source}
    assert {name for name in unnamed if not name.startswith(beginnings)} == set()
