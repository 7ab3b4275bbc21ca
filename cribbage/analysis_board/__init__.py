"""Questions about any `Position`: what to play, what they hold, and how it plays out.

`moves` asks the one judge and the coach, so its answers are those of a hint at the table. `reading`
says what the other hands may be, and `hidden` deals cards by those same chances, for `rollouts` and
for a game that is taken up from a position. docs/analysis-board.md has the method.
"""

from cribbage.analysis_board.moves import Move, Moves, analyze
from cribbage.analysis_board.rollouts import PlayedMove, PlayedMoves, rollout

__all__ = ["Move", "Moves", "PlayedMove", "PlayedMoves", "analyze", "rollout"]
