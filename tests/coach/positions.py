"""Positions for the coach's tests: written out, or taken from seeded deals."""

import random
from dataclasses import replace
from itertools import islice

from cribbage import Game, Rules, View, quincy
from cribbage.actions import Phase
from cribbage.arena.seating import take_turn
from tests.games import at_the_lead, lay


def discarding(cards, dealer=True, scores=(0, 0), rules=Rules()):  # noqa: B008
    return View(0, 0 if dealer else 1, scores, rules, cards)


def playing(pone, dealer, laid, start=None, **options):
    game = lay(at_the_lead(pone, dealer, start=start, **options), laid)
    return game.view(game.turn)


def seeded(how_many, seed, rules=Rules(), late=False):  # noqa: B008
    """Decisions from single deals. If `late`, every side is in the last twenty holes."""
    return list(islice(_decisions(random.Random(seed), rules, late), how_many))


def near_a_skunk_line(how_many, seed):
    """One side is short of a line that counts, and the other is in the last street."""
    rng, views = random.Random(seed), []
    for view in seeded(how_many, seed):
        rules = rng.choice([Rules(skunks=True), Rules(scoring="tournament")])
        scores = [rng.choice([60, 90, 90, 90]) - rng.randint(0, 12), rng.randint(95, 119)]
        views.append(replace(view, rules=rules, scores=tuple(rng.sample(scores, 2))))
    return views


def _decisions(rng, rules, late):
    lowest, highest = (rules.target - 20, rules.target - 1) if late else (0, rules.target - 21)
    while True:
        seed, level = rng.getrandbits(32), rng.randint(lowest, highest)
        near = (max(lowest, level - 20), min(highest, level + 20))
        start = tuple(rng.randint(*near) for _ in range(rules.sides))
        game = Game(rules, start=start, first_dealer=rng.randrange(rules.seats))
        players = [quincy(rng.choice(["gentle", "steady"]), seed)] * rules.seats
        while game.phase not in (Phase.SHOW, Phase.OVER):
            if game.phase in (Phase.DISCARD, Phase.PLAY):
                view = game.view(game.turn)
                choices = len({card.rank for card in view.legal})
                if game.phase is Phase.DISCARD or choices > 1 or (choices and rng.random() < 0.1):
                    yield view
            take_turn(game, players, seed)
