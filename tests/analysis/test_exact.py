"""The quick arrays against brute force over real cards."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

from cribbage.analysis import ranks
from cribbage.analysis.discards import analyze_discard
from cribbage.cards import DECK, Card
from cribbage.rules import Rules
from cribbage.scoring import count_hand
from tests.analysis import brute_force

SIX, FIVE = Rules(), Rules("five-card")


def assert_exact(analysis, option):
    hands = brute_force.hand_chances(option.keep, analysis.dealt)
    cribs = Counter()
    assert [starter.card for starter in option.starters] == brute_force.unseen(analysis.dealt)
    for starter in option.starters:
        tally = brute_force.crib_tally(option.discard, analysis.dealt, starter.card)
        assert starter.crib == pytest.approx(brute_force.mean(brute_force.chances(tally)), abs=1e-9)
        assert starter.hand == count_hand(option.keep, starter.card).total
        cribs += tally
    assert option.hand_distribution == pytest.approx(hands, abs=1e-9)
    assert option.crib_distribution == pytest.approx(brute_force.chances(cribs), abs=1e-9)
    assert option.hand == pytest.approx(brute_force.mean(hands), abs=1e-9)
    assert option.crib == pytest.approx(brute_force.mean(brute_force.chances(cribs)), abs=1e-9)
    assert option.crib_range == (min(cribs), max(cribs))


@pytest.mark.parametrize(
    ("cards", "discard", "rules"),
    [
        ("5H 5C 6D 7S JC KD", "JC KD", SIX),
        ("2H 4H 6H 9H JH QH", "2H 9H", SIX),  # a flush in the hand and a draw in the crib
        ("2H 4H 6H 9H JH QH", "JH QH", SIX),  # the crib's flush comes with his nobs
        ("3S 7S 9D TD QD KD", "3S 7S", SIX),  # the opponent may add the jack to the flush
        ("JC JD JH JS 5C 5D", "JC JD", SIX),
        ("5C 5D 5H 5S JC 4C", "5C 5D", SIX),
        ("4C 5C JC 8D 9D", "8D 9D", FIVE),  # a three-card flush
        ("AH 7H 7S JS KS", "7S JS", FIVE),
    ],
)
def test_uniform_values_equal_brute_force(cards, discard, rules):
    analysis = analyze_discard(cards, opponent="uniform", rules=rules)
    assert_exact(analysis, analysis.option(discard))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [SIX, FIVE])
def test_every_option_of_a_random_deal_equals_brute_force(rules):
    cards = random.Random(3).sample(DECK[32:], rules.cards_dealt)
    analysis = analyze_discard(cards, dealer=False, opponent="uniform", rules=rules)
    for option in analysis:
        assert_exact(analysis, option)


@pytest.mark.parametrize(("discard", "starter"), [("2H", "9H"), ("JH", "5H"), ("JH", "JS")])
def test_one_card_laid_away_equals_brute_force(discard, starter):
    analysis = analyze_discard("2H 5C 6H JH KD", rules=Rules("three-player"))
    tally = brute_force.crib_tally((Card(discard),), analysis.dealt, Card(starter))
    (value,) = [cut for cut in analysis.option(discard).starters if cut.card is Card(starter)]
    assert value.crib == pytest.approx(brute_force.mean(brute_force.chances(tally)), abs=1e-9)


@pytest.mark.parametrize("opponent", ["skilled", "uniform"])
@pytest.mark.parametrize("variant", ["six-card", "five-card", "three-player", "four-player"])
def test_averages_agree_with_their_distributions(variant, opponent):
    rules, shuffler = Rules(variant), random.Random(1)
    for deck in (DECK, DECK[32:], DECK[::4], DECK[36:44]) * 5:
        cards, dealer = shuffler.sample(deck, rules.cards_dealt), shuffler.random() < 0.5
        for option in analyze_discard(cards, dealer, opponent, rules=rules):
            assert option.crib_distribution.sum() == pytest.approx(1)
            assert not option.crib_distribution[[19, 25, 26, 27]].any()
            assert brute_force.mean(option.crib_distribution) == pytest.approx(option.crib)
            hands = brute_force.hand_chances(option.keep, cards)
            assert option.hand == pytest.approx(brute_force.mean(hands))
            assert option.net == pytest.approx(sum(cut.chance * cut.net for cut in option.starters))


def test_without_suits_flushes_and_nobs_are_left_out():
    real = analyze_discard("2H 4H 6H 9H JH QH", opponent="uniform")
    bare = analyze_discard("2 4 6 9 J Q", opponent="uniform").option("J Q")
    rest = [Card.of(card.rank) for card in brute_force.unseen(real.dealt)]
    hands = [count_hand(bare.keep, starter).total for starter in rest]
    cribs = [count_hand((*bare.discard, a, b), c).total for a, b, c in combinations(rest, 3)]
    assert (bare.hand, bare.crib) == pytest.approx((np.mean(hands), np.mean(cribs)))


@pytest.mark.parametrize("size", [1, 2, 4, 6])
def test_multisets_are_listed_in_order_and_cover_the_deck(size):
    groups = combinations_with_replacement(range(13), size)
    expected = [list(group) for group in groups if max(Counter(group).values()) <= 4]
    assert ranks.multisets(size).tolist() == expected
    unseen = ranks.unseen_ranks(DECK[:9] + DECK[21:])
    assert ranks.ways(size, unseen).sum() == len(list(combinations(DECK[9:21], size)))
