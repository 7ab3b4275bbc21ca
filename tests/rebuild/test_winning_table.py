"""How the table of winning chances is made, against drawn games and planted results."""

import random
from statistics import mean

import pytest

from cribbage.players import quincy
from cribbage.rebuild.recipe import one_deal
from cribbage.rebuild.winning import (
    dealer_wins,
    pegged_in,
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


def test_the_last_street_is_taken_as_given_and_moves_what_leads_there():
    deals = summed_up(pegged_in(one_deal(quincy("steady"), str(seed))) for seed in range(30))
    plain = dealer_wins(deals)
    assert dealer_wins(deals, plain[91:, 91:]) == pytest.approx(plain)
    kinder = dealer_wins(deals, plain[91:, 91:] ** 0.5)
    assert kinder[91:, 91:] == pytest.approx(plain[91:, 91:] ** 0.5)
    assert kinder[86, 90] < plain[86, 90] - 0.05  # it is the other's deal by then
