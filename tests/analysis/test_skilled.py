"""The skilled opponent: its arithmetic, its fixed point, and the published tables."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from cribbage.analysis import opponents
from cribbage.analysis.averages import crib_averages, discard_frequencies
from cribbage.analysis.discards import analyze_discard
from cribbage.analysis.distribution import hand_distribution
from cribbage.analysis.hands import splits
from cribbage.analysis.ranks import multiset_counts, multiset_index, multisets, unseen_ranks, ways
from cribbage.cards import BARE_RANKS, RANKS
from cribbage.notation import parse_cards
from cribbage.rebuild.discards import SETTLED, nets_against_skilled
from cribbage.rules import Rules
from cribbage.scoring import count_hand
from tests.analysis import brute_force


def deal_by_deal(seen, their_crib, rules):
    """The opponent's keeps, and discards by starter, adding up one deal at a time."""
    unseen = unseen_ranks(seen)
    keeps = np.zeros(len(multisets(rules.hand_size)))
    cribs = np.zeros((91, 13))
    for deal, count, held, choice in zip(
        multisets(rules.cards_dealt).tolist(),
        ways(rules.cards_dealt, unseen),
        multiset_counts(rules.cards_dealt),
        opponents.skilled_choices(their_crib, rules),
        strict=True,
    ):
        keep, discard = splits(deal, rules)[choice]
        keeps[multiset_index(rules.hand_size)[keep]] += count
        cribs[multiset_index(2)[discard]] += count * (unseen - held)
    return keeps / keeps.sum(), cribs / cribs.sum()


@pytest.mark.parametrize(
    ("cards", "their_crib", "variant"),
    [("5H 5C 5D 5S JC JD", True, "six-card"), ("AH 7C 7D 7S KD", False, "five-card")],
)
def test_the_batched_sums_equal_dealing_every_hand(cards, their_crib, variant):
    seen, rules = parse_cards(cards), Rules(variant)
    keeps, cribs = deal_by_deal(seen, their_crib, rules)
    odds = opponents.crib_odds(seen, not their_crib, rules, "skilled")
    assert odds == pytest.approx(cribs, abs=1e-12)
    assert np.array_equal(odds == 0, cribs == 0)
    assert opponents.keep_odds(seen, their_crib, rules) == pytest.approx(keeps, abs=1e-12)


def test_skilled_flushes_and_nobs_equal_brute_force():
    analysis = analyze_discard("3S 7S 9D TD QD JH", dealer=False)
    option = analysis.option("3S 7S")
    odds = opponents.crib_odds(analysis.dealt, False, Rules(), "skilled")
    rest = brute_force.unseen(analysis.dealt)
    by_ranks = {}
    for a, b in combinations(rest, 2):
        for starter in set(rest) - {a, b}:
            cell = multiset_index(2)[a.rank - 1, b.rank - 1], starter.rank - 1
            score = count_hand((*option.discard, a, b), starter, True).total
            by_ranks.setdefault(cell, Counter())[score] += 1
    expected = sum(odds[cell] * brute_force.chances(tally) for cell, tally in by_ranks.items())
    assert option.crib_distribution == pytest.approx(expected, abs=1e-9)
    assert option.crib == pytest.approx(brute_force.mean(expected), abs=1e-9)


@pytest.mark.parametrize("step", [23, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("dealer", [True, False])
@pytest.mark.parametrize("variant", ["six-card", "five-card", "three-player"])
def test_each_seat_already_makes_its_best_answer_to_the_other(variant, dealer, step):
    rules = Rules(variant)
    nets = nets_against_skilled(multisets(rules.cards_dealt)[::step], dealer, rules)
    chosen = nets[np.arange(len(nets)), opponents.skilled_choices(dealer, rules)[::step]]
    assert (nets.max(axis=1) - chosen).max() <= SETTLED


@pytest.mark.parametrize("author", ["hessel", "schell"])
@pytest.mark.parametrize("crib", ["own", "opponent"])
def test_crib_averages_agree_with_the_published_tables(reference, crib, author):
    averages = crib_averages(dealer=crib == "own")
    rows = [row for row in reference("crib_averages.csv") if row["crib"] == crib]
    gaps = [abs(averages.loc[row["card1"], row["card2"]] - float(row[author])) for row in rows]
    assert len(gaps) == 91
    assert np.mean(gaps) <= 0.10
    assert max(gaps) <= 0.35


def test_uniform_crib_averages_add_up_to_the_average_hand():
    averages = crib_averages(opponent="uniform")
    assert list(averages.index) == list(averages.columns) == list(RANKS)
    assert averages.equals(averages.T)
    assert averages.equals(crib_averages(dealer=False, opponent="uniform"))
    two_cards = 16 - 4 * np.eye(len(BARE_RANKS))
    cribs = hand_distribution(crib=True)
    assert np.average(averages, weights=two_cards) == pytest.approx(
        np.average(cribs.index, weights=cribs)
    )


def test_pone_lays_away_fives_less_often_than_the_dealer():
    dealer, pone = discard_frequencies(dealer=True), discard_frequencies(dealer=False)
    assert np.triu(dealer).sum() == pytest.approx(1)
    assert pone["5"].sum() < dealer["5"].sum() / 3
