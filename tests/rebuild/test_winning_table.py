"""How the table of winning chances is made, against drawn games and planted results."""

import random
from statistics import mean

import numpy as np
import pytest

from cribbage.analysis import tables
from cribbage.analysis.endgame import shifted
from cribbage.analysis.winning import win_probability
from cribbage.arena.workers import worker_pool
from cribbage.players import quincy
from cribbage.rebuild.recipe import one_deal
from cribbage.rebuild.winning import (
    Endgame,
    Forecast,
    dealer_wins,
    endgame_starts,
    fitted_allowances,
    fitted_wins,
    pegged_in,
    play_endgame,
    summed_up,
)


def test_the_table_is_what_comes_of_drawing_its_deals_at_random():
    deals = [one_deal(quincy("steady"), str(seed)) for seed in range(30)]
    chance = random.Random(0)

    def first_dealer_wins(scores):
        scores, dealer = list(scores), 0
        while True:
            for event in chance.choice(deals).events:
                player = (dealer + event.seat) % 2
                scores[player] += event.worth
                if scores[player] >= 121:
                    return player == 0
            dealer = 1 - dealer

    table = dealer_wins(summed_up(map(pegged_in, deals)))
    for scores in ((0, 0), (90, 100), (117, 113)):
        drawn = mean(first_dealer_wins(scores) for _ in range(3000))
        assert table[scores] == pytest.approx(drawn, abs=0.03)


def decided(start, dealer_won, forecasts=()):
    return Endgame(start, (121, start[1]) if dealer_won else (start[0], 121), list(forecasts))


@pytest.mark.slow
def test_a_planted_advantage_is_found_where_it_was_planted():
    deals = summed_up(pegged_in(one_deal(quincy("steady"), str(seed))) for seed in range(1500))
    first, chance = dealer_wins(deals), random.Random(0)
    truth = first.copy()
    truth[117:119, 112:118] = shifted(first[117:119, 112:118], 0.6)
    starts = endgame_starts(first, 100_000)
    fitted = fitted_wins(deals, [decided(at, chance.random() < truth[at]) for at in starts], 3)

    planted = truth != first
    assert (truth - first)[planted].mean() > 0.09
    assert (fitted - truth)[planted].mean() == pytest.approx(0, abs=0.02)
    assert abs(fitted - truth)[91:, 91:][~planted[91:, 91:]].mean() < 0.005
    assert np.diff(fitted, axis=0).min() >= 0 >= np.diff(fitted, axis=1).max()


def test_the_allowances_find_a_seat_that_hopes_for_too_much():
    chance, endgames = random.Random(0), []
    for _ in range(20_000):
        dealers = chance.random()
        pones = float(shifted(np.array(1 - dealers), 1.0))
        forecasts = Forecast(0, 3, 119, 117, dealers), Forecast(1, 4, 117, 119, pones)
        endgames.append(decided((119, 117), chance.random() < dealers, forecasts))
    allowances = fitted_allowances(np.full((121, 121), 0.5), endgames)
    assert allowances[1, 3, 119 - 91, 117 - 91] == pytest.approx(0, abs=0.05)
    assert allowances[0, 4, 117 - 91, 119 - 91] == pytest.approx(-1, abs=0.05)
    assert not allowances[:, 6].any()


def test_the_endgames_are_played_as_master_plays():
    for seed, start in enumerate([(118, 117), (110, 119), (95, 104), (119, 100)]):
        assert (
            play_endgame(str(seed), start).end
            == one_deal(quincy("master"), str(seed), start).scores
        )


def test_workers_play_by_a_draft_and_leave_the_saved_table_alone():
    draft = "winning", {"dealer_wins": np.full((121, 121), 0.25)}
    with worker_pool(1, initializer=tables.use_draft, initargs=draft) as pool:
        assert pool.submit(win_probability, 0, 0).result() == 0.25
    tables.forget()
    assert win_probability(0, 0) > 0.5
