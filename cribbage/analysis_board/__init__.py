"""Questions about any `Position`: what to play, what they hold, and how it plays out.

`moves` asks the one judge and the coach, so its answers are those of a hint at the table. `reading`
shows the judge's beliefs about the other hands, and `hidden` deals cards from those same beliefs,
for `rollouts` and for a game that is taken up from a position. docs/analysis.md has the method.
"""

from cribbage.analysis_board.moves import Move, Moves, analyze
from cribbage.analysis_board.rollouts import PlayedMove, PlayedMoves, rollout

__all__ = ["Move", "Moves", "PlayedMove", "PlayedMoves", "analyze", "rollout"]
