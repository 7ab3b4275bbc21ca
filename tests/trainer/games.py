"""A finished game with plenty to learn from."""

import json

from cribbage import Game, Rules, quincy
from cribbage.actions import Claim, Phase
from cribbage.arena.seating import take_turn
from cribbage.storage.games import GameStore
from cribbage.trainer.stored import read_question


def careless_game(seed=1, rules=None):
    """Seat 0 chooses at random, and counts every hand 2 short."""
    game = Game(rules or Rules(target=61), first_dealer=0)
    players = [quincy("random", seed), *[quincy("steady", seed)] * (game.rules.seats - 1)]
    while game.winner is None:
        if game.phase is Phase.SHOW and game.due.seat == 0:
            game.apply(Claim(0, max(0, game.due.count.total - 2)))
        else:
            take_turn(game, players, seed)
    return game


def save_a_careless_game(profile, seed=1, rules=None):
    game = careless_game(seed, rules)
    GameStore(profile).save(game, level="steady", people=(0,))
    return game


def asked_in(revisit):
    return read_question(json.loads(revisit.question))
