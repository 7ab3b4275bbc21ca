"""Quincy's levels, and the judge of moves. They are given a View, and never see a game."""

from cribbage.players.levels import LEVELS, TABLE_LEVELS, Quincy, quincy
from cribbage.players.miscounts import stated_total

__all__ = ["LEVELS", "TABLE_LEVELS", "Quincy", "quincy", "stated_total"]
