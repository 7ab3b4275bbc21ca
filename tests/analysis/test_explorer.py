import pytest

from cribbage import CribbageError, Rules, analyze_discard
from cribbage.pages.explorer import ExplorerPage


@pytest.fixture
def explorer():
    return ExplorerPage(analyze_discard("5H 5C 6D 7S JC KD"))


def test_an_address_brings_back_the_same_question(explorer):
    asked = analyze_discard("2h 3c 6d 7s 8c 10d", False, "uniform", (96, 100))
    explorer.go_to(ExplorerPage(asked).address() | {"unrelated": "ignored"})
    assert list(explorer.analysis) == list(asked)


@pytest.mark.parametrize(
    "change",
    [
        {"hand": "5H"},
        {"hand": None},
        {"seat": "north"},
        {"game": "poker"},
        {"opponent": ""},
        {"mine": "12"},
        {"mine": "12", "theirs": "²"},
        {"mine": "12", "theirs": "9" * 5000},
        {"game": "five-card", "mine": "1", "theirs": "2"},
    ],
)
def test_a_refused_change_leaves_the_page_as_it_was(explorer, change):
    before = explorer.shown()
    with pytest.raises(CribbageError):
        explorer.act({"type": "change", "changes": change})
    assert explorer.shown() == before


@pytest.mark.parametrize("hand", ["5H 5C 6D 7S JC KD", "5 5 5 5 J K"])
def test_changing_the_game_fits_the_hand_and_drops_the_scores(explorer, hand):
    explorer.act({"type": "change", "changes": {"hand": hand, "mine": "90", "theirs": "80"}})
    explorer.act({"type": "change", "changes": {"game": "four-player"}})
    assert (len(explorer.analysis), explorer.analysis.scores) == (5, None)
    explorer.act({"type": "change", "changes": {"game": "six-card"}})
    assert (len(explorer.analysis), explorer.analysis.opponent) == (15, "skilled")


def test_a_short_game_stays_short():
    explorer = ExplorerPage(analyze_discard("5H 5C 6D 7S JC KD", rules=Rules(target=61)))
    explorer.act({"type": "deal"})
    assert explorer.analysis.rules.target == 61
