"""Winning chances: from a score, and after a discard."""

import random
from statistics import mean

import numpy as np
import pytest

from cribbage.analysis.winning import discard_chances, win_probability, winning_table
from cribbage.arena.seating import take_turn
from cribbage.cards import DECK
from cribbage.engine import Game
from cribbage.errors import CribbageError
from cribbage.notation import parse_cards
from cribbage.players import quincy
from cribbage.protocol import Cut, Deal, Discard, Phase
from cribbage.rebuild.selfplay import one_deal
from cribbage.rebuild.winning import bent, dealer_wins, endgame_starts
from cribbage.rules import Rules


def test_the_first_dealer_wins_about_56_in_100():
    assert 0.55 < win_probability(0, 0, dealer=True) < 0.57


def test_the_two_seats_add_up_and_a_point_never_hurts():
    table = winning_table(dealer=True)
    assert table + winning_table(dealer=False).T == pytest.approx(1)
    assert table[96, 100] == pytest.approx(win_probability(96, 100))
    assert table[96, 100] == pytest.approx(1 - win_probability(100, 96, dealer=False))
    assert np.diff(table, axis=0).min() > -1e-3
    assert np.diff(table, axis=1).max() < 1e-3


def test_a_short_game_goes_by_holes_to_go():
    short = Rules(target=61)
    assert win_probability(20, 31, rules=short) == win_probability(80, 91)
    assert winning_table(rules=short).shape == (61, 61)


def test_a_finished_game_is_certain():
    assert (win_probability(121, 120, False), win_probability(3, 121)) == (1, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((122, 0), "from 0 to 121"),
        ((0, -1), "from 0 to 121"),
        ((121, 121), "Both sides"),
        ((1.5, 0), "whole number"),
        (("9", 0), "whole number"),
        ((0, 0, "yes"), "True or False"),
        ((70, 0, True, Rules(target=61)), "from 0 to 61"),
        ((0, 0, True, Rules("five-card")), "only for the six-card game"),
    ],
)
def test_bad_scores_and_other_games_are_refused(arguments, cause):
    with pytest.raises(CribbageError, match=cause):
        win_probability(*arguments)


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

    table = dealer_wins(deals)
    for scores in ((0, 0), (90, 100), (117, 113)):
        drawn = mean(first_dealer_wins(scores) for _ in range(3000))
        assert table[scores] == pytest.approx(drawn, abs=0.03)


def chance_after_a_deal(dealt, discard, dealer, scores, chance):
    """Seat 0's chance once Steady has played the deal out against random other cards."""
    *theirs, starter = chance.sample([card for card in DECK if card not in dealt], 7)
    game = Game(start=scores, first_dealer=0 if dealer else 1)
    game.apply(Deal((dealt, tuple(theirs))))
    game.apply(Discard(0, discard))
    game.apply(Discard(1, quincy("sharp").discard(game.view(1))))
    game.apply(Cut(starter))
    while game.phase not in (Phase.DEAL, Phase.OVER):
        take_turn(game, [quincy("steady")] * 2, seed=0)
    return win_probability(*game.scores, dealer=not dealer)


@pytest.mark.parametrize(
    ("dealer", "scores"), [(True, (60, 70)), (False, (109, 108)), (True, (117, 116))]
)
def test_a_discards_chance_is_what_playing_the_deal_out_gives(dealer, scores):
    dealt, chance = parse_cards("2H 4C 6H 7H 9H JD"), random.Random(1)
    discard = dealt[1], dealt[5]
    played = [chance_after_a_deal(dealt, discard, dealer, scores, chance) for _ in range(600)]
    (predicted,) = discard_chances(dealt, [discard], dealer, scores)
    assert predicted == pytest.approx(mean(played), abs=0.02 + 2 * np.std(played) / 600**0.5)


def test_endgame_results_bend_the_table_only_nearby_and_keep_it_in_order():
    table = winning_table()
    starts = endgame_starts(table, 3000)
    expected = table[tuple(starts.T)]
    assert bent(table, starts, expected) == pytest.approx(table, abs=1e-5)

    lucky = np.random.default_rng(0).random(len(starts)) < expected + 0.1 * (starts[:, 0] > 116)
    moved = bent(table, starts, lucky)
    assert 0.05 < (moved - table)[117:119, 114:118].mean() < 0.13
    assert moved[:60, :60] == pytest.approx(table[:60, :60], abs=1e-4)
    assert np.diff(moved, axis=0).min() >= 0 >= np.diff(moved, axis=1).max()
