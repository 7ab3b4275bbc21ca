import pytest

from cribbage.pages.conversation import Conversation
from cribbage.storage import Profile
from tests.kit.counter import CounterPage
from tests.pages.wire import shown, tell


@pytest.fixture
def talk():
    return Conversation(CounterPage())


def add(points):
    return {"type": "add", "points": points}


def count(reply, depth=0):
    return shown(reply, depth)["state"]["count"]


def test_an_action_sent_twice_is_taken_once(talk):
    first, second = tell(talk, "act", add(2)), tell(talk, "act", add(2))
    assert (first["ok"], first["reply"], shown(first)["revision"]) == (True, 2, 1)
    assert "ok" not in second
    assert count(second) == talk.page.count == 2


def test_a_refused_action_gives_its_reason_and_keeps_the_revision(talk):
    reply = tell(talk, "act", add(-1))
    assert reply["error"] == "Pegs do not go <b>backwards</b>."
    assert shown(reply)["revision"] == 0


def test_a_fault_goes_to_the_log_and_not_to_the_browser(talk, capfd):
    reply = tell(talk, "act", {"type": "fail"})
    assert reply["fault"]
    assert "KeyError" not in str(reply)
    assert "KeyError" in capfd.readouterr().err
    assert tell(talk, "act", add(1))["ok"]


def test_only_text_reaches_the_page_from_the_address(talk):
    reply = tell(talk, "open", {"query": {"game": "7", "list": [1]}})
    assert shown(reply)["state"]["query"] == {"game": "7"}


def test_a_heartbeat_brings_a_view_that_missed_a_snapshot_up_to_date(talk):
    serial = tell(talk, "open", {})["serial"]
    assert "update" not in tell(talk, "beat", {"serial": serial})
    tell(talk, "act", add(3))
    assert count(tell(talk, "beat", {"serial": serial})) == 3


def test_a_polled_change_is_sent_without_making_a_click_stale(talk):
    talk.page.poll_seconds = 1
    serial = tell(talk, "open", {})["serial"]
    talk.page.count = 10
    assert count(tell(talk, "beat", {"serial": serial})) == 10
    assert tell(talk, "act", add(1))["reply"] == 11


def test_a_storage_problem_is_sent_with_the_snapshot(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    talk = Conversation(CounterPage(Profile.local()))
    assert "nothing is saved" in tell(talk, "open", {})["update"]["problem"]


def test_a_page_forgets_what_was_erased_and_drops_the_click_made_on_it():
    profile = Profile.temporary()
    talk = Conversation(CounterPage(profile))
    tell(talk, "act", add(2))
    profile.erase()
    reply = tell(talk, "act", add(3), revision=1)
    assert "ok" not in reply
    assert count(reply) == 0


def test_inner_and_outer_pages_have_their_own_revisions(talk):
    inner = talk.page.inner = CounterPage()
    tell(talk, "act", add(2), to=inner)
    tell(talk, "act", add(3), revision=1, to=inner)
    reply = tell(talk, "act", add(1))
    assert [(shown(reply, n)["revision"], count(reply, n)) for n in (0, 1)] == [(1, 1), (2, 5)]
    assert tell(talk, "act", add(1), revision=2, to=inner)["reply"] == 6


@pytest.mark.parametrize("replaced", [False, True])
def test_an_action_for_an_inner_page_that_has_closed_is_dropped(talk, replaced):
    closed = talk.page.inner = CounterPage()
    tell(talk, "open", {})
    talk.page.inner = CounterPage() if replaced else None
    reply = tell(talk, "act", add(2), to=closed)
    assert not {"ok", "error"} & set(reply)
    assert [page["state"]["count"] for page in reply["update"]["pages"]] == [0] * (1 + replaced)
    assert closed.count == 0
