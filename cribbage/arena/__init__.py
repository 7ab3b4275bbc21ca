"""Games and matches between computer players."""

from cribbage.arena.matches import match
from cribbage.arena.result import MatchResult
from cribbage.arena.seating import PlayerError, next_action, play_game

__all__ = ["MatchResult", "PlayerError", "match", "next_action", "play_game"]
