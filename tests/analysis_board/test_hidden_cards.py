"""What the others are thought to hold is calibrated, and the cards dealt to them fit it."""

import random

import numpy as np
import pytest

import cribbage as cb
from benchmarks.reading import by_decile, readings
from cribbage import Phase, Rules, parse_position
from cribbage.actions import Go, Play
from cribbage.analysis_board.hidden import fitted_game
from cribbage.analysis_board.reading import clues, likely_cards, likely_replies
from tests.analysis_board.moments import choices, half_remembered, ranks_alone
from tests.games import EVERY_GAME, few_then_many, rules_name


@few_then_many(1, 6)
@pytest.mark.parametrize("rules", EVERY_GAME, ids=rules_name)
def test_a_fitted_game_stands_at_its_position(rules, size):
    rng = random.Random(2)
    for number, (game, seat) in enumerate(choices(rules, range(size))):
        position = game.position(seat)
        assert fitted_game(position, number).position(0) == position
        vague = half_remembered(position, rng)
        fitted = ranks_alone(fitted_game(vague, number).position(0))
        assert (fitted.hand, fitted.play) == (ranks_alone(vague).hand, ranks_alone(vague).play)
        assert vague.scores in (None, fitted.scores)


@pytest.mark.slow
def test_hidden_cards_come_up_as_often_as_they_are_expected():
    position = parse_position("A 5 9 K; dealer; play 4 9 7 K go")
    hands = [fitted_game(position, seed).deals[-1].held[1] for seed in range(6000)]
    held = [[any(card.rank == rank for card in hand) for rank in range(1, 14)] for hand in hands]
    assert np.mean(held, axis=0) == pytest.approx(likely_cards(position), abs=0.025)
    assert likely_cards(position)[0] == 0


@few_then_many(1, 6)
@pytest.mark.parametrize("variant", ["six-card", "five-card", "three-player", "four-player"])
def test_walking_a_line_keeps_the_score_as_the_engine_does(variant, size):
    for game, seat in choices(Rules(variant), range(size)):
        if game.phase is not Phase.PLAY:
            continue
        card, after = next(iter(game.view(seat).legal), None), game.replayed()
        after.apply(Play(seat, card) if card else Go(seat))
        walked = game.position(seat).after(card or "go")
        if walked.pegged != after.position(seat).pegged and walked.phase is not Phase.OVER:
            walked = walked.after("go")  # only the engine knows that they cannot play on
        assert walked.scores == after.position(seat).scores


@few_then_many(1, 6)
@pytest.mark.parametrize("variant", ["six-card", "three-player"])
def test_what_they_really_did_was_always_thought_possible(variant, size):
    for game, seat in choices(Rules(variant), range(size)):
        if game.phase is Phase.PLAY:
            before = (seat - 1) % game.rules.seats
            position, view = game.position(before), game.view(seat)
            replies = likely_replies(position)
            assert sum(replies.values()) == pytest.approx(1, abs=1e-5)
            assert ({cb.Card.of(card.rank) for card in view.legal} or {"go"}) <= set(replies)


def test_each_card_and_go_of_theirs_is_a_clue():
    found = clues(parse_position("2 3 9 K; pone; play 9 4 K 5 3 6 2"))
    assert [(str(clue.move), clue.faced) for clue in found[1:]] == [("4", 9), ("5", 23), ("6", 0)]
    found = clues(parse_position("8 8 9 K; pone; play 9 4 K 5 go 8"))
    assert [(str(clue.move), clue.faced) for clue in found[1:]] == [("4", 9), ("5", 23), ("go", 28)]
    assert found[-2].chances[:3].all()
    assert not found[-1].chances[:3].any()


@pytest.mark.slow
def test_the_chances_are_within_three_points_in_every_decile():
    for decile in by_decile(readings(games=40, seed="test")):
        assert decile.held == pytest.approx(decile.shown, abs=0.03)
