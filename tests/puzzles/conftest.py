import pytest

from cribbage.puzzles import collection
from cribbage.storage import Profile


@pytest.fixture
def profile():
    return Profile.temporary()


@pytest.fixture
def replace_set(tmp_path, monkeypatch):
    """Puts other puzzles in the place of the shipped ones, as a later version would."""

    def replace(puzzles):
        puzzles = list(puzzles)
        monkeypatch.setattr(collection, "PATH", tmp_path / "puzzles.csv")
        collection.save(puzzles)
        return puzzles

    return replace


@pytest.fixture
def few(replace_set, monkeypatch):
    """Discards, which are quick to judge, and three cards, of three difficulties in turn."""
    monkeypatch.setattr("cribbage.puzzles.solver._DAYS_SAVED", 1)
    discards, cards = (
        [it for it in collection.puzzles() if it.kind == kind][:size]
        for kind, size in (("discard", 15), ("card", 3))
    )
    return replace_set(
        it._replace(difficulty=1 + place % 3) for place, it in enumerate([*discards, *cards])
    )
