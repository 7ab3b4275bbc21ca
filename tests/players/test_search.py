"""The quick searches against slow ones that use the real scorer and the real engine."""

import random
from functools import cache

import numpy as np
import pytest

from cribbage.analysis.outlook import crib_after, their_suit_points
from cribbage.analysis.ranks import multisets
from cribbage.analysis.winning import win_probability
from cribbage.arena import play_game
from cribbage.cards import BARE_RANKS, DECK
from cribbage.players import quincy
from cribbage.players.beliefs import Belief, inferred
from cribbage.players.habits import fitted_habits
from cribbage.players.holdings import holding_of
from cribbage.players.judge import root_of
from cribbage.players.margins import POINTS_MARGIN
from cribbage.players.payoffs import for_winning
from cribbage.players.piles import EMPTY, piles
from cribbage.players.playouts import play_out, preferences
from cribbage.players.search import Search
from cribbage.players.tallies import for_points
from cribbage.players.watching import street_holes
from cribbage.rules import MAX_COUNT, VARIANTS, Rules
from cribbage.scoring import count_hand, count_play
from tests.players.positions import watched, with_a_choice
from tests.players.slow_search import SlowSearch, by_habit, by_tactics


def bare(cards):
    return tuple(BARE_RANKS[card.rank - 1] for card in cards)


def slow(*cases):
    return [pytest.param(case, marks=pytest.mark.slow) for case in cases]


def their_odds(view):
    return by_tactics(view) if street_holes(view) else by_habit


def both_searches(view, payoff, slow):
    """Each card's value by both, against a few of the hands that the opponent may hold."""
    size, odds = inferred(view, 1 - view.seat, fitted_habits())
    rows = np.unique(np.random.default_rng(0).choice(len(odds), 6, p=odds))
    few = np.bincount(rows, odds[rows], len(odds)) / odds[rows].sum()
    position = root_of(view)
    quick = Search(position, Belief(size, few), payoff, fitted_habits(), unlikely=0).by_card()
    hands = {tuple(BARE_RANKS[rank] for rank in multisets(size)[row]): few[row] for row in rows}
    known = bare(view.hand), hands, bare(view.pile), bare(position.shown)
    return quick, {card.rank - 1: slow.after_laying(card, *known) for card in bare(view.legal)}


def test_the_table_of_piles_agrees_with_the_scorer():
    table, chance = piles(), random.Random(1)
    for _ in range(4000):
        low = 4 * chance.choice((0, 0, 0, 1, 2, 3, 4, 6, 8))  # neighbours make pairs and long runs
        pile = ()
        for card in chance.sample(DECK[low : low + 4 * chance.choice((2, 5, 7, 13))], 8):
            state, room = table.state_of(pile), MAX_COUNT - sum(c.value for c in pile)
            assert table.room[state] == room
            if card.value <= room:
                pile = (*pile, card)
                assert table.points[state, card.rank - 1] == count_play(pile).total, pile


class Careful:
    """Goes by the preferences alone, as the playouts do."""

    discard = quincy("steady").discard

    def play(self, view):
        liking = preferences()[piles().state_of(view.pile)]
        return max(view.legal, key=lambda card: liking[card.rank - 1])


@pytest.mark.parametrize("variant", VARIANTS)
def test_playouts_peg_what_the_engine_does_for_the_same_cards(variant):
    rules = Rules(variant)
    game = play_game([Careful()] * rules.seats, variant, rules)
    for number, deal in enumerate(game.deals[:-1]):
        hands = [np.array([holding_of(deal.kept(seat))]) for seat in range(rules.seats)]
        quick, real = [0] * rules.seats, [0] * rules.seats
        seats, by_turn = play_out(np.array([EMPTY]), hands, deal.dealer, rules)
        for seat, points in zip(seats, by_turn, strict=True):
            quick[seat] += points.item()
        for event in game.events:
            real[event.seat] += event.worth * (
                event.deal == number and event.source in ("play", "go")
            )
        assert quick == real


@pytest.mark.parametrize("variant", [*slow("six-card"), "five-card"])
def test_net_points_match_a_slow_search(variant):
    for view in watched(variant).plays[:40]:
        one_count = variant == "five-card"
        slow = SlowSearch(lambda won, _: won[0] - won[1], (99, 99), one_count, their_odds(view))
        quick, expected = both_searches(view, for_points(), slow)
        assert quick == pytest.approx(expected, abs=1e-4), view


def slow_for_winning(view):
    mine, theirs, dealer = view.scores[view.seat], view.scores[1 - view.seat], view.owns_crib
    hand = count_hand(view.kept, view.starter).total
    cribs = crib_after(view.laid_away, view.starter, dealer)
    suits = their_suit_points(root_of(view).shown, view.kept + view.laid_away, view.starter)

    @cache
    def after_show(me, them):
        if max(me, them) >= 121:  # pone counts first
            return them < 121 if dealer else me >= 121
        return win_probability(me, them, not dealer)

    @cache
    def after_play(me, them):
        return sum(
            chance
            * suit_chance
            * after_show(me + crib * dealer, them + extra + crib * (not dealer))
            for crib, chance in enumerate(cribs.tolist())
            for extra, suit_chance in enumerate(suits.tolist())
        )

    def finish(pegged, their_cards):
        their_hand = count_hand(their_cards, BARE_RANKS[view.starter.rank - 1]).total
        return after_play(mine + pegged[0] + hand, theirs + pegged[1] + their_hand)

    return SlowSearch(finish, holes=(121 - mine, 121 - theirs), odds=their_odds(view))


@pytest.mark.parametrize("start", [*slow((40, 55)), (104, 111), (117, 116), (119, 118)])
def test_winning_chances_match_a_slow_search(start):
    views = with_a_choice(watched(games=6, start=start).plays)[:10]
    assert views
    for view in views:
        quick, expected = both_searches(view, for_winning(view), slow_for_winning(view))
        assert quick == pytest.approx(expected, abs=3e-4), view


def test_estimating_unlikely_lines_keeps_the_gaps_between_cards():
    for view in with_a_choice(watched().plays)[:16]:
        problem = root_of(view), inferred(view, 1 - view.seat, fitted_habits()), for_points()
        whole = Search(*problem, fitted_habits(), unlikely=0).by_card()
        quick = Search(*problem, fitted_habits()).by_card()
        assert np.ptp([quick[rank] - whole[rank] for rank in whole]) < POINTS_MARGIN


@pytest.mark.parametrize("start", [(120, 117), *slow((118, 117), (112, 119), (106, 103))])
def test_estimating_unlikely_lines_keeps_the_chances_near_the_end(start):
    early = [view for view in watched(games=10, start=start).plays if len(view.played) < 2]
    for view in with_a_choice(early)[:14]:
        belief = inferred(view, 1 - view.seat, fitted_habits())
        problem = root_of(view), belief, for_winning(view), fitted_habits()
        whole, quick = Search(*problem, unlikely=0).by_card(), Search(*problem).by_card()
        assert quick == pytest.approx(whole, abs=0.02), view


def test_a_batch_taken_in_parts_comes_to_the_same(monkeypatch):
    view = with_a_choice(watched().plays)[0]
    problem = root_of(view), inferred(view, 1 - view.seat, fitted_habits()), for_points()
    values = []
    for most in (10**9, 20_000):
        monkeypatch.setattr("cribbage.players.search._MOST_NUMBERS", most)
        values.append(Search(*problem, fitted_habits(), unlikely=0).by_card())
    assert values[0] == pytest.approx(values[1], abs=1e-4)
