"""The last street's self-play against the engine, and its learning against planted answers."""

import random

import numpy as np
import pytest

from cribbage.actions import Phase
from cribbage.analysis import tables
from cribbage.analysis.endgame import keeps_for_the_board
from cribbage.analysis.network import trained
from cribbage.analysis.ranks import multiset_counts, unseen_ranks, ways
from cribbage.players import quincy
from cribbage.players.holdings import holding_of
from cribbage.rebuild import endgame
from cribbage.rebuild.learning import Learner, slopes, untaught
from cribbage.rebuild.recipe import one_deal, quietly
from cribbage.rebuild.self_play import SEATS, Deals, Played, after_laying, play
from cribbage.rebuild.street_keeps import dealt, over_every_deal, results_at, worth_at
from cribbage.rebuild.teaching import Round, teach
from cribbage.scoring import count_hand


def wins():
    return tables.load("endgame")["dealer_wins"]


def test_a_deal_is_pegged_and_won_as_in_the_engine():
    chance, ended_in = random.Random(0), set()
    for seed in range(150):
        start = [chance.randrange(100, 119) for _ in SEATS]
        game = one_deal(quincy("gentle"), str(seed), start)
        deal, order = game.deals[0], (1, 0)  # the engine's seat 0 dealt
        holes = [121 - start[1], 121 - start[0] - 2 * (deal.starter.rank == 11)]
        shows = [count_hand(deal.kept(seat), deal.starter).total for seat in order]
        crib = count_hand(deal.crib, deal.starter, crib=True).total
        deals = Deals(
            np.array([holes]), None, None, np.array([shows]), None, None, np.array([crib])
        )
        line = np.array([[0, 0, 0, *(holding_of(deal.kept(seat)) for seat in order), 0, 0, 0, 0]])
        for seat, card in deal.played:
            assert line[0, 2] == order[seat]
            line = after_laying(line, np.array([card.rank - 1]), deals)
        assert line[0, 2] == -1
        played = Played(np.array([0]), line[:, -2:], [])
        (won,) = played.dealer_wins(deals, wins())
        if game.phase is Phase.OVER:
            assert won == (game.winner == 0)
        else:
            assert won == pytest.approx(1 - wins()[120 - game.scores[1], 120 - game.scores[0]])
        ended_in.add(game.events[-1].source if game.phase is Phase.OVER else "later")
    assert ended_in >= {"play", "go", "hand", "crib", "later"}


def test_the_slopes_are_those_found_by_nudging_each_weight():
    chance = np.random.default_rng(0)
    network = untaught(4, 5, 3, chance)
    network.layers[:] = [chance.normal(size=layer.shape) for layer in network.layers]
    inputs, errors = chance.normal(size=(6, 4)), chance.normal(size=(6, 3))
    found = slopes(network, network.activations(inputs), errors)
    for layer, slope in zip(network.layers, found, strict=True):
        for cell in np.ndindex(layer.shape):
            before = (network(inputs) * errors).sum()
            layer[cell] += 1e-6
            nudged = ((network(inputs) * errors).sum() - before) / 1e-6
            layer[cell] -= 1e-6
            assert nudged == pytest.approx(slope[cell], abs=1e-4)


def test_a_learner_finds_a_rule_that_no_straight_line_gives():
    chance = np.random.default_rng(0)
    inputs = np.float32([[0, 0], [0, 1], [1, 0], [1, 1]])
    either, learner = np.float32([[0], [1], [1], [0]]), Learner(untaught(2, 16, 1, chance))
    for rate in np.linspace(0.03, 0, 300).tolist():
        activations = learner.network.activations(inputs)
        learner.learn(activations, activations[-1] - either, rate)
    assert learner.network(inputs) == pytest.approx(either, abs=0.05)


def worths_at(holes):
    found = [results_at(seat, holes, trained("results", seat == 1)) for seat in SEATS]
    return [worth_at(seat, holes, found[seat], wins()) for seat in SEATS]


@pytest.mark.slow
@pytest.mark.parametrize("holes", [(3, 4), (9, 6), (17, 25)])
def test_the_table_holds_what_the_networks_give_from_that_score(holes):
    worths, expected = worths_at(holes), wins()[holes[1] - 1, holes[0] - 1]
    pones, dealers = (over_every_deal(seat, worths[seat])[0] for seat in SEATS)
    # Each seat's network is taught apart from the other's, and they must still agree.
    assert (dealers, 1 - pones) == pytest.approx((expected, expected), abs=0.02)
    for seat in SEATS:
        stored = ways(4, unseen_ranks(())) * keeps_for_the_board(seat == 1, holes[:: 1 - 2 * seat])
        # A few patterns serve all the scores, so some keeps are misplaced.
        kept = over_every_deal(seat, worths[seat])[1]
        assert abs(stored / stored.sum() - kept).sum() / 2 < 0.08


def test_a_dealer_who_must_peg_out_keeps_lower_cards():
    def low_cards(holes):
        odds = ways(4, unseen_ranks(())) * keeps_for_the_board(True, holes)
        return odds @ multiset_counts(4)[:, :4].sum(axis=1) / odds.sum()

    assert low_cards((3, 3)) > low_cards((25, 25)) + 0.2


@pytest.mark.slow
def test_a_little_self_play_already_beats_habit():
    chance, start = np.random.default_rng(0), endgame._learners(np.random.default_rng(1))[0]
    habits = [learner.network for learner in start]
    deals = dealt(40_000, (6, 4), worths_at((6, 4)), chance)
    tactics, results = endgame._learners(chance)
    teach(tactics, results, deals, wins(), Round(0, 0.04, 0.01), chance, quietly)
    fresh = dealt(10_000, (6, 4), worths_at((6, 4)), chance).taken(np.arange(10_000))
    as_dealer, as_pone = (
        play(fresh, players, np.random.default_rng(2), 0).dealer_wins(fresh, wins()).mean()
        for players in ([habits[0], tactics[1].network], [tactics[0].network, habits[1]])
    )
    assert as_dealer > as_pone + 0.01
