"""In the last street a card is judged against Master, and against a player blind to the board."""

import numpy as np
import pytest

from cribbage.players.hedging import BLIND_SHARE, hedged
from cribbage.players.judge import against_master, against_the_blind, judge_plays
from tests.players.positions import watched, with_a_choice


def test_a_little_is_given_up_against_master_to_gain_much_against_the_blind():
    worths = hedged({0: 0.50, 1: 0.49, 2: 0.0}, {0: 0.50, 1: 0.70, 2: 0.0})
    assert worths[1] == pytest.approx(0.49)
    assert worths[1] > worths[0] > worths[2] == 0


def test_much_is_not_given_up_to_gain_as_much():
    worths = hedged({0: 0.5, 1: 0.3}, {0: 0.5, 1: 0.7})
    assert worths[0] == pytest.approx(0.5) and worths[1] < 0.5


def test_a_game_that_master_would_not_lose_is_still_played_for():
    worths = hedged({0: 0.0, 1: -1e-5}, {0: 0.1, 1: 0.2})
    assert worths[1] > worths[0] > 0.01


@pytest.mark.parametrize("result", [0, 1])
def test_where_the_result_is_sure_the_points_still_decide(result):
    specks = {0: result - 4e-6, 1: result + 0.0, 2: result - 2e-6}
    assert hedged(specks, specks) == pytest.approx(specks, abs=1e-9)


def test_the_card_does_best_against_both_and_its_chance_is_the_one_against_master():
    changed = 0
    for view in with_a_choice(watched(games=40, start=(110, 112)).plays):
        best, master, blind = judge_plays(view)[0], against_master(view), against_the_blind(view)
        rank, weights = best.cards[0].rank - 1, (1 - BLIND_SHARE, BLIND_SHARE)
        both = {it: np.dot(weights, (master[it], blind[it])) for it in master}
        assert both[rank] == pytest.approx(max(both.values()), abs=1e-3)
        if master[rank] > both[rank] / 2:
            assert best.win == pytest.approx(master[rank], abs=1e-3)
        changed += master[rank] < max(master.values()) - 1e-3
    assert changed >= 3
