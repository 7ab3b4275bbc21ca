"""Simulations. `benchmarks.diagnosis` runs more of them, from other seeds."""

import random

import pytest

from cribbage.trainer.belief import CountingBelief
from cribbage.trainer.dealing import counting_focus, deal_hand
from cribbage.trainer.diagnosis import SURE, doubt_from_tries, seen_evidence, total_evidence
from cribbage.trainer.skills import skills_in
from tests.trainer.learners import learner, told

SLOW = dict.fromkeys(skills_in("count")[1:], pytest.mark.slow)


@pytest.mark.parametrize(
    "skill", [pytest.param(key, marks=SLOW.get(key, ())) for key in skills_in("count")]
)
def test_a_blind_spot_is_found_from_totals_within_25_hands(skill):
    blind = learner([skill], overlooks=0.03, misadds=0.05)
    assert sum(set(told(blind, seed)) == {skill} for seed in range(20)) >= 18


@pytest.mark.parametrize(("overlooks", "misadds"), [(0.03, 0.05), (0.15, 0.15)])
def test_random_slips_are_seldom_called_a_weakness(overlooks, misadds):
    careless = learner(overlooks=overlooks, misadds=misadds)
    assert sum(bool(told(careless, seed)) for seed in range(40)) <= 2


def test_two_blind_spots_are_both_found():
    blind = learner(["nobs", "fifteen-3"])
    assert sum(set(told(blind, seed, 40)) == {"nobs", "fifteen-3"} for seed in range(10)) >= 9


def test_a_weak_skill_is_dealt_for_until_it_mends():
    rng, belief = random.Random(1), CountingBelief()

    def count(state, hands):
        dealt = []
        for _ in range(hands):
            dealt.append(deal_hand(counting_focus(belief.doubts, rng), "medium", rng))
            belief.observe(total_evidence(dealt[-1], state(dealt[-1], rng)))
        return sum("flush" in hand.skills for hand in dealt)

    count(learner(["flush"]), 25)
    assert count(learner(["flush"]), 20) >= 14  # a shuffle would give one
    count(learner(), 12)
    assert belief.doubts["flush"] < 0.1
    assert count(learner(), 20) <= 5


def test_tapped_counts_show_a_weakness_too():
    belief = CountingBelief([seen_evidence({"pairs": 1.0, "nobs": 0.0})] * 6)
    assert [skill for skill, doubt in belief.doubts.items() if doubt >= SURE] == ["nobs"]


def test_damaged_evidence_is_passed_over():
    damaged = ["", "[]", "3", '{"held": {"x": true}}', '{"stakes": {"pairs": []}, "gap": "a"}']
    assert CountingBelief(damaged).doubts == CountingBelief().doubts


def test_a_choice_is_weak_after_repeated_misses_but_not_after_one():
    assert doubt_from_tries([0] * 5, "play") >= SURE
    assert doubt_from_tries([1, 1, 0, 1, 0, 1], "play") < 0.3
    assert doubt_from_tries([0] * 8 + [1] * 8, "play") < 0.3
