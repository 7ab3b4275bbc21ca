"""The bulk scorer and the distribution, over every hand there is."""

from itertools import chain, combinations

import numpy as np
import pytest

from cribbage.analysis.bulk import random_hands, score_hands
from cribbage.analysis.discards import analyze_discard
from cribbage.analysis.distribution import (
    example_hands,
    hand_distribution,
    kept_distribution,
    point_sources,
)
from cribbage.cards import DECK
from cribbage.errors import CribbageError, MalformedError
from cribbage.scoring import count_hand, score_hand
from tests.published import HANDS_BY_SCORE

IMPOSSIBLE = [19, 25, 26, 27]


def score_every_hand(crib):
    hands = np.fromiter(chain.from_iterable(combinations(range(52), 4)), np.uint8).reshape(-1, 4)
    tally = np.zeros(30, dtype=int)
    for starter in range(52):
        others = hands[(hands != starter).all(axis=1)]
        starters = np.full(len(others), starter, dtype=np.uint8)
        tally += np.bincount(score_hands(others, starters, crib), minlength=30)
    return tally


def test_every_hand_gives_the_published_distribution():
    assert dict(enumerate(score_every_hand(crib=False).tolist())) == HANDS_BY_SCORE
    assert hand_distribution().to_dict() == HANDS_BY_SCORE


def test_every_crib_gives_the_published_number_of_zeros():
    tally = score_every_hand(crib=True)
    assert tally.sum() == 12_994_800
    assert tally[0] == 1_022_208
    assert hand_distribution(crib=True).tolist() == tally.tolist()


@pytest.mark.parametrize(("size", "crib"), [(4, False), (4, True), (3, False)])
def test_bulk_scores_equal_the_itemised_count(size, crib):
    dealt = random_hands(40_000, seed=1)
    # Most random hands have nothing by suit, so every flush is taken and only some of the rest.
    flushes = dealt[(dealt[:, :size] % 4 == dealt[:, :1] % 4).all(axis=1)]
    hands = np.vstack([dealt[:3000], flushes])
    expected = [
        count_hand([DECK[card] for card in hand[:size]], DECK[hand[-1]], crib).total
        for hand in hands
    ]
    assert score_hands(hands[:, :size], hands[:, -1], crib).tolist() == expected


def test_bulk_scoring_reads_text_and_cards():
    assert score_hands(["5H 5C 5S JD 5D", "4H 5C 6D 6S | JC"]).tolist() == [29, 14]
    assert score_hands([DECK[:4]], [DECK[4]]).tolist() == [12]
    assert score_hands([["5H", "5C", "5S", "JD"]], ["5D"]).tolist() == [29]
    assert score_hands(np.zeros((0, 5), dtype=int)).tolist() == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([[0, 1, 2, 3, 52]],), "Row 0 has 52"),
        (([[0, 1, 2, 3, 4], [0, -1, 2, 3, 4]],), "Row 1 has -1"),
        (([[0, 1, 2, 3, 256 + 4]],), "Row 0 has 260"),
        (([[0, 1, 2, 3]], [3]), "card twice: AC AD AH AS AS"),
        (([[0, 1, 2, 3]],), "shape"),
        (([[0, 1, 2, 3]], [4, 5]), "1 hands but 2 starters"),
        (([[0, 1, 2, 3, 4], [1]],), "same number"),
        (([[0.0, 1, 2, 3, 4]],), "whole numbers"),
        ((None,), "whole numbers"),
        ((["5 5 5 J 5"],), "needs a suit"),
    ],
)
def test_bad_arrays_are_refused(arguments, message):
    with pytest.raises(CribbageError, match=message):
        score_hands(*arguments)


def test_random_hands_are_fair_and_repeatable():
    hands = random_hands(260_000, seed=2)
    assert np.array_equal(hands, random_hands(260_000, seed=2))
    for place in hands.T:
        assert np.abs(np.bincount(place, minlength=52) - 5000).max() < 350  # five deviations
    counts = hand_distribution()
    assert score_hands(hands).mean() == pytest.approx(np.average(range(30), weights=counts), 0.01)


@pytest.mark.parametrize("crib", [False, True])
def test_points_by_kind_add_up_to_every_score(crib):
    sources, hands = point_sources(crib), hand_distribution(crib)
    assert sources.sum(axis=1).tolist() == (hands * hands.index).tolist()
    # Each of the ten twos among five cards is a pair 3 times in 51.
    assert sources["pair"].sum() / hands.sum() == pytest.approx(10 * 2 * 3 / 51)
    assert sources.loc[29].to_dict() == {"fifteen": 64, "pair": 48, "run": 0, "flush": 0, "nobs": 4}


@pytest.mark.parametrize("crib", [False, True])
def test_examples_make_their_score(crib):
    for score in range(30):
        examples = example_hands(score, crib=crib, seed=score)
        assert bool(examples) == (score not in IMPOSSIBLE)
        for hand, starter, count in examples:
            assert score_hand(hand, starter, crib).total == count.total == score


def test_kept_hands_average_what_dealing_and_choosing_gives():
    generator = np.random.default_rng(4)
    deals = [[DECK[card] for card in generator.permutation(52)[:6]] for _ in range(3000)]
    sampled = np.mean([analyze_discard(deal, dealer=False)[0].hand for deal in deals])
    kept = kept_distribution(dealer=False)
    assert kept.sum() == pytest.approx(1)
    # The sample also plays for flushes, which is worth a tenth or two.
    assert 0 < sampled - kept @ kept.index < 0.35


def test_more_hands_than_memory_holds_are_refused():
    with pytest.raises(MalformedError, match=r"count.*100,?000,?000"):
        random_hands(10**9)
