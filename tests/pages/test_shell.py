"""Moving between the app's pages, and the pages that must stay where they are."""

import pytest

from cribbage.classroom.school import School
from cribbage.classroom.visitor import Visitor
from cribbage.pages.pupil import PupilPage
from cribbage.pages.shell import ROUTE_VARIABLE, ROUTES, Shell, open_route
from cribbage.pages.teacher import TeacherPage
from cribbage.storage import Profile
from cribbage_widgets import Table
from cribbage_widgets.kit import PageWidget
from tests.pages.wire import shown, tell


@pytest.fixture
def shell():
    return Shell("play", open_route("play", Profile.temporary()))


def go(conversation, page, **query):
    return tell(conversation, "open", {"page": page, "query": query})


def address(reply):
    return reply["update"]["address"]


def test_every_route_is_reached_and_the_game_waits_meanwhile(shell):
    dealt = shown(tell(shell, "act", {"type": "deal"}))
    replies = [go(shell, name) for name in ROUTES]
    assert [address(reply)["page"] for reply in replies] == list(ROUTES)
    assert len({shown(reply)["script"] for reply in replies}) == len(ROUTES)
    assert address(replies[-1])["titles"]["your-data"] == "Your data"
    assert shown(go(shell, "play"))["state"] == dealt["state"]


def test_a_click_on_the_page_that_was_left_is_dropped(shell):
    left = shell.page
    go(shell, "play")
    reply = tell(shell, "act", {"type": "deal"}, to=left)
    assert ("ok" in reply, shown(reply)["state"]["deal"]) == (False, 0)


@pytest.mark.parametrize(
    ("page", "query"),
    [
        ("learn", {"lesson": "fifteens"}),
        ("train", {"drill": "count"}),
        ("review", {"tab": "leaks"}),
    ],
)
def test_an_address_leads_to_its_place_and_back(shell, page, query):
    there = go(shell, page, **query)
    assert address(there)["query"] == query
    assert address(go(shell, "progress"))["query"] == {}
    assert shown(go(shell, page, **query))["state"] == shown(there)["state"]


def test_an_action_changes_the_address(shell):
    go(shell, "learn")
    reply = tell(shell, "act", {"type": "open", "lesson": "cards"})
    assert address(reply)["query"] == {"lesson": "cards"}


def test_a_place_that_is_not_there_is_named_and_its_page_still_opens(shell):
    reply = go(shell, "learn", lesson="whist")
    assert "whist" in reply["error"]
    assert (address(reply)["page"], address(reply)["query"]) == ("learn", {})


@pytest.mark.parametrize("name", ["whist", "teacher", "", None, ["learn"]])
def test_an_unknown_route_leaves_the_page_as_it_is(shell, name):
    before = tell(shell, "open", {})["update"]
    assert go(shell, name)["update"] == before


def moves(widget):
    """Whether the browser can turn this widget into the page of the owner's data."""
    page = widget._page
    reply = go(widget._conversation, "your-data")
    assert (address(reply)["titles"] is None) == (shown(reply)["id"] == page.id)
    return shown(reply)["id"] != page.id


def test_a_widget_moves_only_where_the_apps_server_started_it(monkeypatch):
    monkeypatch.delenv(ROUTE_VARIABLE, raising=False)
    assert not moves(Table())
    monkeypatch.setenv(ROUTE_VARIABLE, "play")
    assert moves(Table())


def test_the_classrooms_pages_never_move(monkeypatch):
    monkeypatch.setenv(ROUTE_VARIABLE, "play")
    school = School()
    assert not moves(PageWidget(PupilPage(school, Visitor("phone", "127.0.0.1"))))
    assert not moves(PageWidget(TeacherPage(school, school.owners_key(), "127.0.0.1", 8866)))
