"""Simulated learners, who state totals and nothing else.

They count from first principles, and share no code with the diagnosis that they test.
"""

import random
from itertools import combinations

from cribbage.trainer.belief import CountingBelief
from cribbage.trainer.dealing import counting_focus, deal_hand
from cribbage.trainer.diagnosis import SURE, total_evidence


def combinations_seen(hand, blind=()):
    """The points of each combination that a learner who is `blind` to some skills would count."""
    cards, points = hand.all_cards, []
    for size in range(2, 6):
        if f"fifteen-{min(size, 4)}" not in blind:
            points += [2 for some in combinations(cards, size) if sum(c.value for c in some) == 15]
    if "pairs" not in blind:
        points += [2 for one, other in combinations(cards, 2) if one.rank == other.rank]
    for size in (5, 4, 3):
        ranks = [sorted(card.rank for card in some) for some in combinations(cards, size)]
        runs = [size for some in ranks if some == list(range(some[0], some[0] + size))]
        if runs:
            points += [] if "runs" in blind else runs[:1] if "multiple-runs" in blind else runs
            break
    if len({card.suit for card in hand.cards}) == 1 and "flush" not in blind:
        if hand.starter.suit == hand.cards[0].suit:
            points.append(5)
        elif not hand.crib or "crib-flush" in blind:
            points.append(4)
    if "nobs" not in blind and "J" + hand.starter.suit in map(str, hand.cards):
        points.append(1)
    return points


def learner(blind=(), overlooks=0.0, misadds=0.0, blind_share=1.0):
    """One who `overlooks` that share of all combinations, and `misadds` that share of totals."""

    def state(hand, rng):
        seen = combinations_seen(hand, blind if rng.random() < blind_share else ())
        total = sum(points for points in seen if rng.random() >= overlooks)
        return max(0, total + (rng.choice([-2, -1, 1, 2]) if rng.random() < misadds else 0))

    return state


def told(state, seed, hands=25, targeted=True):
    """Each weakness that the learner is told of, with the hand at which it was first named."""
    rng, belief, named = random.Random(seed), CountingBelief(), {}
    for number in range(1, hands + 1):
        hand = deal_hand(counting_focus(belief.doubts, rng) if targeted else None, "medium", rng)
        belief.observe(total_evidence(hand, state(hand, rng)))
        named = {key: number for key, doubt in belief.doubts.items() if doubt >= SURE} | named
    return named
