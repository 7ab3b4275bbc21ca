"""Positions from seeded games, whole or with parts left out."""

import random

from cribbage import Phase
from cribbage.cards import Card, without_suits
from tests.games import random_steps


def choices(rules, seeds):
    """Each game as it stands before a discard or a card, with the seat that chooses."""
    for seed in seeds:
        behind = random.Random(seed).randrange(5, 40) if seed else 14
        for game in random_steps(rules, seed, start=(rules.target - behind,) * rules.sides):
            if game.phase in (Phase.DISCARD, Phase.PLAY):
                yield game, game.turn


def ranks_alone(position):
    return position.changed(
        hand=without_suits(position.hand),
        laid_away=without_suits(position.laid_away),
        starter=position.starter and Card.of(position.starter.rank),
        play=[Card.of(card.rank) if card != "go" else card for card in position.play],
    )


def half_remembered(position, rng):
    position = ranks_alone(position) if rng.random() < 0.6 else position
    forgotten = {"starter": None, "laid_away": (), "scores": None}
    return position.changed(**{name: it for name, it in forgotten.items() if rng.random() < 0.5})
