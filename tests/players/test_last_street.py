"""The judge where the game is decided, and where skunks are."""

from dataclasses import replace

import numpy as np
import pytest

import cribbage as cb
from cribbage.analysis.endings import split_endings
from cribbage.analysis.hands import hand_means, splits
from cribbage.analysis.ranks import multiset_counts, row_of
from cribbage.arena import play_game
from cribbage.notation import parse_cards
from cribbage.players.beliefs import Doubt, inferred
from cribbage.players.habits import fitted_habits
from cribbage.players.judge import judge_discards, judge_plays, skunk_chances
from cribbage.players.watching import street_holes
from tests.players.positions import Spy, discarding, playing, watched, with_a_choice


def test_the_score_at_the_deal_is_worked_out_from_any_later_moment():
    spy, seen = Spy(), set()
    for seed in range(25):
        spy.discards, spy.plays = [], []
        play_game([spy] * 2, seed, start=(82 + seed, 95))
        at_the_deal = {(view.seat, frozenset(view.hand)): view for view in spy.discards}
        for view in spy.plays:
            first = at_the_deal[view.seat, frozenset((*view.kept, *view.laid_away))]
            holes = 121 - first.scores[view.seat], 121 - first.scores[1 - view.seat]
            assert street_holes(view) == (holes if max(holes) <= 30 else None)
            seen.add(street_holes(view) is None)
    assert seen == {True, False}


@pytest.mark.parametrize("dealer", [True, False])
@pytest.mark.parametrize("holes", [(1, 1), (2, 7), (7, 2), (30, 30)])
def test_the_endings_of_each_discard_add_up(dealer, holes):
    found = split_endings(parse_cards("4C 5H 6H 9H JH KH"), dealer, holes, "skilled")
    total = found.you_peg_out + found.they_peg_out + found.totals.sum(axis=(1, 2))
    assert total == pytest.approx(1, abs=1e-4)


def test_far_from_home_pone_takes_the_exact_hand_and_a_little_pegging():
    dealt = parse_cards("4C 5H 6H 9H JH KH")
    totals = split_endings(dealt, False, (30, 30), "skilled").totals
    pegging = totals.sum(axis=2) @ np.arange(totals.shape[1]) - hand_means(dealt)
    assert len(splits(dealt)) == len(pegging) and 1 < pegging.min() < pegging.max() < 3.5


def test_a_dealer_on_120_is_sure_unless_pone_can_peg_out_first():
    options = judge_discards(discarding("AH 4C 7D 9S JC KD", dealer=True, scores=(120, 95)))
    assert {option.win for option in options} == {1}
    assert [option.points for option in options] == sorted(
        (it.points for it in options), reverse=True
    )


def test_what_they_hold_is_read_with_the_score_in_mind():
    def low_cards(scores):
        belief = inferred(playing("6D 7H TS KD", scores=scores), 1, fitted_habits())
        return belief.odds @ multiset_counts(4)[:, :4].sum(axis=1)

    assert low_cards((118, 118)) > low_cards((60, 60)) + 0.2


def test_a_careless_players_last_card_is_less_of_a_shock_for_the_doubt():
    chances = []
    for seed in range(400):
        spy = Spy("master")
        game = play_game([spy, cb.quincy("random")], seed, first_dealer=seed % 2, start=(110, 112))
        for view in spy.plays:
            deal = next(it for it in game.deals if set(it.kept(0)) == set(view.kept))
            held = [card for card in deal.kept(1) if (1, card) not in view.played]
            if len(held) == 1:
                beliefs = (inferred(view, 1, fitted_habits(), it) for it in (None, Doubt(1e-3, 0)))
                chances.append([belief.odds[row_of(held)] for belief in beliefs])
    humble, sure = np.transpose(chances)
    assert len(humble) > 25 and humble.min() > 0
    assert (humble < 0.01).sum() < 0.7 * (sure < 0.01).sum()


@pytest.mark.parametrize("rules", [cb.Rules(), cb.Rules(skunks=True)], ids=["plain", "skunks"])
def test_master_plays_the_first_option(rules):
    views = with_a_choice(
        [*watched(games=3, start=(108, 110)).plays, *watched(start=(78, 108)).plays]
    )
    for view in (replace(view, rules=rules) for view in views):
        options = judge_plays(view)
        assert cb.quincy("master").play(view) == options[0].cards[0]
        assert options[0].worth >= max(option.worth for option in options) - 2e-4


def test_getting_past_90_is_winning_from_thirty_holes_on():
    hopeless = discarding("4D 8D JC JD QD KD", dealer=False, scores=(82, 116))
    wins = {it.cards: it.win for it in judge_discards(replace(hopeless, scores=(112, 116)))}
    for cards, (skunk, skunked) in skunk_chances(hopeless).items():
        assert (skunk, skunked) == pytest.approx((0, 1 - wins[cards]))
    counted = replace(hopeless, rules=cb.Rules(skunks=True))
    assert wins[cb.quincy("master").discard(counted)] == max(wins.values())


@pytest.mark.slow
def test_a_keep_that_a_good_dealer_can_read_wins_as_often_as_shown():
    position = "5H 5C 6D 7S JC KD; pone; score 112-116"
    for move in cb.rollout(position, games=400, seed=1, moves=["6D 7S", "JC KD"]):
        assert move.judged == pytest.approx(move.win, abs=0.08)
