"""The analysis board's page, and the ways that lead to it."""

import random

import pytest

import cribbage as cb
from cribbage.course import catalog
from cribbage.course.reader import read_lesson
from cribbage.course.steps.choices import BestCard, LayAway
from cribbage.pages import analysis
from cribbage.pages.analysis import AnalysisPage
from cribbage.pages.explorer import ExplorerPage
from cribbage.storage import Profile
from cribbage.trainer.decisions import decision
from tests.analysis_board.moments import choices, half_remembered
from tests.games import few_then_many


def board(position=None):
    return AnalysisPage(position, Profile.temporary())


@few_then_many(1, 12)
@pytest.mark.parametrize("variant", ["six-card", "five-card", "three-player", "four-player"])
def test_any_line_can_be_walked_to_its_end_reloaded_and_stepped_back(variant, size):
    rng = random.Random(3)
    starts = [half_remembered(g.position(s), rng) for g, s in choices(cb.Rules(variant), range(3))]
    for start in rng.sample(starts, size):
        page = board(start)
        first = shown = page.shown()
        while options := [m["cards"] for m in shown["moves"]] + [
            [r["move"]] for r in shown["replies"]
        ]:
            page.act({"type": "walk", "cards": rng.choice(options)})
            shown = page.shown()
        assert page.position.phase in (cb.Phase.SHOW, cb.Phase.OVER)
        reloaded = board()
        reloaded.go_to(page.address())
        assert reloaded.shown() == shown
        reloaded.act({"type": "step-back", "to": 0})
        assert reloaded.shown() == first


@few_then_many(1, 3)
@pytest.mark.parametrize("variant", ["six-card", "four-player"])
def test_the_form_gives_back_the_position_that_filled_it(variant, size):
    rng = random.Random(4)
    for game, seat in list(choices(cb.Rules(variant), range(size)))[::4]:
        position = half_remembered(game.position(seat), rng)
        page = board()
        page.act({"type": "set-up", **board(position).shown()["parts"]})
        assert page.position == position


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"type": "read", "text": " "}, "Type a position"),
        ({"type": "read", "text": "4 5 6 J"}, "who deals"),
        ({"type": "read", "text": "4 " * 5000}, "too long"),
        ({"type": "walk", "cards": ["K"]}, "cannot be played"),
        ({"cards": {}}, "Tap the cards"),
        ({"scores": ["5", ""]}, "both scores"),
        ({"scores": ["5", "x"]}, "whole number"),
        ({"dealer": "partner deals"}, "who deals"),
        ({"game": "bridge"}, "no game"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(action, cause):
    page = board()
    before = page.shown()
    with pytest.raises(cb.CribbageError, match=cause):
        page.act({"type": "set-up", **before["parts"]} | action)
    assert page.shown() == before


def test_a_line_that_does_not_lead_to_the_position_is_dropped():
    page = board()
    page.go_to({"position": "4 5 6 J pone", "from": "A 2 3 4 pone", "line": "A"})
    assert page.address() == {"position": "4 5 6 J; pone"}


def test_the_page_plays_out_as_the_library_does_up_to_its_limit(monkeypatch):
    monkeypatch.setattr(analysis, "MOST_GAMES", 12)
    page = board("4H 5C 6D 6S; pone; play 4 2 5 K; score 60-60")
    while not (rolled := page.ask({"type": "roll"}))["finished"]:
        pass
    (move,) = rolled["moves"]
    assert move["value"] == cb.rollout(page.position, 12, page._seed)[0].win


def test_in_a_notebook_the_table_opens_inside():
    page = board("4 5 6 J; pone; score 108-112")
    page.act({"type": "play", "level": "gentle"})
    assert page.inner.sitting.game.scores == (108, 112)
    page.act({"type": "close-table"})
    assert page.inner is None


def test_the_board_recommends_what_each_lesson_accepts():
    plans = [read_lesson(lesson.path, verify=False) for lesson in catalog.course_lessons()]
    steps = [step for plan in plans for step in plan.steps if isinstance(step, LayAway | BestCard)]
    assert len(steps) > 15
    for step in steps:
        assert step.accepts(frozenset(cb.analyze(step.position)[0].cards)), step.position


def test_a_drill_and_the_explorer_lead_to_the_same_figures():
    for game, seat in list(choices(cb.Rules(), [1]))[:6]:
        if moves := cb.analyze(game.position(seat)):
            answer = {"cards": list(map(str, moves[0].cards))}
            compared = decision(game.view(seat)).judge(answer, {}).revealed
            assert cb.analyze(compared.position)[0].win == compared.choices[0].win
    for cards, scores in [("5 5 6 7 J K", None), ("2H 3H 4H 9H JC KD", (100, 110))]:
        shown = ExplorerPage(cb.analyze_discard(cards, False, scores=scores)).snapshot()
        best, chosen = cb.analyze(shown.position)[0], shown.advice.choices[0]
        assert (best.cards, best.win) == (chosen.discard, chosen.win)
