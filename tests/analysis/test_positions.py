from itertools import product
from math import prod

import pytest
from pytest import approx

import cribbage as cb
from cribbage.analysis import positions, series


def test_the_map_is_the_dealers_chance():
    assert positions.chance_map().loc[96, 100] == approx(cb.win_probability(96, 100, dealer=True))


def test_the_par_holes_are_near_the_published_ones():
    assert positions.par_holes() == approx([18, 44, 70, 96], abs=3)  # Michael Schell's


def test_the_best_discard_by_score_agrees_with_the_analysis():
    hand = "5H 5C 6D 7S JC KD"
    for row in positions.best_discards(hand, False, [60, 112, 116]).itertuples():
        options = cb.analyze_discard(hand, dealer=False, scores=(row.mine, row.theirs))
        assert options.option(row.discard).win == approx(options[0].win, abs=0.001)


def test_the_chance_of_winning_a_match_agrees_with_listing_every_one():
    matches = [games for games in product((0.6, 0.4), repeat=7) if games.count(0.6) > 3]
    assert series.chance_ahead(0.6, 7) == approx(sum(map(prod, matches)))


@pytest.mark.parametrize("rate", [0.52, 0.56, 0.7, 0.9])
def test_no_shorter_match_would_tell(rate):
    games = series.games_to_tell(rate)
    assert series.chance_ahead(rate, games - 2) < 0.95 <= series.chance_ahead(rate, games)
