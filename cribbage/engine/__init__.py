"""The one place where the rules are applied. A game is its list of actions."""

from cribbage.deal import DealState, MadeClaim
from cribbage.engine.game import Game

__all__ = ["DealState", "Game", "MadeClaim"]
