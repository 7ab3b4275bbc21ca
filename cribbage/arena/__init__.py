"""Games and matches between computer players."""

from cribbage.arena.matches import match
from cribbage.arena.seating import PlayerError, next_action, play_game
from cribbage.arena.summary import MatchResult

__all__ = ["MatchResult", "PlayerError", "match", "next_action", "play_game"]
