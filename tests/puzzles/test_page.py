"""Solving puzzles: one first try each, a level that follows them, and misses that come back."""

import json
import time

import pytest

from cribbage import CribbageError, analyze
from cribbage.coach import grade
from cribbage.pages.analysis import AnalysisPage
from cribbage.puzzles.answers import FIRST_TRY, Answer
from cribbage.puzzles.collection import Puzzle
from cribbage.puzzles.solver import level_after
from cribbage.storage import Profile
from cribbage.storage.backup import Import, export_all
from cribbage.trainer.schedule import Schedule
from tests.puzzles.solving import answer, do, outcome, visit

pytestmark = pytest.mark.usefixtures("few")


def started(profile, theme=None):
    page = visit(profile)
    do(page, "start", theme=theme)
    return page


def move_clock(monkeypatch, seconds):
    before = time.time
    monkeypatch.setattr(time, "time", lambda: before() + seconds)


@pytest.mark.parametrize("right", [True, False])
@pytest.mark.parametrize("kind", ["discard", "card"])
def test_the_explanation_is_the_coachs_and_comes_only_with_the_answer(profile, kind, right):
    page = started(profile, kind)
    puzzle, asked = page.sitting.puzzle, page.shown()["puzzle"]
    assert (puzzle.kind, asked["theme"], asked["turn"]["outcome"]) == (kind, None, None)
    assert answer(page, right)["puzzle"]["theme"]
    judged = outcome(page)
    assert judged["right"] is right
    assert judged["reason"].endswith(grade(puzzle.view(), puzzle.tempting).reason)
    compared = [sorted(choice["cards"]) for choice in judged["comparison"]["choices"]]
    assert sorted(puzzle.tempting.split()) in compared
    board = AnalysisPage(profile=profile)
    board.go_to({"position": judged["comparison"]["position"]})
    assert sorted(map(str, analyze(board.shown()["position"])[0].cards)) == compared[0]


def test_no_way_back_to_a_puzzle_gives_a_second_first_try(profile):
    page = started(profile)
    place = page.address()
    other_tab = visit(profile, place)
    assert started(profile).address() == place
    missed = answer(page, False)
    with pytest.raises(CribbageError, match="another tab"):
        answer(other_tab, True)
    for again in (other_tab, visit(profile, place), visit(profile, place | {"try": "2"})):
        assert again.shown() == missed
        with pytest.raises(CribbageError, match="No puzzle is waiting"):
            answer(again, True)
    home = do(page, "home")["home"]
    assert (home["solved"], home["tried"]) == (0, 1)
    assert len(profile.database.query("SELECT id FROM attempts")) == 1


def test_puzzles_get_harder_as_they_are_solved_and_easier_after_a_miss(profile):
    page, met = started(profile), []
    for right in (True, True, True, True, False, True):
        met.append(page.sitting.puzzle)
        answer(page, right)
        do(page, "next")
    assert len(set(met)) == 6
    assert [puzzle.difficulty for puzzle in met] == [1, 1, 1, 1, 2, 1]


@pytest.mark.parametrize(
    ("tries", "level"),
    [
        ("1+ 1+ 1+ 1+", (2, 0)),
        ("1+ 1+ 1+ 1+ 2-", (1, 2)),
        ("1+ 1+ 1+ 1+ 1+ 5-", (2, 0)),
        ("1- 1- 1+", (1, 1)),
        ("5+ " * 30, (5, 3)),
    ],
)
def test_the_level(tries, level):
    answers = [
        Answer(FIRST_TRY, Puzzle(str(place), "card", "planning", int(hard)), "", sign == "+")
        for place, (hard, sign) in enumerate(tries.split())
    ]
    assert level_after(answers) == level


def test_a_miss_comes_back_when_it_is_due_and_leaves_the_level_alone(profile, monkeypatch):
    page = started(profile)
    missed = page.sitting.puzzle
    answer(page, False)
    do(page, "next")
    assert page.sitting.puzzle != missed
    level = answer(page, True)["level"]
    move_clock(monkeypatch, 3600)
    assert visit(profile).shown()["home"]["due"] == 1
    assert Schedule(profile).count_due().from_games == 0

    assert do(page, "next")["puzzle"]["again"]
    page = visit(profile, page.address())
    assert (page.sitting.puzzle, outcome(page)) == (missed, None)
    assert answer(page, True)["level"] == level
    assert outcome(visit(profile, page.address()))["right"]
    assert not outcome(visit(profile, {"puzzle": missed.position}))["right"]
    assert "No more misses" in do(page, "start", theme="missed")["notice"]["words"]
    move_clock(monkeypatch, 30 * 86400)
    assert visit(profile).shown()["home"]["due"] == 1


def test_results_outlast_a_new_set(profile, few, replace_set, monkeypatch):
    page = started(profile)
    place, gone = page.address(), page.sitting.puzzle
    answer(page, False)
    replace_set(puzzle for puzzle in few if puzzle != gone)
    assert not outcome(visit(profile, place))["right"]
    move_clock(monkeypatch, 3600)
    page = started(profile, "missed")
    assert do(page, "answer", cards=gone.answer.split())["puzzle"]["turn"]["outcome"]["right"]
    assert visit(Profile.temporary(), place).shown()["notice"]["position"] == gone.position


def test_a_theme_can_run_out(profile):
    page = started(profile, "card")
    for _ in range(3):
        answer(page, True)
        shown = do(page, "next")
    assert "every puzzle of that theme" in shown["notice"]["words"]


def test_in_a_merge_the_earlier_first_try_stands(profile):
    other = Profile.temporary()
    place = (page := started(profile)).address()
    answer(page, False)
    answer(visit(other, place), True)
    mine, theirs = export_all(profile), export_all(other)
    Import(profile, theirs).finish()
    Import(other, mine).finish()
    assert visit(other, place).shown() == visit(profile, place).shown() == page.shown()


def test_an_import_with_nonsense_in_it_does_not_stop_the_page(profile, monkeypatch):
    page = visit(profile)
    do(page, "hand-of-the-day")
    answer(page, False)
    export = export_all(profile).replace(json.dumps(page.sitting.puzzle.position)[1:-1], "nonsense")
    Import(other := Profile.temporary(), export).finish()
    move_clock(monkeypatch, 3600)
    assert started(other).shown()["puzzle"]["again"] is False
    assert visit(other).shown()["home"]["due"] == 0


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"theme": "luck"}, "no theme"),
        ({"day": "2031-02-30"}, "A date is written"),
        ({"puzzle": "5H 5H"}, "5"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(profile, query, cause):
    with pytest.raises(CribbageError, match=cause):
        visit(profile, query)
