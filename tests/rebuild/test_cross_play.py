"""Keeps played against each other by plan, set against Master in the engine and against dealing."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

import cribbage as cb
from cribbage.analysis import tables
from cribbage.analysis.endgame import I_PEG_OUT, NO_LEAD, Outset, result_chances, result_inputs
from cribbage.analysis.network import trained
from cribbage.cards import DECK
from cribbage.notation import parse_cards
from cribbage.players.judge import worth_of_cards
from cribbage.players.watching import holes_to_go
from cribbage.rebuild.cross_play import Meeting, met
from cribbage.rebuild.imitation import after_meetings
from cribbage.rebuild.plans import extended, plan, played_by
from cribbage.rebuild.recipe import one_deal
from cribbage.rebuild.self_play import DEALER, PONE, SEATS
from cribbage.rebuild.street_keeps import after_the_crib
from cribbage.rebuild.teaching import usual_worths
from tests.players.positions import Spy, with_a_choice


def places(cards):
    return [DECK.index(card) for card in (parse_cards(cards) if isinstance(cards, str) else cards)]


@pytest.fixture(scope="module")
def meeting():
    pones = ["AH 2H 3D 9C KD QD", "5H 5D TS JS 7C 8C"]
    dealers = ["AS 4S 6C 9D KH KC", "2C 5S 5C QH 8D 8H"]
    cards = np.array([[places(it) for it in seat] for seat in (pones, dealers)])
    return met(np.array([4, 5]), places("9S")[0], cards)


def paths(played, dealer):
    """Before the first card, and after each."""
    found = [0]
    for seat, card in played:
        found.append(extended(found[-1], card.rank - 1, int(seat == dealer)))
    return found


def test_a_plan_has_the_card_that_master_lays_when_the_turn_comes():
    losses = []
    for seed in range(15):
        one_deal(spy := Spy("master"), f"plans/{seed}", (108 + seed % 9, 115 - seed % 7))
        pone, dealer = spy.plays[:2]
        plans = plan(pone), plan(replace(dealer, pile=(), played=(), legal=()))
        for view in with_a_choice(spy.plays[1:]):
            path, seat = paths(view.played, view.dealer)[-1], int(view.owns_crib)
            worths = worth_of_cards(view)
            chosen = [rank for rank in worths if extended(path, rank, seat) in plans[seat]]
            assert len(chosen) == 1 or len(view.played) > 4
            losses += [max(worths.values()) - worths[rank] for rank in chosen]
    # A search from the first card follows fewer of the unlikely lines than a later one does.
    assert len(losses) > 50 and np.quantile(losses, 0.8) < 1e-4 and np.mean(losses) < 0.003


def test_plans_peg_what_their_cards_do_in_a_game():
    ends = after_the_crib(DEALER, tables.load("endgame")["dealer_wins"])
    for seed in range(40):
        game = one_deal(spy := Spy("random"), f"plans/{seed}", (95, 96))
        first, last = spy.plays[0], spy.plays[-1]
        played = (*last.played, (last.seat, *last.hand))
        cards = np.array([[places(view.hand + view.laid_away)] for view in spy.plays[:2]])
        holes, starter = np.array(holes_to_go(first)), DECK.index(first.starter)
        deals, whose = Meeting(holes, starter, cards, None, None).deals()
        laid, lead = np.array(paths(played, first.dealer)), np.array([played[0][1].rank - 1])
        found = played_by([laid], whose[:1], deals.taken([0]), lead, ends)
        pegging = cb.deals([game]).set_index("dealer").pegging
        heels = 2 * (first.starter.rank == 11)
        assert found.pegged.tolist() == [[pegging[False], pegging[True] - heels]]


def test_the_odds_of_two_deals_are_those_of_their_suits_not_clashing(meeting):
    def suited(hand):
        ranks = [DECK[place].rank for place in hand]
        left = [card for card in DECK if card != DECK[meeting.starter]]
        ways = [
            combinations([card for card in left if card.rank == rank], ranks.count(rank))
            for rank in set(ranks)
        ]
        return [{card for part in parts for card in part} for parts in product(*ways)]

    for pone, dealer in product(range(2), repeat=2):
        mine = {DECK[place] for place in meeting.cards[PONE, pone]}
        apart = np.mean([not mine & theirs for theirs in suited(meeting.cards[DEALER, dealer])])
        assert meeting.odds()[pone, dealer] == pytest.approx(apart)


def test_a_lesson_has_each_lead_and_how_often_it_pegged_out(meeting):
    known, came = meeting.lessons(PONE)
    (keeps, ranks), leads = meeting.leads(), Outset(*known.T).lead
    assert leads.tolist() == [0, 1, 2, 8, 4, 9, 10, *[NO_LEAD] * 4]
    out = meeting.pegged[..., PONE] >= meeting.holes[PONE]
    shares = np.average(out, axis=1, weights=meeting.odds()[keeps])
    assert shares.any() and came[: len(ranks), I_PEG_OUT] == pytest.approx(shares)
    for seat in SEATS:
        assert meeting.lessons(seat)[1].sum(axis=1) == pytest.approx(1)


def test_the_chances_shown_move_towards_how_the_meetings_went(meeting):
    wins = tables.load("endgame")["dealer_wins"]

    def shown(networks, seat):
        cases, dealer = Outset(*meeting.lessons(seat)[0].T), seat == DEALER
        chances = result_chances(dealer, cases, networks[seat](result_inputs(dealer, cases)))
        return np.vecdot(chances, usual_worths(seat, cases, wins)).mean()

    before = [trained("results", seat == DEALER) for seat in SEATS]
    dealer_always_out = meeting._replace(pegged=meeting.pegged * 0 + np.array([0, 5]))
    after = after_meetings(before, [dealer_always_out] * 500, wins, np.random.default_rng(0))
    assert shown(after, DEALER) > shown(before, DEALER) + 0.02
    assert shown(after, PONE) < shown(before, PONE) - 0.02
