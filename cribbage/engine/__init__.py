"""The one place where the rules are applied.

A game is its list of actions, shuffles and cuts included. `legality` checks an action, `Game`
applies it, and `Game._award` pegs every point, one score at a time. `Rules` gives the seats, cards
and target, so every variant is this one engine.
"""

from cribbage.engine.game import Game

__all__ = ["Game"]
