"""What the discard and play drills show once a choice is made."""

import pytest

import cribbage as cb
from cribbage.cards import codes
from cribbage.coach import ranked
from cribbage.trainer.decisions import decision


def judged(cards, scores, answer):
    view = cb.View(seat=0, dealer=1, scores=scores, rules=cb.Rules(), hand=cb.parse_cards(cards))
    return ranked(view), decision(view).judge({"cards": answer.split()}, {})


@pytest.mark.parametrize("answer", ["JC KD", "5H 5C"])
def test_near_the_end_a_mistake_is_priced_in_games_whatever_it_costs_in_points(answer):
    choices, outcome = judged("5H 5C 6D 7S JC KD", (112, 116), answer)
    chosen = outcome.revealed.choices[outcome.revealed.chosen]
    assert sorted(codes(chosen.cards)) == sorted(answer.split())
    assert f"{100 * (choices[0].win - chosen.win):.1f} fewer games" in outcome.headline
    assert "You need 9 to win, and they need 5" in outcome.revealed.ranking


def test_the_choice_that_makes_most_points_is_shown_however_low_it_ranks():
    choices, outcome = judged("AS 3C 5D TS JC QH", (119, 119), "JC QH")
    richest = max(choices, key=lambda choice: choice.points)
    assert choices.index(richest) > 3
    assert richest.cards in [option.cards for option in outcome.revealed.choices]


def test_early_in_a_game_a_mistake_is_priced_in_points():
    choices, outcome = judged("5H 5C 6D 7S JC KD", (0, 0), "5H 5C")
    assert f"{choices[0].points - choices[-1].points:.1f} points" in outcome.headline
