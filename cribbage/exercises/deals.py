"""The same cards every time, for trying pupils' functions on."""

import random

from cribbage.cards import DECK, Card


def trial_hands(size: int, hands: int = 40) -> list[tuple[Card, ...]]:
    rng = random.Random(size)
    return [tuple(sorted(rng.sample(DECK, size))) for _ in range(hands)]
