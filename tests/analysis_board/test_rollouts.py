"""Rollouts against endings that can be enumerated."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cribbage as cb
from cribbage import parse_position
from cribbage.analysis.ranks import multisets
from cribbage.analysis_board.reading import believed
from cribbage.analysis_board.rollouts import odds_played_out, summed_up
from cribbage.arena.seating import take_turn
from tests.games import at_the_lead, lay

LEAD = "4 5 6 J; pone; play 4 9 6 2; score 60-60"
ENDINGS = [
    "2H 7H 9H KH; pone; starter QH; play KH 4C 7H 6C; score 119-120",
    "3H 4H 8H JH; pone; starter QH; play 8H AC 3H 7C; score 120-119",
    "AH 6H 9H TH; pone; starter QH; play TH 3C 9H 2C; score 120-120",
]


def enumerated(position, card):
    """The chance of winning, from every pair of cards that they could still hold."""
    view, win = position.view(), 0
    size, odds = believed(view, 1)
    laid = [card for seat, card in view.played if seat]
    for ranks, chance in zip(multisets(size).tolist(), odds, strict=True):
        if chance:
            held = [cb.Card.of(rank + 1, suit) for rank, suit in zip(ranks, "DS", strict=True)]
            game = at_the_lead(view.kept, laid + held, starter="QH", start=position.scores)
            lay(game, [*position.play, card])
            while game.winner is None:
                take_turn(game, [cb.quincy("master")] * 2, 0)
            assert game.events[-1].source in ("play", "go"), "the show must not matter"
            win += chance * (game.winner == 0)
    return win


@pytest.mark.slow
def test_intervals_cover_the_truth_about_nineteen_times_in_twenty():
    covered = []
    for position in map(parse_position, ENDINGS):
        truth = {(card,): enumerated(position, card) for card in position.view().legal}
        unsure = [cards for cards, win in truth.items() if 0.01 < win < 0.99]
        for seed in range(50):
            for move in cb.rollout(position, 40, seed, moves=unsure):
                covered.append(move.interval[0] <= truth[move.cards] <= move.interval[1])
    assert len(covered) >= 200
    assert 0.92 <= np.mean(covered) <= 0.985


def test_intervals_cover_a_mean_of_chances_too():
    position = parse_position(LEAD)
    moves = [move.cards for move in cb.analyze(position)]
    pool, rng = np.array(odds_played_out(position, moves, 1, range(120))), np.random.default_rng(1)
    truth = dict(zip(moves, pool[..., 0].mean(axis=0), strict=True))
    runs = [summed_up(position, moves, rng.choice(pool, 400), 1) for _ in range(300)]
    covered = [it.interval[0] <= truth[it.cards] <= it.interval[1] for run in runs for it in run]
    assert 0.92 <= np.mean(covered) <= 0.98
    assert runs[0][1].margin < np.ptp(runs[0][1].interval) / 2, "the same cards cancel the luck"
    for move in summed_up(position, moves, pool, 1):
        assert move.win == pytest.approx(move.judged, abs=0.04)


def test_one_seed_gives_one_result_however_the_games_are_shared():
    alone = cb.rollout(LEAD, games=30, seed=5).to_dict()
    with ThreadPoolExecutor(2) as executor:
        assert cb.rollout(LEAD, 30, 5, executor=executor).to_dict() == alone
    assert cb.rollout(LEAD, 30, 6).to_dict() != alone


@pytest.mark.slow
def test_workers_give_that_result_too():
    assert cb.rollout(LEAD, 60, 5, workers=2).to_dict() == cb.rollout(LEAD, 60, 5).to_dict()


def test_a_discard_and_a_game_with_no_table_of_chances_can_be_played_out():
    played = cb.rollout("5 5 6 7 J K; dealer; score 118-90", 4, 1, moves=["K J", "5 5"])
    assert {str(move.cards[0]): move.win for move in played} == {"J": 1, "5": 1}
    played = cb.rollout("2 3 7 8; pone; three-player; score 115-115-115", 4, 1)
    assert [4 * move.win % 1 for move in played] == [0] * 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": "4 5 6 J; dealer"}, "Their lead"),
        ({"position": 3}, "A position is"),
        ({"games": 0}, "games"),
        ({"workers": 0}, "workers"),
        ({"executor": "threads"}, "executor"),
        ({"moves": ["K"]}, "K cannot be played"),
        ({"moves": []}, "empty"),
        ({"moves": 5}, "moves"),
    ],
)
def test_a_refusal_names_its_cause(arguments, cause):
    with pytest.raises(cb.CribbageError, match=cause):
        cb.rollout(**{"position": LEAD, "games": 2} | arguments)
