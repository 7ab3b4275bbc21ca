"""Games and matches between computer players.

The cards depend only on the seed and the deal, so a match gives the same result in any batches.
Workers are loky processes and players travel by cloudpickle, so a notebook's class can play.
Starting a worker takes half a second, so between Quincy's levels this process plays a share too.
"""

from cribbage.arena.deal_rows import deals
from cribbage.arena.matches import match
from cribbage.arena.seating import PlayerError, next_action, play_game
from cribbage.arena.summary import MatchResult

__all__ = ["MatchResult", "PlayerError", "deals", "match", "next_action", "play_game"]
