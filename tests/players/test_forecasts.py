"""The chances of each ending, against what happens when Master plays the deals out."""

import random
from collections import Counter

import pytest

from cribbage import Game, quincy
from cribbage.actions import Phase
from cribbage.arena.seating import take_turn
from cribbage.coach import ranked
from cribbage.players.forecasts import forecast

ENDINGS = ("you_peg_out", "they_peg_out", "you_count_out", "they_count_out")
DEALS = 200


@pytest.mark.slow
def test_endings_come_about_as_often_as_forecast():
    rng, players = random.Random(5), [quincy("master")] * 2
    expected, seen, asked = Counter(), Counter(), Counter()
    for seed in range(DEALS):
        game = Game(start=(rng.randint(108, 120), rng.randint(108, 120)), first_dealer=seed % 2)
        forecasts, stage = {}, "peg"
        while game.winner is None and len(game.deals) < 2:
            if game.phase in (Phase.DISCARD, Phase.PLAY) and game.turn == 0:
                view = game.view(0)
                if game.phase not in forecasts and (view.legal or not view.starter):
                    forecasts[game.phase] = forecast(view, ranked(view)[0])
            stage = "count" if game.phase is Phase.SHOW else stage
            take_turn(game, players, seed)
        ending = game.winner is not None and f"{('you', 'they')[game.winner]}_{stage}_out"
        for phase, chances in forecasts.items():
            for name in ENDINGS:
                # Likely and unlikely are kept apart, so that errors either way cannot cancel.
                cell = phase, name, getattr(chances, name) > 0.5
                expected[cell] += getattr(chances, name)
                seen[cell] += name == ending
                asked[cell] += 1
    assert len(asked) == 16
    for cell, times in asked.items():
        assert abs(seen[cell] - expected[cell]) < 1.25 * times**0.5, cell
