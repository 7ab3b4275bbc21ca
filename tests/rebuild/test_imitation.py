"""Master's own deals as lessons: that they are noted truly, and that the networks learn."""

import numpy as np
import pytest

from cribbage.analysis import tables
from cribbage.analysis.endgame import result_chances, result_inputs
from cribbage.analysis.network import trained
from cribbage.players.holdings import holdings
from cribbage.players.piles import piles
from cribbage.rebuild import endgame
from cribbage.rebuild.imitation import corrected, guesses, how_it_went, imitated
from cribbage.rebuild.masters_deals import noted_by
from cribbage.rebuild.self_play import DEALER, PONE, SEATS, face_up, in_turn, replayed
from cribbage.rebuild.street_keeps import after_the_crib


@pytest.fixture(scope="module")
def notes():
    return noted_by(tables.load("endgame"), [f"test/{number}" for number in range(40)])


def test_a_draft_stands_in_for_a_table_only_while_it_is_tried():
    shipped = trained("tactics", True).layers[0]
    with tables.trying(endgame={key: 2 * it for key, it in tables.load("endgame").items()}):
        assert np.array_equal(trained("tactics", True).layers[0], 2 * shipped)
    assert np.array_equal(trained("tactics", True).layers[0], shipped)


def test_the_cards_noted_are_the_ones_that_master_valued_most(notes):
    deals, places = (~np.isnan(notes.values[:, 1:]).all(axis=2)).nonzero()
    values, laid = notes.values[deals, places + 1], notes.cards[deals, places + 1]
    assert len(deals) > 100
    assert values[np.arange(len(laid)), laid] == pytest.approx(np.nanmax(values, axis=1), abs=1e-5)
    *_, last = replayed(notes.deals, notes.cards)
    assert not (in_turn(last, PONE) | in_turn(last, DEALER)).any()


def test_with_the_cards_face_up_each_seat_takes_its_best_card(notes):
    ends, checked = after_the_crib(DEALER, tables.load("endgame")["dealer_wins"]), 0
    turns = list(replayed(notes.deals, notes.cards))
    for place in range(2, 7):
        (on,) = (notes.cards[:, place + 1] >= 0).nonzero()
        now, later = (face_up(turns[it][on], notes.deals, ends) for it in (place, place + 1))
        for row, deal in enumerate(on):
            line = turns[place + 1][deal]
            seat = int(in_turn(line[None], DEALER)[0])
            fits = holdings().moves[line[3 + seat], piles().room[line[1]]]
            best = (max if seat == DEALER else min)(later[row, fits[fits >= 0]])
            assert now[row, notes.cards[deal, place]] == best
            checked += 0 < best < 1
    assert checked > 10


def test_untaught_tactics_learn_to_foresee_masters_cards(notes):
    def foreseen(networks):
        found = [it for seat in SEATS for it in guesses(notes, seat, networks[seat])]
        best = [odds[np.arange(len(odds)), np.nanargmax(values, 1)] for _, odds, values in found]
        return np.concatenate(best).mean()

    chance = np.random.default_rng(0)
    networks = before = [learner.network for learner in endgame._learners(chance)[0]]
    for _ in range(25):
        networks = imitated(networks, notes, chance)
    assert foreseen(networks) > foreseen(before) + 0.1


def test_the_chances_shown_move_towards_how_the_deals_went(notes):
    def shown(networks):
        cases, worths, _ = how_it_went(notes, DEALER, hindsight=1)
        chances = result_chances(True, cases, networks[DEALER](result_inputs(True, cases)))
        return (chances * worths).sum(axis=1).mean()

    networks = before = [trained("results", seat == DEALER) for seat in SEATS]
    hopeless = notes._replace(values=notes.values * 0)
    for _ in range(12):
        networks = corrected(networks, hopeless, np.random.default_rng(0))
    assert shown(networks) < shown(before) - 0.02
