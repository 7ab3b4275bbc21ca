"""A question about Hazel's cards is answered from what the learner sees, as the board would."""

import pytest

import cribbage as cb
from cribbage.course.steps import read_step

STEP = {
    "kind": "holds",
    "text": "A king: {holds K}.",
    "hands": ["3C 7D 9H JS", "5D 5S KC KH"],
    "dealer": "you",
    "played": "KC",
    "among": "6 Q K",
}


def test_the_answer_and_the_figure_are_the_analysis_boards():
    step = read_step(STEP)
    assert step.position == "3C 7D 9H JS; dealer; play KC"
    chances = cb.analyze(step.position).opponent
    assert step.solution() == chances[["6", "Q", "K"]].idxmax() == "K"
    assert step.text == f"A king: {chances['K']:.0%}."
    assert f"{chances['6']:.0%}" in step.judge("6").reason


def test_her_hidden_cards_change_nothing():
    other = read_step(STEP | {"hands": ["3C 7D 9H JS", "6D 6S KC QH"]})
    assert (other.text, other.solution()) == (read_step(STEP).text, "K")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"among": "A 2"}, "too close to call"),
        ({"among": "K K"}, "2 to 6 different ranks"),
        ({"text": "{holds 5 6}"}, "5 6"),
    ],
)
def test_a_question_with_no_clear_answer_is_refused(changes, cause):
    with pytest.raises(cb.CribbageError, match=cause):
        read_step(STEP | changes)
