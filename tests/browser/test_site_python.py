"""The site's Python is another version, on 32 bits, with another NumPy. It must not matter."""

import json
from pathlib import Path

from pytest import approx

from tests.browser import seeded_games
from tests.browser.static_host import run_python

ROOT = Path(__file__).resolve().parents[2]
_SOURCES = ("tests/games.py", "tests/table/driving.py", "tests/browser/seeded_games.py")
_IN_BROWSER = """
import pathlib, sys, warnings
for name, text in {sources!r}.items():
    path = pathlib.Path("/test", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
sys.path.append("/test")
warnings.simplefilter("error", DeprecationWarning)
warnings.simplefilter("error", RuntimeWarning)
from tests.browser.seeded_games import outcomes
outcomes()
"""


def test_seeded_games_give_the_same_records_and_grades_as_natively(visitor):
    sources = {name: (ROOT / name).read_text(encoding="utf-8") for name in _SOURCES}
    there = run_python(visitor.open("classroom.html"), _IN_BROWSER.format(sources=sources))
    here = json.loads(seeded_games.outcomes(), parse_float=lambda it: approx(float(it), abs=1e-4))
    assert sum(bool(step.get("grade")) for game in here for step in game["review"]["steps"]) > 200
    for theirs, ours in zip(json.loads(there), here, strict=True):
        assert theirs["record"] == ours["record"]
        assert theirs["review"] == ours["review"]
