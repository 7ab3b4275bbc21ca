"""What the exercise notebooks call: answers that check themselves, hints and a tournament."""

from cribbage.exercises.catalogue import check, hint
from cribbage.exercises.league import load_players, tournament
from cribbage.exercises.pictures import interval_chart, score_chart

__all__ = ["check", "hint", "interval_chart", "load_players", "score_chart", "tournament"]
