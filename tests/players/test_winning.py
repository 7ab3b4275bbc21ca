"""Winning chances: from a score, and after a discard."""

import random
from collections import defaultdict
from statistics import mean

import numpy as np
import pytest

from cribbage.actions import Cut, Deal, Discard, Phase
from cribbage.analysis.winning import discard_chances, win_probability, winning_table
from cribbage.arena.seating import take_turn
from cribbage.cards import DECK
from cribbage.engine import Game
from cribbage.errors import CribbageError
from cribbage.notation import parse_cards
from cribbage.players import quincy
from cribbage.players.judge import judge_discards, judge_plays
from cribbage.rules import Rules
from tests.players.positions import playing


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
    ("dealer", "scores"),
    [
        pytest.param(True, (60, 70), marks=pytest.mark.slow),
        pytest.param(False, (109, 108), marks=pytest.mark.slow),
        (True, (117, 116)),
    ],
)
def test_a_discards_chance_is_what_playing_the_deal_out_gives(dealer, scores, monkeypatch):
    # Steady takes no notice of the board, so this is the model of an opponent who does not.
    monkeypatch.setattr("cribbage.analysis.winning.in_last_street", lambda holes: False)
    dealt, chance = parse_cards("2H 4C 6H 7H 9H JD"), random.Random(1)
    discard = dealt[1], dealt[5]
    played = [chance_after_a_deal(dealt, discard, dealer, scores, chance) for _ in range(600)]
    (predicted,) = discard_chances(dealt, [discard], dealer, scores)
    assert predicted == pytest.approx(mean(played), abs=0.02 + 2 * np.std(played) / 600**0.5)


@pytest.mark.slow
def test_chances_in_the_last_holes_come_true_in_fresh_deals():
    chance, surprises = random.Random(2), defaultdict(list)
    for seed in range(700):
        game = Game(start=[chance.randrange(113, 121) for _ in range(2)], first_dealer=0)
        said = [("deal", 0, win_probability(*game.scores))]
        while not game.deals or game.phase not in (Phase.DEAL, Phase.OVER):
            if game.phase is Phase.DISCARD:
                said.append(("discard", game.turn, judge_discards(game.view(game.turn))[0].win))
            elif game.phase is Phase.PLAY and len(game.deals[0].played) < 2:
                said.append(("card", game.turn, judge_plays(game.view(game.turn))[0].win))
            take_turn(game, [quincy("master")] * 2, f"last holes/{seed}")
        dealers = win_probability(*game.scores, dealer=False)
        for kind, seat, predicted in said:
            surprises[kind].append((1 - dealers if seat else dealers) - predicted)
    # The two seats' luck cancels, so their predictions together can be held more closely.
    for kind, tolerance in {"deal": 0.04, "discard": 0.02, "card": 0.02}.items():
        assert abs(mean(surprises[kind])) < tolerance, kind


def test_a_card_that_ends_the_game_is_certain_and_no_other_is_where_pone_could_still_win():
    options = judge_plays(playing("3D 6H TS KD", pile="6D", scores=(120, 117)))
    assert (str(options[0].cards[0]), options[0].win) == ("6H", 1)
    assert all(0.7 < option.win < 1 for option in options[1:])
