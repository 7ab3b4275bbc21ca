"""A discard and the score distribution beside PyPI's cribbage-scorer, and bulk scoring at scale.

    uv run --with cribbage-scorer python -m benchmarks.analysis

The peer only scores single hands. Its rate is measured on a sample and extrapolated to the hands
that the same answer needs. All times are processor time, and the contenders take turns.
"""

import random
import sys
import time
import tracemalloc
from math import comb
from statistics import median

import pandas  # noqa: F401  (so that importing it is not timed as part of the distribution)

import cribbage as cb
from cribbage.cards import cards_text

ROUNDS = 9
DEALS = 1000
HANDS_IN_A_DISCARD = 15 * 46 * (1 + comb(45, 2))
EVERY_HAND = 52 * comb(51, 4)
BULK_SIZES = (1_000_000, 2_000_000, 5_000_000, 10_000_000)


def seconds_each(work, inputs):
    start = time.process_time()
    for each in inputs:
        work(each)
    return (time.process_time() - start) / len(inputs)


def discard_reader(opponent):
    """From text to all fifteen options' cards and values."""

    def read(text):
        options = cb.analyze_discard(text, opponent=opponent)
        return [(o.keep, o.discard, o.hand, o.crib, o.net) for o in options]

    return read


def against_the_peer(peer):
    shuffler = random.Random(1)

    def peer_score(cards):
        return peer.show_calc_score(cards[0], cards[1:], crib=True)[0]

    def peer_hands():
        hands = (shuffler.sample(cb.DECK, 5) for _ in range(DEALS * 3))
        return [[(card.rank, card.suit) for card in hand] for hand in hands]

    def fresh_deals():
        return [cards_text(shuffler.sample(cb.DECK, 6)) for _ in range(DEALS)]

    distribution = cb.hand_distribution
    cold = seconds_each(distribution, [False])
    first = seconds_each(discard_reader("skilled"), fresh_deals()[:1])
    rounds = [
        (
            seconds_each(peer_score, peer_hands()),
            seconds_each(discard_reader("uniform"), fresh_deals()),
            seconds_each(discard_reader("skilled"), fresh_deals()),
            seconds_each(distribution, [False, True] * 20),
        )
        for _ in range(ROUNDS)
    ]
    hand, uniform, skilled, warm = map(median, zip(*rounds, strict=True))

    print(f"cribbage-scorer: {1 / hand:,.0f} hands a second. Its times below are extrapolated.")
    print(f"{'':28}{'ours':>10}{'peer':>9}{'ratio':>12}")
    for name, ours, hands in (
        ("discard, uniform", uniform, HANDS_IN_A_DISCARD),
        ("discard, skilled", skilled, HANDS_IN_A_DISCARD),
        ("distribution", warm, EVERY_HAND),
        ("distribution, first call", cold, EVERY_HAND),
    ):
        print(f"{name:28}{1000 * ours:7.3f} ms{hands * hand:7.0f} s{hands * hand / ours:11,.0f}x")
    print(f"The first discard of a process, with its imports, took {1000 * first:.0f} ms.")


def bulk_scoring():
    print(f"\n{'hands':>12}{'seconds':>10}{'ns a hand':>11}{'peak MB':>9}{'bytes a hand':>14}")
    for size in BULK_SIZES:
        hands = cb.random_hands(size, seed=size)
        seconds = median(seconds_each(cb.score_hands, [hands]) for _ in range(5))
        tracemalloc.start()
        cb.score_hands(hands)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(
            f"{size:12,}{seconds:10.3f}{1e9 * seconds / size:11.1f}"
            f"{peak / 1e6:9.1f}{peak / size:14.1f}"
        )
    print("Memory is what scoring allocates, beyond the five bytes a hand that it is given.")


def main():
    try:
        from cribbage_scorer import cribbage_scorer
    except ImportError:
        sys.exit("Run: uv run --with cribbage-scorer python -m benchmarks.analysis")
    against_the_peer(cribbage_scorer)
    bulk_scoring()


if __name__ == "__main__":
    main()
