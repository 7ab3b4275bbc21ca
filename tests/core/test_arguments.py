"""Public functions take NumPy's values, and refuse what they cannot use with a CribbageError."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cribbage as cb
import cribbage_widgets as widgets
from cribbage.cli import main

DEALT = "5H 5C 6D 7S JC KD"
FLUSH = "2H 4H 8H QH | KS"


def test_numpy_values_work_as_pythons_do():
    rules = cb.Rules(skunks=np.True_, target=np.int64(61))
    game = cb.Game(rules, np.array(["North", "South"]), np.array([3, 4]), np.int64(1))
    same = cb.Game(cb.Rules(skunks=True, target=61), ["North", "South"], [3, 4], 1)
    assert cb.record_text(game) == cb.record_text(same)
    assert cb.Game(start=(np.int64(3), np.uint8(4))).scores == (3, 4)
    assert game.view(np.int64(1)) == same.view(1)
    assert json.loads(json.dumps(cb.review(game, np.int64(1)).to_dict()))["seat"] == 1
    assert cb.score_hand(FLUSH, crib=np.False_).total == 4
    assert cb.win_probability(np.int8(96), 100, dealer=1) == cb.win_probability(96, 100, True)
    options = cb.analyze_discard(DEALT, np.False_, scores=np.array([100, 110]))
    assert list(options) == list(cb.analyze_discard(DEALT, False, scores=(100, 110)))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cb.score_hand(FLUSH, crib="no"), "crib is True or False"),
        (lambda: cb.score_hand(FLUSH, crib=np.array([1, 0])), "crib is True or False"),
        (lambda: cb.match("random", "random", 2, progress="no"), "progress is True or False"),
        (lambda: cb.quincy("random", seed=10**5000), "at most 512 bits"),
        (lambda: cb.quincy().discard(None), "given a View"),
        (lambda: cb.quincy().play(DEALT), "given a View"),
        (lambda: cb.View(0, 1, (0, 0), cb.Rules(), "5H 5Z"), "not a card"),
        (lambda: widgets.Table(on_finish=3), "on_finish is a function"),
        (lambda: widgets.Table(coach="no"), "coach is True or False"),
        (lambda: widgets.Trainer(seed=[]), "seed is a whole number"),
        (lambda: widgets.Trainer(drill_set=3), "drill_set is a DrillSet"),
        (lambda: cb.Card.of("5", "H"), "rank is a whole number"),
        (lambda: cb.Card.of(5, None), "not a card"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(call, cause):
    with pytest.raises(cb.MalformedError, match=cause):
        call()


@pytest.mark.parametrize("page", ["Table", "Trainer", "Lesson", "Progress", "Review", "YourData"])
def test_a_page_refuses_what_is_not_a_profile(page):
    with pytest.raises(cb.MalformedError, match="profile is a Profile"):
        getattr(widgets, page)(profile="mine")


def test_a_numpy_seed_deals_the_trainers_same_cards():
    first, second = (widgets.Trainer("count", seed=seed)._page for seed in (np.int64(3), 3))
    assert first.shown() == second.shown()


def test_an_executor_that_was_shut_down():
    executor = ThreadPoolExecutor(1)
    executor.shutdown()
    with pytest.raises(cb.CribbageError, match="executor takes no work"):
        cb.match("random", "random", 2, executor=executor)


def test_a_player_that_ends_its_worker():
    class Quits:
        def discard(self, view):
            os._exit(1)

        play = discard

    with pytest.raises(cb.CribbageError, match="worker stopped"):
        cb.match(Quits(), "random", 1, workers=2)


def test_a_fault_in_a_players_generator_names_the_move():
    class Lazy:
        def discard(self, view):
            return (view.hand[place] for place in (0, 9))

        play = discard

    with pytest.raises(cb.PlayerError, match="Lazy raised IndexError when asked to discard"):
        cb.match(Lazy(), "random", 1)


def test_an_export_to_an_impossible_name(tmp_path, capsys):
    assert main(["data", "export", str(tmp_path / ("x" * 300))]) == 2
    assert "Cannot write" in capsys.readouterr().err
