import pytest

from cribbage.storage import Profile
from cribbage_widgets.kit.bundle import bundle
from tests.kit.counter import Counter


def listened_to(counter):
    counter.sent = []
    counter.send = counter.sent.append
    return counter


@pytest.fixture
def page():
    return listened_to(Counter())


def tell(page, kind, body, revision=0):
    """Delivers a message as the browser would, and returns the reply."""
    page._handle_custom_msg({"kind": kind, "id": "a", "revision": revision, "body": body}, [])
    return page.sent[-1]


def test_an_action_sent_twice_is_taken_once(page):
    first, second = tell(page, "act", {"add": 2}), tell(page, "act", {"add": 2})
    assert (first["ok"], first["reply"], first["revision"]) == (True, 2, 1)
    assert "ok" not in second
    assert second["state"]["count"] == page.count == 2


def test_a_refused_action_gives_its_reason_and_keeps_the_revision(page):
    reply = tell(page, "act", {"add": -1})
    assert reply["error"] == "Pegs do not go <b>backwards</b>."
    assert reply["revision"] == 0


def test_a_fault_goes_to_the_log_and_not_to_the_browser(page, capfd):
    reply = tell(page, "act", {"secret": 1})
    assert reply["fault"]
    assert "KeyError" not in str(reply)
    assert "KeyError" in capfd.readouterr().err
    assert tell(page, "act", {"add": 1})["ok"]


@pytest.mark.parametrize("message", [None, 5, [], {}, {"kind": "act", "revision": 0, "body": [1]}])
def test_a_shapeless_message_is_ignored(page, message):
    page._handle_custom_msg(message, [])
    assert page.sent == []


def test_the_browser_cannot_write_traits(page):
    page.set_state({"_esm": "export default {}"})
    assert page._esm == bundle(Counter.script)


def test_only_text_reaches_the_page_from_the_address(page):
    assert tell(page, "open", {"game": "7", "list": [1]})["state"]["query"] == {"game": "7"}


def test_a_heartbeat_brings_a_view_that_missed_a_snapshot_up_to_date(page):
    serial = tell(page, "open", {})["serial"]
    assert "state" not in tell(page, "beat", {"serial": serial})
    tell(page, "act", {"add": 3})
    assert tell(page, "beat", {"serial": serial})["state"]["count"] == 3


def test_a_polled_change_is_sent_without_making_a_click_stale(page):
    page.poll_seconds = 1
    serial = tell(page, "open", {})["serial"]
    page.count = 10
    assert tell(page, "beat", {"serial": serial})["state"]["count"] == 10
    assert tell(page, "act", {"add": 1})["reply"] == 11


def test_a_storage_problem_is_sent_with_the_snapshot(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    page = listened_to(Counter(Profile.local()))
    assert "nothing is saved" in tell(page, "open", {})["problem"]


def test_the_repr_is_the_same_on_every_run(page):
    assert repr(page) == "Counter()"


def test_a_circular_import_is_named(tmp_path):
    (tmp_path / "a.js").write_text('import { b } from "./b.js";', encoding="utf-8")
    (tmp_path / "b.js").write_text('export * from "./a.js";', encoding="utf-8")
    with pytest.raises(ImportError, match=r"a\.js > .*b\.js > .*a\.js"):
        bundle(str(tmp_path / "a.js"))


def test_a_page_forgets_what_was_erased_and_drops_the_click_made_on_it():
    profile = Profile.temporary()
    page = listened_to(Counter(profile))
    tell(page, "act", {"add": 2})
    profile.erase()
    reply = tell(page, "act", {"add": 3}, revision=1)
    assert "ok" not in reply
    assert reply["state"]["count"] == 0
