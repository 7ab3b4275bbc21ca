import json
from math import comb

import pytest

from cribbage.analysis.discards import analyze_discard
from cribbage.coach import grade, hint_discard
from cribbage.errors import CribbageError
from cribbage.notation import real_cards
from cribbage.rules import STANDARD
from cribbage.scoring import score_hand
from cribbage.view import View
from tests.classroom.samples import joined

HAND = "4H 5C 6D 6S | JC"
SIX = "5H 5C 6D 7S JC KD"


@pytest.fixture
def pages(school, group):
    return [joined(school, group, name) for name in ("North", "East", "South")]


def answer(page, activity, **given):
    page.act({"type": "answer", "activity": activity, **given})


def board(teacher):
    return teacher.see("projector")["live"]


def test_counting_goes_from_question_to_chart_to_count(teacher, pages):
    activity = teacher.start("count", cards=HAND)
    for page, total in zip(pages, (14, 14, 19), strict=True):
        answer(page, activity, total=total)
    assert board(teacher)["answered"] == 3 and board(teacher)["votes"] is None
    teacher.do("show-activity", activity=activity)
    assert board(teacher)["votes"] == {"19": 1, "14": 2}
    answer(pages[1], activity, total=12)
    teacher.do("reveal-activity", activity=activity)
    assert board(teacher)["votes"] == {"19": 1, "12": 1, "14": 1}
    assert board(teacher)["solution"]["count"]["total"] == 14
    assert [page.shown()["live"]["right"] for page in pages] == [True, False, False]
    with pytest.raises(CribbageError, match="has been revealed"):
        answer(pages[1], activity, total=14)


@pytest.mark.parametrize(
    ("kind", "options", "right", "wrong"),
    [
        ("count", {"cards": HAND}, {"total": 14}, {"total": 12}),
        (
            "discard",
            {"cards": SIX, "dealer": True},
            {"cards": ["JC", "KD"]},
            {"cards": ["5H", "6D"]},
        ),
        ("experiment", {}, {"total": 4}, {"total": 8}),
    ],
)
def test_nothing_tells_right_from_wrong_before_the_reveal(
    group, teacher, pages, kind, options, right, wrong
):
    activity = teacher.start(kind, **options)
    answer(pages[0], activity, **right)
    answer(pages[1], activity, **wrong)
    teacher.do("show-activity", activity=activity)
    first, second, silent = (page.shown()["live"] | {"answer": None} for page in pages)
    assert first == second == silent
    assert group.live.running().solution is first["solution"] is board(teacher)["solution"] is None
    teacher.do("reveal-activity", activity=activity)
    assert [page.shown()["live"]["right"] for page in pages[:2]] == [True, False]


def test_the_projector_names_nobody(teacher, pages):
    activity = teacher.start("count")
    answer(pages[0], activity, total=6)
    teacher.do("reveal-activity", activity=activity)
    assert "North" not in json.dumps(teacher.see("projector"))


@pytest.mark.parametrize("dealer", [True, False])
def test_a_discard_is_revealed_as_the_coach_would_grade_it(teacher, pages, dealer):
    activity = teacher.start("discard", cards=SIX, dealer=dealer)
    answer(pages[0], activity, cards=["6D", "5H"])
    teacher.do("reveal-activity", activity=activity)
    solution, exact = board(teacher)["solution"], analyze_discard(SIX, dealer)
    view = View(0, int(not dealer), (0, 0), STANDARD, real_cards(SIX))
    assert len(solution["options"]) == 15
    for option in solution["options"]:
        assert option["net"] - option["pegging"] == pytest.approx(
            exact.option(option["answer"]).net
        )
        assert (option["answer"] in solution["right"]) == grade(view, option["answer"]).too_close
    assert set(real_cards(solution["right"][0])) == set(hint_discard(view).cards)
    assert pages[0].shown()["live"]["remark"] == grade(view, "5H 6D").reason


@pytest.mark.parametrize(
    ("cards", "right"), [("5H 5C 5S QD | KC", False), ("2C 4D 8H QS | KD", True)]
)
def test_nineteen_is_shown_as_typed_and_read_as_nothing(teacher, pages, cards, right):
    activity = teacher.start("count", cards=cards)
    answer(pages[0], activity, total=19)
    teacher.do("reveal-activity", activity=activity)
    shown = pages[0].shown()["live"]
    assert (shown["answer"], shown["right"]) == ("19", right)
    assert "no hand can" in shown["remark"].lower()
    assert board(teacher)["votes"] == {"19": 1}
    assert teacher.ask("export", what="live-answers").strip().endswith(f",19,{int(right)}")


@pytest.mark.parametrize(
    "cards", [["5H"], ["5H", "5H"], ["5H", "AS"], ["5H", "5C", "6D"], [[], {}]]
)
def test_a_discard_is_two_of_the_six(teacher, pages, cards):
    with pytest.raises(CribbageError, match="Pick two" if cards[0] else "cards cannot be"):
        answer(pages[0], teacher.start("discard", cards=SIX, dealer=True), cards=cards)


@pytest.mark.parametrize(
    ("kind", "cards", "cause"),
    [("count", "5H 5C 6D 7S", "starter"), ("count", "555J | 5", "suit"), ("discard", "5H", "six")],
)
def test_the_teachers_own_cards_are_checked(group, teacher, kind, cards, cause):
    with pytest.raises(CribbageError, match=cause):
        teacher.start(kind, cards=cards, dealer=True)
    assert group.live.running() is None


def test_a_late_click_does_not_answer_the_next_question(teacher, pages):
    first = teacher.start("count")
    teacher.start("count")
    with pytest.raises(CribbageError, match="has ended"):
        answer(pages[0], first, total=4)
    with pytest.raises(CribbageError, match="has ended"):
        teacher.do("reveal-activity", activity=first)
    assert board(teacher)["answered"] == 0 and board(teacher)["solution"] is None


def test_pooled_hands_close_on_the_true_distribution(teacher, pages):
    activity = teacher.start("experiment")
    deal = {"type": "deal", "activity": activity, "hands": 100}
    with pytest.raises(CribbageError, match="not begun"):
        pages[0].act(deal)
    teacher.do("show-activity", activity=activity)
    with pytest.raises(CribbageError, match="Predictions closed"):
        answer(pages[0], activity, total=4)
    teacher.do("reveal-activity", activity=activity)

    pages[0].act(deal | {"hands": 1})
    last, _ = pages[0].shown()["live"]["last_hand"]
    score = score_hand(last["cards"], last["starter"]).total
    exact = board(teacher)["solution"]["hands"]
    assert sum(exact) == comb(52, 4) * 48
    assert board(teacher)["pooled"][score] == 1
    assert board(teacher)["gap"] == pytest.approx(1 - exact[score] / sum(exact))

    for page in pages * 30:
        page.act(deal)
    assert sum(board(teacher)["pooled"]) == 9001
    assert sum(pages[1].shown()["live"]["pooled"]) == 3000
    # About 0.015 is usual. By McDiarmid's inequality, chance gives 0.06 less than once in 10^12.
    assert board(teacher)["gap"] < 0.06
