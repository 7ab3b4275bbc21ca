import pytest

from cribbage.pages.bundle import kit_module, view_code
from tests.kit.counter import Counter, CounterPage


def sent_after(message):
    widget, sent = Counter(), []
    widget.send = sent.append
    widget._handle_custom_msg(message, [])
    return sent


@pytest.mark.parametrize("message", [None, 5, [], {}, {"kind": "act", "revision": 0, "body": [1]}])
def test_a_shapeless_message_is_ignored(message):
    assert sent_after(message) == []


def test_a_view_is_sent_only_to_a_browser_that_lacks_it():
    opening, script = {"kind": "open", "body": {}}, CounterPage.script
    assert sent_after(opening)[0]["code"] == {script: view_code(script)}
    assert sent_after(opening | {"views": [script]})[0]["code"] == {}


def test_the_browser_cannot_write_traits():
    widget = Counter()
    widget.set_state({"_esm": "export default {}"})
    assert widget._esm == kit_module(widget._page.script)


def test_the_repr_is_the_same_on_every_run():
    assert repr(Counter()) == "Counter()"


def test_a_circular_import_is_named(tmp_path):
    (tmp_path / "a.js").write_text('import { b } from "./b.js";', encoding="utf-8")
    (tmp_path / "b.js").write_text('export * from "./a.js";', encoding="utf-8")
    with pytest.raises(ImportError, match=r"a\.js > .*b\.js > .*a\.js"):
        view_code(str(tmp_path / "a.js"))
